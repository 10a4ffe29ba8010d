#pragma once

#include "platform/file.h"

#include <gridwright/flip.h>

#include <QDialog>
#include <QImage>

class QCheckBox;
class QImageReader;
class QSlider;
class QSpinBox;

namespace gridwright::ui {

/// Turns a PNG or the like into a picture, with a preview of how it is scaled and thresholded.
class ImageImport : public QDialog {
    Q_OBJECT

public:
    static constexpr int largestSide = 8192;

    /// A null image if the source is in no image format. Throws formats::FileError for one that is
    /// damaged or too large. A large one comes shrunk, and windows are repainted while it is read.
    static QImage decode(const QByteArray& bytes);
    /// The file may be past the limit for a puzzle, since it is never held whole.
    static QImage load(const Path& path);

    /// Asks only if the image is not a picture as it stands. Nothing, if the user cancels.
    static std::optional<flip::Picture> pictureFrom(const QImage& image, QWidget* parent);

private:
    static QImage decode(QIODevice& source);
    static QImage readShrunk(QImageReader& reader);

    ImageImport(const QImage& grey, QWidget* parent);
    flip::Picture picture() const;

    QImage grey_;
    QSpinBox* size_;
    QSlider* threshold_;
    QCheckBox* invert_;
};

} // namespace gridwright::ui
