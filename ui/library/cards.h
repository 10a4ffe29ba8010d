#pragma once

#include "ui/tab/puzzle_tabs.h"

namespace gridwright::ui {

/// A puzzle as the library shows it. It lacks the puzzle itself, which can be huge.
struct PuzzleCard {
    Kind game;
    ScenePtr thumbnail;
    QString ownTitle;
    QString which;
    QString standing;
    std::function<void(PuzzleTab&)> open;
    bool isSolved = false;
    bool isSuggested = false; ///< The first such card is chosen at the start.
    // Of an entry of the shelf.
    EntryNumber number = EntryNumber::None;
    QString name{};
    Path path{};

    QString title() const { return Document::shownTitle(name, ownTitle); }
};

/// The cards of one section of the library.
struct Deck {
    QString summary;
    /// Deals the next, on a worker. Nothing at the end, or after a stop.
    std::function<std::optional<PuzzleCard>(const std::stop_token&)> deal;
};

class Decks {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Decks)

public:
    explicit Decks(const PuzzleTabs& tabs)
        : tabs_(tabs), shelf_(tabs.current().bench().shelf()),
          front_(tabs.current().bench().kind()) {}

    /// The shelf's entries, newest first.
    Deck yours() const;
    /// A row for each day, from this one back.
    Deck dailies(QDate last) const;
    Deck pictures() const;
    Deck lessons() const;
    Deck examples() const;
    /// A card for each size and level that has a win, which opens another such puzzle.
    Deck record() const;

private:
    using Maker = std::function<PuzzleCard(const std::stop_token&)>;

    static Deck deckOf(const QString& summary, std::vector<Maker> makers);
    static QString standingOf(const Entry& entry);
    /// The tab in front, and then the others.
    std::vector<const Workbench*> benches() const;
    PuzzleCard cardOf(const Entry& entry, const QString& detail) const;
    /// With the game that the shelf has for it. If the record keeps such wins, it has the last
    /// word.
    PuzzleCard cardAsLeft(const Entry& fresh, Level level, std::optional<bool> isOnRecord,
                          const std::stop_token& stop) const;

    const PuzzleTabs& tabs_;
    Shelf& shelf_;
    Kind front_;
};

} // namespace gridwright::ui
