#pragma once

#include "ui/judge/submission.h"

#include <QCoreApplication>
#include <QImage>

class QImageReader;

namespace gridwright::ui {

struct DecodedImage {
    QImage pixels; ///< Of the first frame.
    int frames = 1;
};

/// Reads a PNG or the like, for a puzzle to be made of.
class ImageReader {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ImageReader)

public:
    static constexpr int largestSide = 8192;

    /// Nothing if Qt takes it for no image. Throws formats::FileError for one that is damaged or
    /// too large. A large one comes shrunk. A file may be past the limit for a puzzle, so this is
    /// for a worker.
    static std::optional<DecodedImage> read(const Submission& submission);

private:
    static std::optional<DecodedImage> decode(QIODevice& source);
    static QImage readShrunk(QImageReader& reader);
};

} // namespace gridwright::ui
