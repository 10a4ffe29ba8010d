#include "ui/export/export_preview.h"

#include "ui/model/preferences.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QHideEvent>

#include <numeric>

namespace gridwright::ui {

namespace {

/// Drawn large and then shrunk, so that thin lines keep their true weight.
QImage previewOf(const Booklet& booklet, int page, QSizeF room, const std::stop_token& stop) {
    const QSizeF fitted = booklet.size.scaled(room, Qt::KeepAspectRatio);
    QImage image = booklet.image(page, 2 * fitted.width() / booklet.size.width(), stop)
                       .scaled(fitted.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                               Qt::SmoothTransformation);
    QPainter painter(&image);
    painter.setPen(Colors::light().shade.darker(115));
    painter.drawRect(image.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return image;
}

} // namespace

ExportPreview::ExportPreview() {
    QBoxLayout* column = columnIn(this);
    picture_ = addText(*column);
    picture_->setObjectName("preview");
    picture_->setAlignment(Qt::AlignCenter);
    picture_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    picture_->setMinimumSize(360, 200);
    column->setStretch(0, 1);
    QBoxLayout* row = rowIn(addGroup(*column));
    row->addStretch();
    back_ = addIconButton(*row, {tr("Previous page"), "back"});
    status_ = addText(*row, QPalette::PlaceholderText);
    status_->setObjectName("status");
    status_->setWordWrap(false);
    forward_ = addIconButton(*row, {tr("Next page"), "forward"});
    row->addStretch();
    status_->setMinimumHeight(forward_->sizeHint().height());

    connect(back_, &QToolButton::clicked, this, [this] { turnTo(page_ - 1); });
    connect(forward_, &QToolButton::clicked, this, [this] { turnTo(page_ + 1); });
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, this, [this] { turnTo((page_ + 1) % booklet_->pages); });
    connect(&job_, &Job::failed, this, [this](const QString& cause) {
        booklet_.reset();
        showPager();
        picture_->setText(cause);
        emit refused();
    });
}

void ExportPreview::prepare(const std::function<Booklet(const ExportControl& control)>& make) {
    nextFrame_.stop();
    booklet_.reset();
    showPager();
    status_->setText(tr("Working…"));
    job_.start(
        [make](const std::stop_token& stop) {
            return std::make_shared<const Booklet>(make({stop}));
        },
        [this](const std::shared_ptr<const Booklet>& made) {
            booklet_ = made;
            turnTo(isFilm() && !preferences::animated() ? made->pages - 1 : 0);
        });
}

void ExportPreview::turnTo(int page) {
    page_ = page;
    showPager();
    const double ratio = devicePixelRatio();
    job_.start([booklet = booklet_, page, room = QSizeF(picture_->size()) * ratio](
                   const std::stop_token& stop) { return previewOf(*booklet, page, room, stop); },
               [this, ratio](const QImage& image) {
                   QPixmap pixmap = QPixmap::fromImage(image);
                   pixmap.setDevicePixelRatio(ratio);
                   picture_->setPixmap(pixmap);
                   if (isFilm() && preferences::animated())
                       nextFrame_.start(10 * booklet_->centiseconds[page_]);
               });
}

void ExportPreview::showPager() {
    const bool hasPages = booklet_ && !isFilm() && booklet_->pages > 1;
    back_->setVisible(hasPages);
    forward_->setVisible(hasPages);
    back_->setEnabled(page_ > 0);
    forward_->setEnabled(hasPages && page_ + 1 < booklet_->pages);
    if (isFilm()) {
        const int time = std::reduce(booklet_->centiseconds.begin(), booklet_->centiseconds.end());
        status_->setText(
            tr("Plays for %Ln second(s), and starts again", nullptr, (time + 50) / 100));
    } else {
        status_->setText(hasPages ? tr("Page %1 of %2").arg(page_ + 1).arg(booklet_->pages)
                                  : QString());
    }
}

void ExportPreview::resizeEvent(QResizeEvent* /*event*/) {
    if (booklet_)
        turnTo(page_);
}

void ExportPreview::hideEvent(QHideEvent* event) {
    if (event->spontaneous())
        return;
    nextFrame_.stop();
    job_.cancel();
}

} // namespace gridwright::ui
