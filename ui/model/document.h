#pragma once

#include "ui/shelf/entry.h"

#include <QUndoStack>

namespace gridwright::ui {

/// Where a puzzle came from, and so where Save puts it.
struct Origin {
    QString title{};
    Path path{}; ///< Empty if it has no file.
    formats::Form form = formats::Form::Other;
    QByteArray digest{}; ///< Of the file as last read or written, to notice another writer.
    std::optional<AnyState> unchanged{}; ///< The state as it was then, if that is known.
    bool hasBetterAnswer = false;        ///< A search has added to what was known then.
};

/// One tab's state and its history. Every change is an undo command, named by a verb.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const AnyState& state);
    ~Document() override;

    Kind kind() const { return kindOf(state_); }
    const AnyState& state() const { return state_; }
    const AnyPuzzle& puzzle() const { return puzzle_; }
    /// Without a file, a title names one puzzle, and an edit of that puzzle ends it.
    Origin origin() const;
    QString title() const;
    static QString shownTitle(const QString& name, const QString& title);
    /// For work that ends after an undo or another file may have come.
    const std::shared_ptr<Origin>& sharedOrigin() const { return context_.origin; }
    const QString& puzzleId() const { return context_.game->puzzleId; }
    void dropPuzzleId() { context_.game->puzzleId.clear(); }
    /// Undo leaves it as it is: time and hints cannot be taken back.
    formats::Effort& effort() const { return context_.game->effort; }
    const Jottings& jottings() const { return context_.jottings; }
    /// The user's own name for the puzzle. Its edits share it, and nothing else does, so it also
    /// tells an edit from the coming of another puzzle.
    const std::shared_ptr<QString>& name() const { return context_.name; }
    /// Whether it has a file, which could hold more than it does.
    bool isModified() const;
    bool fileKeepsAnswer() const;
    /// All but the mode and the playback position.
    Entry entry() const;
    QUndoStack& history() { return history_; }

    void edit(const QString& verb, const AnyState& state);
    /// Changes the player's work and their jottings, and not the puzzle.
    void play(const QString& verb, const AnyState& state, const Jottings& jottings);
    /// An edit that leaves nothing of the puzzle, which therefore stays on the shelf.
    void startAfresh(const QString& verb, const AnyState& state);
    /// A run of adjustments with one verb is one undo step, and each starts from the state as it
    /// was before the run. So shrinking a board and growing it again loses nothing.
    void adjust(const QString& verb, const std::function<AnyState(const AnyState&)>& change);
    /// Puts another puzzle in this one's place. Undo brings back the old one and its file.
    void replace(const QString& verb, const Entry& entry);
    /// As replace(), but as an edit.
    void revert(const QString& verb, const Entry& entry);
    void markSaved(const Origin& origin);

signals:
    void aboutToChange();
    /// Comes before changed(), when the answer no longer applies.
    void puzzleChanged(bool byUndoOrRedo);
    void changed();
    void saved();

private:
    struct Game {
        formats::Effort effort{};
        QString puzzleId{};
    };
    /// What goes with a state. The shared parts reach earlier states too.
    struct Context {
        std::shared_ptr<Origin> origin = std::make_shared<Origin>();
        std::shared_ptr<QString> name = std::make_shared<QString>();
        std::shared_ptr<Game> game = std::make_shared<Game>();
        bool isEdited = false; ///< The puzzle is no longer the one that was opened.
        Jottings jottings{};
    };
    class Change;

    QString ownTitle() const;
    static Context contextOf(const Entry& entry);
    static Context contextAfter(const Context& context, const AnyState& before,
                                const AnyState& after);
    void enter(AnyState state, const Context& context, bool byUndoOrRedo);

    AnyState state_;
    AnyPuzzle puzzle_;
    Context context_;
    QUndoStack history_;
};

} // namespace gridwright::ui
