#include "ui/window/recent_dialog.h"

#include "ui/board/board_painting.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messenger.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QListView>
#include <QPushButton>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace gridwright::ui {

namespace {

class RecentDelegate : public QStyledItemDelegate {
public:
    explicit RecentDelegate(RecentModel* model) : QStyledItemDelegate(model), model_(*model) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        const int line = option.fontMetrics.height();
        return {14 * line, 11 * line};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const RecentModel::Item& item = model_.at(index);
        const Colors colors = Colors::of(option.palette);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            paintChosen(*painter, option.rect.adjusted(2, 2, -2, -2), colors);
        const int line = option.fontMetrics.height();
        const QRect area = option.rect.adjusted(6, 10, -6, -8);
        paintThumbnail(*painter, *item.thumbnail, area.adjusted(4, 0, -4, -3 * line - 6), colors);
        QRect row(area.left(), area.bottom() - 3 * line, area.width(), line);
        painter->setPen(colors.text);
        for (const QString& text : QStringList(item.title()) + item.details) {
            painter->drawText(row, Qt::AlignCenter,
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, row.width()));
            painter->setPen(colors.quietText);
            row.translate(0, line);
        }
        painter->restore();
    }

private:
    const RecentModel& model_;
};

} // namespace

RecentDialog::RecentDialog(PuzzleTabs& tabs)
    : QDialog(&tabs), tabs_(tabs), model_(new RecentModel(tabs, this)), list_(new QListView) {
    setWindowTitle(tr("Recent Puzzles"));
    for (PuzzleTab* tab : tabs.all())
        tab->keeper().leave();
    model_->fetchMore({});
    list_->setAccessibleName(windowTitle());
    list_->setModel(model_);
    list_->setItemDelegate(new RecentDelegate(model_));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setUniformItemSizes(true);
    list_->setSelectionRectVisible(false);

    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    QLabel* empty = addText(*column, QPalette::PlaceholderText);
    empty->setText(tr("Each puzzle that you paint, play or search is kept here."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close);
    column->addWidget(buttons);
    std::vector<QPushButton*> needEntry{buttons->button(QDialogButtonBox::Open)};
    for (const auto& [text, key, act] :
         {std::tuple(tr("Re&name…"), Qt::Key_F2, &RecentDialog::rename),
          std::tuple(tr("Re&move…"), Qt::Key_Delete, &RecentDialog::remove)}) {
        QPushButton* button =
            needEntry.emplace_back(buttons->addButton(text, QDialogButtonBox::ResetRole));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        connect(new QShortcut(key, this), &QShortcut::activated, button, &QPushButton::click);
    }
    needEntry.front()->setDefault(true);
    const auto showState = [this, needEntry, empty] {
        if (!list_->currentIndex().isValid())
            list_->setCurrentIndex(model_->index(0));
        for (QPushButton* button : needEntry)
            button->setEnabled(list_->currentIndex().isValid());
        empty->setVisible(model_->rowCount({}) == 0 && !model_->isFetching());
    };
    connect(model_, &RecentModel::rowsRemoved, this, showState);
    connect(model_, &RecentModel::rowsInserted, this, showState);
    connect(model_, &RecentModel::fetched, this, showState);
    showState();
    connect(list_, &QListView::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const int line = fontMetrics().height();
    resizeWithinScreen(*this, {56 * line + 48, 28 * line + 64});
}

const RecentModel::Item* RecentDialog::choose() {
    if (exec() != QDialog::Accepted || !list_->currentIndex().isValid())
        return nullptr;
    return &model_->at(list_->currentIndex());
}

void RecentDialog::rename() {
    const QModelIndex index = list_->currentIndex();
    bool isGiven = false;
    const QString name = QInputDialog::getText(this, tr("Rename"), tr("Name"), QLineEdit::Normal,
                                               model_->at(index).title(), &isGiven);
    if (!isGiven)
        return;
    model_->rename(index, name.simplified());
    if (Workbench& bench = tabs_.of(model_->at(index).game).bench();
        bench.document().hold()->number == model_->at(index).number) {
        bench.document().origin()->name = name.simplified();
        emit bench.changed();
    }
}

void RecentDialog::remove() {
    const QModelIndex index = list_->currentIndex();
    const RecentModel::Item item = model_->at(index);
    if (!askQuestion(*this, tr("Remove %1?").arg(item.title()),
                     tr("Its game goes too. Your files and your record stay."), {tr("Remove")}))
        return;
    PuzzleTab& tab = tabs_.of(item.game);
    Workbench& bench = tab.bench();
    model_->remove(index);
    if (bench.document().hold()->number == item.number) { // Or it would be kept again.
        tab.keeper().letGo();
        bench.openExample(bench.info().examples.front());
    }
}

} // namespace gridwright::ui
