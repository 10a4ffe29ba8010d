#pragma once

#include "games/games.h"
#include "ui/flip/pixel_grid.h"

#include <QDialog>

class QCheckBox;
class QSlider;
class QSpinBox;

namespace gridwright::ui {

/// Turns a PNG or the like into a picture, with a preview of how it is scaled and thresholded.
class ImageImport : public QDialog {
    Q_OBJECT

public:
    /// Asks only if the image is not a picture as it stands. Nothing, if the user cancels.
    static std::optional<games::AnyState> puzzleFrom(const QImage& image, QWidget* parent);

private:
    ImageImport(const QImage& grey, const PixelGrid& grid, QWidget* parent);
    flip::Picture picture() const;

    QImage grey_;
    QRect frame_;
    QSpinBox* size_;
    QSlider* threshold_;
    QCheckBox* invert_;
    QCheckBox* trim_;
};

} // namespace gridwright::ui
