#include "ui/library/card_list.h"

#include "formats/file_name.h"
#include "ui/board/board_painting.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace gridwright::ui {

namespace {

class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(CardList* list) : QStyledItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {(list_.viewport()->width() - 1) / 3, 13 * option.fontMetrics.height() / 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PuzzleCard& card = list_.card(index.row());
        const Colors colors = Colors::of(option.palette);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(QPen(colors.accent, 2));
            painter->setBrush(blended(colors.background, colors.accent, 0.09));
            painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 6, 6);
        }
        const int line = option.fontMetrics.height();
        const QRect area = option.rect.adjusted(10, 10, -6, -10);
        paintThumbnail(*painter, *card.thumbnail,
                       {area.topLeft(), QSizeF(area.height(), area.height())}, colors);
        QRect row(area.left() + area.height() + 10, area.top() + line / 2,
                  area.width() - area.height() - 10, line);
        painter->setPen(colors.text);
        for (const QString& text : {card.title(), card.which}) {
            painter->drawText(row,
                              option.fontMetrics.elidedText(text, Qt::ElideMiddle, row.width()));
            painter->setPen(colors.quietText);
            row.translate(0, line + 3);
        }
        if (card.isSolved) {
            icon("check", &Colors::good).paint(painter, row.left(), row.top(), line, line);
            row.setLeft(row.left() + line + 4);
        }
        painter->drawText(row.adjusted(0, 0, 0, line), Qt::TextWordWrap, card.standing);
        painter->restore();
    }

private:
    const CardList& list_;
};

} // namespace

CardList::CardList() {
    setItemDelegate(new CardDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionRectVisible(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or the columns would change as it comes.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CardList::dealMore);
}

void CardList::setDeck(const Deck& deck) {
    job_.cancel();
    deck_ = nullptr;
    clear();
    cards_.clear();
    deck_ = std::make_shared<Deck>(deck);
    dealMore();
}

void CardList::dealMore() {
    constexpr int pageLength = 42;
    if (!deck_ || isDealing() ||
        (count() > 0 && visualItemRect(item(count() - 1)).top() > 2 * height()))
        return;
    const auto add = [this](const PuzzleCard& card) {
        cards_.push_back(card);
        auto* added = new QListWidgetItem(card.title());
        added->setData(Qt::AccessibleDescriptionRole, card.which + u'\n' + card.standing);
        added->setToolTip(
            "<qt>" +
            (card.path.empty() ? card.title() : formats::printable(card.path)).toHtmlEscaped());
        addItem(added);
        if (!chosen() || (card.isSuggested && currentRow() == 0 && !chosen()->isSuggested))
            setCurrentItem(added);
    };
    job_.start(
        [this, add, deck = deck_](const std::stop_token& stop) {
            for (int dealt = 0; dealt < pageLength; ++dealt) {
                const std::optional<PuzzleCard> card =
                    stop.stop_requested() ? std::nullopt : deck->deal(stop);
                if (!card)
                    return false;
                job_.tell(stop, std::bind_front(add, *card));
            }
            return true;
        },
        [this](bool hasMore) {
            if (!hasMore)
                deck_ = nullptr;
            QTimer::singleShot(0, this, &CardList::dealMore);
        });
}

void CardList::renameChosen(const QString& name) {
    cards_.at(currentRow()).name = name;
    currentItem()->setText(chosen()->title());
}

void CardList::removeChosen() {
    const int row = currentRow();
    delete takeItem(row);
    cards_.erase(cards_.begin() + row);
    dealMore();
}

} // namespace gridwright::ui
