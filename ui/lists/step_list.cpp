#include "ui/lists/step_list.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace gridwright::ui {

namespace {

/// Qt measures wrapped text for one width and draws it in another, which can cost a line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListView* list) : QStyledItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = list_.viewport()->width() - 2 * list_.spacing();
        const QRect text = option.fontMetrics.boundingRect(
            {0, 0, width - 2 * padding, 0}, Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        painter->setPen(
            option.palette.color(selected ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(option.rect.adjusted(padding, 0, -padding, 0),
                          Qt::TextWordWrap | Qt::AlignVCenter, index.data().toString());
    }

private:
    static constexpr int padding = 4;

    const QListView& list_;
};

} // namespace

StepList::StepList(const QString& name, Playback& playback) : playback_(playback) {
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setItemDelegate(new WrappingDelegate(this));
    setSpacing(3);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus); // The playback keys step through it.
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { playback_.seek(starts_[index.row()]); });
    connect(&playback, &Playback::changed, this, &StepList::follow);
}

void StepList::setRows(const std::vector<Row>& rows, int lastStep) {
    clear();
    starts_.clear();
    QStringList texts;
    for (const auto& [text, step] : rows) {
        texts << text;
        starts_.push_back(step);
    }
    starts_.push_back(lastStep + 1);
    addItems(texts);
    follow();
}

void StepList::setSteps(const QStringList& rows) {
    std::vector<Row> numbered;
    for (const QString& text : rows)
        numbered.push_back({text, static_cast<int>(numbered.size()) + 1});
    setRows(numbered, static_cast<int>(rows.size()));
}

void StepList::setSteps(const Timeline& timeline, int count) {
    QStringList rows;
    for (int step = 1; step <= count; ++step)
        rows << timeline.printedCaption(step);
    setSteps(rows);
}

void StepList::follow() {
    const auto next = std::ranges::upper_bound(starts_, playback_.step());
    QListWidgetItem* current = item(static_cast<int>(next - starts_.begin()) - 1);
    if (current && current->isSelected())
        return;
    clearSelection();
    if (current) {
        current->setSelected(true);
        scrollToItem(current);
    }
}

} // namespace gridwright::ui
