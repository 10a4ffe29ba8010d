#pragma once

#include "formats/reader.h"
#include "platform/file.h"
#include "ui/look/names.h"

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
    /// For work that ends after an undo or another file may have come.
    const std::shared_ptr<Origin>& sharedOrigin() const { return context_.origin; }
    const QString& puzzleId() const { return context_.puzzleId; }
    /// Undo leaves it as it is: time and hints cannot be taken back.
    formats::Effort& effort() const { return *context_.effort; }
    bool isModified() const;
    QUndoStack& history() { return history_; }

    void edit(const QString& verb, const AnyState& state);
    /// A run of adjustments with one verb is one undo step, and each starts from the state as it
    /// was before the run. So shrinking a board and growing it again loses nothing.
    void adjust(const QString& verb, const std::function<AnyState(const AnyState&)>& change);
    /// Puts another puzzle in this one's place. Undo brings back the old one and its file.
    void replace(const QString& verb, const formats::PuzzleFile& file, const Origin& origin);
    void markSaved(const Origin& origin);

signals:
    /// Comes before changed(), when the answer no longer applies.
    void puzzleChanged(bool byUndoOrRedo);
    void changed();
    void saved();

private:
    /// What goes with a state. The shared parts reach earlier states too.
    struct Context {
        std::shared_ptr<Origin> origin = std::make_shared<Origin>();
        std::shared_ptr<formats::Effort> effort = std::make_shared<formats::Effort>();
        QString puzzleId{};
        bool isEdited = false; ///< The puzzle is no longer the one that was opened.
    };
    class Change;

    static Context contextAfter(const Context& context, const AnyState& before,
                                const AnyState& after);
    void enter(AnyState state, const Context& context, bool byUndoOrRedo);

    AnyState state_;
    AnyPuzzle puzzle_;
    Context context_;
    QUndoStack history_;
};

} // namespace gridwright::ui
