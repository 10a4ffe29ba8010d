#include "ui/lists/answers_view.h"

#include "ui/board/board_painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/result_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace gridwright::ui {

namespace {

constexpr std::uint64_t mostScrollUnits = 1 << 30;

std::uint64_t shifted(std::uint64_t from, int by, std::uint64_t last) {
    return by < 0 ? from - std::min<std::uint64_t>(from, -by) : std::min(last, from + by);
}

} // namespace

class AnswersView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(AnswersView* view) : QStyledItemDelegate(view), view_(*view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const std::optional<std::uint64_t> number = view_.model_->answerAt(index);
        if (!number)
            return;
        const Colors colors = Colors::of(option.palette);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, option.palette.highlight());
        const auto write = [&](const QRect& area, Qt::Alignment alignment, const QString& text,
                               const QColor& color) {
            painter->setPen(selected ? option.palette.highlightedText().color() : color);
            painter->drawText(area, alignment,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, area.width()));
        };
        const QRect area = option.rect.adjusted(4, 3, -4, -3);
        if (view_.gallery_) {
            paintThumbnail(*painter, *view_.list_.sceneOf(*number),
                           area.adjusted(0, 0, 0, -option.fontMetrics.height()), colors);
            write(area, Qt::AlignHCenter | Qt::AlignBottom, grouped(*number + 1), colors.quietText);
            return;
        }
        const int numberWidth =
            option.fontMetrics.horizontalAdvance(grouped(view_.model_->lastAnswer() + 1)) + 2;
        write({area.topLeft(), QSize(numberWidth, area.height())},
              Qt::AlignRight | Qt::AlignVCenter, grouped(*number + 1), colors.quietText);
        write(area.adjusted(numberWidth + 12, 0, 0, 0), Qt::AlignVCenter, index.data().toString(),
              colors.text);
    }

private:
    const AnswersView& view_;
};

AnswersView::AnswersView(Workbench& bench, const QString& name)
    : bench_(bench), model_(new AnswersModel), table_(new ResultTable(name, model_)),
      scrollBar_(new QScrollBar) {
    QBoxLayout* row = rowIn(this);
    row->setSpacing(2);
    row->addWidget(table_);
    row->addWidget(scrollBar_);
    scrollBar_->setAccessibleName(tr("Position in the list"));
    table_->setItemDelegate(new Delegate(this));
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setAutoScroll(false);
    table_->heightOfRows = [this] { return rowHeight(); };
    table_->installEventFilter(this);
    table_->viewport()->installEventFilter(this);

    connect(table_, &ResultTable::picked, this, [this](const QModelIndex& index) {
        if (const std::optional<std::uint64_t> number = model_->answerAt(index))
            bench_.select(*number);
    });
    connect(scrollBar_, &QScrollBar::valueChanged, this, [this](int units) {
        showFrom(units == scrollBar_->maximum() ? lastFirstRow() : units * rowsPerUnit());
    });
    connect(&bench, &Workbench::changed, this, [this] {
        if (selected_ == bench_.selected() && listed_ == bench_.listedCount() &&
            labels_ == labels())
            return;
        labels_ = labels();
        selected_ = bench_.selected();
        listed_ = bench_.listedCount();
        followSelection(true);
    });
}

void AnswersView::setList(const AnswerList& list) {
    const bool isOtherPuzzle = list_.length == 0;
    list_ = list;
    listed_ = bench_.listedCount();
    followSelection(std::exchange(selected_, bench_.selected()) != bench_.selected() ||
                    isOtherPuzzle);
}

void AnswersView::setGallery(bool gallery) {
    gallery_ = gallery;
    followSelection(true);
}

int AnswersView::columns() const {
    if (!gallery_)
        return 1;
    const BoardSize size = list_.size;
    const bool fine = size.columns > 12;
    return std::max(1, table_->viewport()->width() / (fontMetrics().height() * (fine ? 9 : 6)));
}

int AnswersView::rowHeight() const {
    const int text = fontMetrics().height() + 9;
    if (!gallery_)
        return text;
    const BoardSize size = list_.size;
    const int width = table_->viewport()->width() / columns() - 8;
    return text + std::min(width * size.rows / size.columns, 2 * width);
}

int AnswersView::wholeRowsShown() const {
    return std::max(1, table_->viewport()->height() / rowHeight());
}

std::uint64_t AnswersView::totalRows() const {
    return listed_ > 0 ? (listed_ - 1) / columns() + 1 : 0;
}

std::uint64_t AnswersView::lastFirstRow() const {
    return shifted(totalRows(), -wholeRowsShown(), 0);
}

std::uint64_t AnswersView::rowsPerUnit() const {
    return lastFirstRow() / mostScrollUnits + 1;
}

void AnswersView::followSelection(bool reveal) {
    const std::uint64_t row = bench_.placeOf(selected_) / columns();
    const std::uint64_t first = model_->page().firstRow;
    showFrom(reveal ? std::clamp(first, shifted(row, 1 - wholeRowsShown(), row), row) : first);
}

void AnswersView::showFrom(std::uint64_t firstRow) {
    firstRow = std::min(firstRow, lastFirstRow());
    const auto rows = std::min<std::uint64_t>(wholeRowsShown() + 1, totalRows() - firstRow);
    table_->verticalHeader()->setDefaultSectionSize(rowHeight());
    std::vector<AnswerIndex> answers;
    for (AnswerIndex place = firstRow * columns();
         place < std::min(listed_, (firstRow + rows) * columns()); ++place)
        answers.push_back(bench_.listedAt(place));
    model_->show(list_, {firstRow, static_cast<int>(rows), columns()}, answers);
    const QModelIndex current = model_->indexOf(selected_);
    table_->showCurrent(current.row(), current.column());

    const QSignalBlocker quiet(scrollBar_);
    scrollBar_->setMaximum(static_cast<int>(lastFirstRow() / rowsPerUnit()));
    scrollBar_->setPageStep(wholeRowsShown());
    scrollBar_->setValue(static_cast<int>(firstRow / rowsPerUnit()));
    scrollBar_->setEnabled(lastFirstRow() > 0);
}

std::optional<AnswerIndex> AnswersView::targetOf(const QKeyEvent& key) const {
    if (listed_ == 0)
        return std::nullopt;
    const AnswerIndex last = listed_ - 1;
    const bool control = key.modifiers().testFlag(Qt::ControlModifier);
    const auto by = [&](int step) {
        return std::optional(
            bench_.listedAt(shifted(std::min(last, bench_.placeOf(selected_)), step, last)));
    };
    switch (key.key()) {
    case Qt::Key_Up:
        return by(-columns());
    case Qt::Key_Down:
        return by(columns());
    case Qt::Key_PageUp:
        return control ? by(-columns() * wholeRowsShown()) : std::nullopt;
    case Qt::Key_PageDown:
        return control ? by(columns() * wholeRowsShown()) : std::nullopt;
    case Qt::Key_Left:
        return gallery_ ? by(-1) : std::nullopt;
    case Qt::Key_Right:
        return gallery_ ? by(1) : std::nullopt;
    case Qt::Key_Home:
        return control ? std::optional(bench_.listedAt(0)) : std::nullopt;
    case Qt::Key_End:
        return control ? std::optional(bench_.listedAt(last)) : std::nullopt;
    default:
        return std::nullopt;
    }
}

bool AnswersView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == table_->viewport())
        followSelection(true);
    if (event->type() == QEvent::Wheel) {
        const int anglePerRow = gallery_ ? 120 : 40;
        wheelRemainder_ -= static_cast<QWheelEvent*>(event)->angleDelta().y();
        showFrom(shifted(model_->page().firstRow, wheelRemainder_ / anglePerRow, lastFirstRow()));
        wheelRemainder_ %= anglePerRow;
        return true;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const std::optional<AnswerIndex> target = targetOf(*static_cast<QKeyEvent*>(event));
    if (!target)
        return false;
    if (event->type() == QEvent::KeyPress)
        bench_.select(*target);
    event->accept();
    return true;
}

} // namespace gridwright::ui
