#include "ui/flip/image_import.h"

#include "formats/file_error.h"
#include "ui/flip/target_view.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSlider>

namespace gridwright::ui {

namespace {

constexpr int workingSide = 512;
constexpr int midGrey = 128;

/// Centred on a white square, which is also what shows through any transparency.
QImage onWhiteSquare(const QImage& image) {
    const int side = std::min(workingSide, std::max(image.width(), image.height()));
    const QImage fitted = image.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square(side, side, QImage::Format_RGB32);
    square.fill(Qt::white);
    QPainter(&square).drawImage(
        QRect({(side - fitted.width()) / 2, (side - fitted.height()) / 2}, fitted.size()), fitted);
    return square;
}

flip::Picture thresholded(const QImage& square, int threshold, bool inverted) {
    flip::Picture picture(square.width());
    for (int row = 0; row < picture.side(); ++row)
        for (int column = 0; column < picture.side(); ++column)
            picture.setBlack({row, column},
                             (qGray(square.pixel(column, row)) < threshold) != inverted);
    return picture;
}

bool isBlackAndWhite(const QImage& image) {
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const QRgb pixel = image.pixel(x, y);
                pixel != qRgb(0, 0, 0) && pixel != qRgb(255, 255, 255))
                return false;
    return true;
}

} // namespace

std::optional<AnyState> ImageImport::puzzleFrom(const QImage& image, QWidget* parent) {
    if (image.isNull())
        throw formats::FileError(tr("the image is damaged, or too large to paste"));
    const QImage square = onWhiteSquare(image);
    if (image.width() == image.height() && image.width() <= flip::maxSide &&
        isBlackAndWhite(square))
        return FlipState{thresholded(square, midGrey, false)};
    ImageImport dialog(square, parent);
    return dialog.exec() == Accepted ? std::optional<AnyState>(FlipState{dialog.picture()})
                                     : std::nullopt;
}

ImageImport::ImageImport(const QImage& grey, QWidget* parent)
    : QDialog(parent), grey_(grey), size_(new QSpinBox), threshold_(new QSlider(Qt::Horizontal)),
      invert_(new QCheckBox(tr("Swap &black and white"))) {
    setWindowTitle(tr("Picture from an Image"));
    size_->setRange(1, flip::maxSide);
    size_->setValue(grey.width() <= flip::maxSide ? grey.width() : 16);
    threshold_->setRange(1, 255);
    threshold_->setValue(midGrey);

    auto* column = new QVBoxLayout(this);
    addText(*column)->setText(tr("The image is scaled to the grid, and cells darker than the "
                                 "threshold turn black."));
    auto* preview = new TargetView;
    column->addWidget(preview, 1);
    auto* form = new QFormLayout;
    form->addRow(tr("&Size"), size_);
    form->addRow(tr("&Threshold"), threshold_);
    form->addRow(invert_);
    column->addLayout(form);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    column->addWidget(buttons);

    const auto showPreview = [this, preview] { preview->setPicture(picture()); };
    connect(size_, &QSpinBox::valueChanged, this, showPreview);
    connect(threshold_, &QSlider::valueChanged, this, showPreview);
    connect(invert_, &QCheckBox::toggled, this, showPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
    resizeWithinScreen(*this, {420, 540});
}

flip::Picture ImageImport::picture() const {
    const int side = size_->value();
    return thresholded(grey_.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                       threshold_->value(), invert_->isChecked());
}

} // namespace gridwright::ui
