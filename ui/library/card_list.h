#pragma once

#include "ui/library/cards.h"

#include <QListWidget>

namespace gridwright::ui {

/// Shows a deck in three columns. It deals a page at a time, as it scrolls.
class CardList : public QListWidget {
public:
    CardList();

    void setDeck(const Deck& deck);
    bool isDealing() const { return job_.isRunning(); }
    const PuzzleCard& card(int row) const { return cards_.at(row); }
    /// Null if there is none.
    const PuzzleCard* chosen() const { return currentRow() < 0 ? nullptr : &card(currentRow()); }
    void renameChosen(const QString& name);
    void removeChosen();

private:
    void dealMore();

    std::vector<PuzzleCard> cards_;
    std::shared_ptr<Deck> deck_; ///< Null once it has run out.
    Job job_;
};

} // namespace gridwright::ui
