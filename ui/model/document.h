#pragma once

#include "ui/shelf/entry.h"

#include <QUndoStack>

namespace gridwright::ui {

/// Where a puzzle came from, and so where Save puts it. Its edits share it.
struct Origin {
    QString title{};
    Path path{}; ///< Empty if it has no file.
    formats::Form form = formats::Form::Other;
    QByteArray digest{}; ///< Of the file as last read or written, to notice another writer.
    std::optional<formats::PuzzleFile> held{}; ///< What the file holds, if that is known.
    QString name{};                            ///< The user's own.
    bool isEdited = false;                     ///< As an entry is.
    bool hasBetterAnswer = false;              ///< A search has added to what the file holds.
};

/// One tab's state and its history. Every change is an undo command, named by a verb.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Entry& entry);
    ~Document() override;

    Kind kind() const { return kindOf(state_); }
    const AnyState& state() const { return state_; }
    const AnyPuzzle& puzzle() const { return puzzle_; }
    /// Shared, for work that ends after an undo or another file may have come.
    const std::shared_ptr<Origin>& origin() const { return context_.origin; }
    /// Without a file, a title names one puzzle, and an edit of that puzzle ends it.
    QString title() const;
    static QString shownTitle(const QString& name, const QString& title);
    const QString& puzzleId() const { return context_.game->puzzleId; }
    void dropPuzzleId() { context_.game->puzzleId = context_.game->key = QString(); }
    /// Undo leaves it as it is: time and hints cannot be taken back.
    formats::Effort& effort() const { return context_.game->effort; }
    Stage& stage() const { return context_.game->stage; }
    const Jottings& jottings() const { return context_.jottings; }
    const std::shared_ptr<Hold>& hold() const { return context_.hold; }
    /// Whether it has a file, which lacks some of it.
    bool isModified() const;
    bool fileKeepsAnswer() const;
    /// All but the mode and the answer.
    Entry entry() const;
    QUndoStack& history() { return history_; }
    /// Whether the command at this place in the history is one of play().
    bool isPlayAt(int index) const;

    /// The entry goes on, unless its puzzle was played or searched. That then stays on the shelf.
    void edit(const QString& verb, const AnyState& state);
    /// Changes the player's work and their jottings, and not the puzzle.
    void play(const QString& verb, const AnyState& state, const Jottings& jottings);
    /// A run of adjustments with one verb is one undo step, and each starts from the state as it
    /// was before the run. So shrinking a board and growing it again loses nothing.
    void adjust(const QString& verb, const std::function<AnyState(const AnyState&)>& change);
    AnyState beforeAdjusting(const QString& verb) const { return startOfRun(verb).first; }
    /// Puts another entry in this one's place. Undo brings back the old one and its file.
    void replace(const QString& verb, const Entry& entry);

signals:
    /// Another entry is coming. If it is only an edit away, the file goes with it.
    void aboutToLeave(bool isForAnEdit);
    void aboutToChange();
    /// Comes before changed(), when the answer no longer applies, or another entry has come.
    void puzzleChanged(bool byUndoOrRedo);
    void changed();

private:
    struct Game {
        formats::Effort effort{};
        QString puzzleId{};
        QString key{};
        Stage stage = Stage::Set;
    };
    /// What goes with a state. The shared parts reach earlier states too.
    struct Context {
        std::shared_ptr<Origin> origin;
        std::shared_ptr<Hold> hold;
        std::shared_ptr<Game> game = std::make_shared<Game>();
        bool isEdited = false; ///< The puzzle is no longer the one that was opened.
        Jottings jottings{};
    };
    class Change;

    QString ownTitle() const;
    std::pair<AnyState, Context> startOfRun(const QString& verb) const;
    static Context contextOf(const Entry& entry);
    Context contextAfter(const AnyState& after) const;
    void enter(AnyState state, const Context& context, bool byUndoOrRedo);

    AnyState state_;
    AnyPuzzle puzzle_;
    Context context_;
    QUndoStack history_;
};

} // namespace gridwright::ui
