#pragma once

#include <gridwright/flip.h>

#include <QDialog>
#include <QImage>

class QCheckBox;
class QSlider;
class QSpinBox;

namespace gridwright::ui {

/// Turns a PNG or the like into a picture, with a preview of how it is scaled and thresholded.
class ImageImport : public QDialog {
    Q_OBJECT

public:
    static constexpr int largestSide = 8192;

    /// A null image if the bytes are in no image format. Throws format::FileError for one that is
    /// damaged, or that is too large, which its header tells before anything is allocated.
    static QImage decode(const QByteArray& bytes);

    /// Asks only if the image is not a picture as it stands. Nothing, if the user cancels.
    static std::optional<flip::Picture> pictureFrom(const QImage& image, QWidget* parent);

private:
    ImageImport(const QImage& grey, QWidget* parent);
    flip::Picture picture() const;

    QImage grey_;
    QSpinBox* size_;
    QSlider* threshold_;
    QCheckBox* invert_;
};

} // namespace gridwright::ui
