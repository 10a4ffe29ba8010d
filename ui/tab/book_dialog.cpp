#include "ui/tab/book_dialog.h"

#include "ui/board/board_painting.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace gridwright::ui {

namespace {

QIcon pageIcon(const Scene& picture, const QWidget& view, int side) {
    QPixmap pixmap(QSize(side, side) * view.devicePixelRatio());
    pixmap.setDevicePixelRatio(view.devicePixelRatio());
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    paintThumbnail(painter, picture, QRectF(0, 8, side, side - 8), Colors::of(view.palette()));
    painter.end();
    QIcon page(pixmap);
    page.addPixmap(pixmap, QIcon::Selected);
    return page;
}

} // namespace

BookDialog::BookDialog(const Workbench& bench, PuzzleSupply& supply, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Picture Book"));
    const int line = fontMetrics().height();
    const int side = 6 * line;
    auto* list = new QListWidget;
    list->setAccessibleName(windowTitle());
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionRectVisible(false);
    list->setIconSize({side, side});
    list->setGridSize({8 * line, 9 * line + 4});
    int made = 0;
    for (const Example& picture : bench.info().book) {
        const bool isMade = bench.shelf().record.hasWon(picture.file);
        const Printed task =
            bench.info().printedTask(any::stateOf(bench.pictures()[list->count()]), {});
        auto* item = new QListWidgetItem(
            pageIcon(*(task.target ? task.target : task.scene), *this, side),
            picture.title + u'\n' + (isMade ? "✓ " : "") + nameOf(picture.level), list);
        item->setSizeHint(list->gridSize() - QSize(4, 4));
        made += isMade ? 1 : 0;
        if (!isMade && !list->currentItem())
            list->setCurrentItem(item);
    }
    list->setCurrentRow(std::max(0, list->currentRow()));

    auto* column = new QVBoxLayout(this);
    column->addWidget(list, 1);
    QBoxLayout* foot = rowIn(addGroup(*column));
    QLabel* tally = addText(*foot, QPalette::PlaceholderText);
    tally->setObjectName("tally");
    tally->setText(tr("You have made %1 of the %n picture(s).", nullptr, list->count()).arg(made));
    foot->setStretchFactor(tally, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    foot->addWidget(buttons);
    buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(list, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &supply,
            [&supply, list] { supply.openPicture(list->currentRow()); });
    resizeWithinScreen(*this, {48 * line + 56, 32 * line + 40});
}

} // namespace gridwright::ui
