#pragma once

#include "platform/file.h"

#include <QCoreApplication>
#include <QImage>

class QImageReader;

namespace gridwright::ui {

/// Reads a PNG or the like, for a puzzle to be made of.
class ImageReader {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ImageReader)

public:
    static constexpr int largestSide = 8192;

    /// A null image if the source is in no image format. Throws formats::FileError for one that is
    /// damaged or too large. A large one comes shrunk, and windows are repainted while it is read.
    static QImage decode(const QByteArray& bytes);
    /// The file may be past the limit for a puzzle, since it is never held whole.
    static QImage load(const Path& path);

private:
    static constexpr int shrunkSide = 512;

    static QImage decode(QIODevice& source);
    static QImage readShrunk(QImageReader& reader);
};

} // namespace gridwright::ui
