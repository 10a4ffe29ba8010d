#include "ui/flip/image_import.h"

#include "formats/file_error.h"
#include "ui/flip/target_view.h"
#include "ui/model/job.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSlider>

namespace gridwright::ui {

namespace {

/// The ground is what shows through any transparency.
QImage greyOf(const QImage& image, Qt::GlobalColor ground) {
    constexpr QSize largest(512, 512);
    const QSize size = image.size().scaled(largest, Qt::KeepAspectRatio).boundedTo(image.size());
    QImage flat(size.expandedTo({1, 1}), QImage::Format_RGB32);
    flat.fill(ground);
    QPainter(&flat).drawImage(
        flat.rect(), image.scaled(flat.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    // Qt's own conversion makes pure red and green lighter than mid grey.
    QImage grey(flat.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y)
        for (int x = 0; x < grey.width(); ++x)
            grey.scanLine(y)[x] = qGray(flat.pixel(x, y));
    return grey;
}

bool hasLevel(const QImage& grey, int darkest, int lightest) {
    for (int y = 0; y < grey.height(); ++y)
        for (const int level : std::span(grey.constScanLine(y), grey.width()))
            if (level >= darkest && level <= lightest)
                return true;
    return false;
}

} // namespace

std::optional<AnyState> ImageImport::puzzleFrom(const QImage& image, QWidget* parent) {
    if (image.isNull())
        throw formats::FileError(tr("the image is damaged, or too large to paste"));
    const auto [grey, isLight, grid] = awaited([&] {
        QImage seen = greyOf(image, Qt::white);
        // A white icon on a clear ground shows only on black.
        const QImage onBlack = hasLevel(seen, 0, midGrey - 1) ? QImage() : greyOf(image, Qt::black);
        const bool vanishes = hasLevel(onBlack, 0, midGrey - 1);
        if (vanishes)
            seen = onBlack;
        return std::tuple(seen, vanishes, bestGridFor(seen));
    });
    if (!isLight && grey.width() == grey.height() && grey.width() <= flip::maxSide &&
        !hasLevel(grey, 1, 254))
        return FlipState{pictureOf(grey, {grey.rect(), grey.width()}, midGrey, false)};

    ImageImport dialog(grey, grid, parent);
    dialog.invert_->setChecked(isLight);
    return dialog.exec() == Accepted ? std::optional<AnyState>(FlipState{dialog.picture()})
                                     : std::nullopt;
}

ImageImport::ImageImport(const QImage& grey, const PixelGrid& grid, QWidget* parent)
    : QDialog(parent), grey_(grey), frame_(grid.frame), size_(new QSpinBox),
      threshold_(new QSlider(Qt::Horizontal)), invert_(new QCheckBox(tr("Swap &black and white"))),
      trim_(new QCheckBox(tr("Leave the &margin out"))) {
    setWindowTitle(tr("Picture from an Image"));
    size_->setRange(1, flip::maxSide);
    size_->setValue(grid.side);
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
    form->addRow(trim_);
    column->addLayout(form);
    trim_->setChecked(frame_ != grey.rect());
    trim_->setHidden(!trim_->isChecked());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    column->addWidget(buttons);

    const auto showPreview = [this, preview] { preview->setPicture(picture()); };
    connect(size_, &QSpinBox::valueChanged, this, showPreview);
    connect(threshold_, &QSlider::valueChanged, this, showPreview);
    for (const QCheckBox* box : {invert_, trim_})
        connect(box, &QCheckBox::toggled, this, showPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
    resizeWithinScreen(*this, {420, 540});
}

flip::Picture ImageImport::picture() const {
    return pictureOf(grey_, {trim_->isChecked() ? frame_ : grey_.rect(), size_->value()},
                     threshold_->value(), invert_->isChecked());
}

} // namespace gridwright::ui
