#pragma once

#include "format/reader.h"
#include "ui/model/rules.h"

#include <QUndoStack>

namespace gridwright::ui {

/// Where a puzzle came from, and so where Save puts it.
struct Origin {
    QString title{};
    QString path{}; ///< Empty if it has no file.
    format::Form form = format::Form::Other;
    QByteArray digest{}; ///< Of the file as last read or written, to notice another writer.
    std::optional<format::Sheet> unchanged{}; ///< The sheet as it was then, if that is known.
};

/// One tab's puzzle and its history. Every change is an undo command, named by a verb.
class Document : public QObject {
    Q_OBJECT

public:
    Document(const Rules& rules, const format::Sheet& sheet);
    ~Document() override;

    const Rules& rules() const { return rules_; }
    const format::Sheet& sheet() const { return state_.sheet; }
    const format::Sheet& question() const { return question_; }
    const Origin& origin() const { return *state_.origin; }
    const QString& puzzleId() const { return state_.puzzleId; }
    bool isModified() const;
    QUndoStack& history() { return history_; }

    void edit(const QString& verb, const format::Sheet& sheet);
    /// A run of adjustments with one verb is one undo step, and each starts from the sheet as it
    /// was before the run. So shrinking a board and growing it again loses nothing.
    void adjust(const QString& verb, const std::function<format::Sheet(format::Sheet)>& change);
    /// Puts another puzzle in this one's place. Undo brings back the old one and its file.
    void replace(const QString& verb, const format::PuzzleFile& file, const Origin& origin);
    void markSaved(const Origin& origin);

signals:
    /// Comes before changed(), when the answer no longer applies.
    void questionChanged();
    void changed();
    void saved();

private:
    struct State {
        format::Sheet sheet;
        QString puzzleId;
        std::shared_ptr<Origin> origin; ///< Shared, so that a save reaches earlier states too.
    };
    class Change;

    State edited(const State& state, const format::Sheet& sheet) const;
    void enter(const State& state);

    const Rules& rules_;
    State state_;
    format::Sheet question_;
    QUndoStack history_;
};

} // namespace gridwright::ui
