#pragma once

#include "ui/model/document.h"
#include "ui/model/job.h"
#include "ui/shelf/results.h"

#include <QTimer>

namespace gridwright::ui {

/// Searches on a worker, and offers what is known of the puzzle that is now in the document.
/// Each finding goes to the shelf.
class Solver : public QObject {
    Q_OBJECT

public:
    Solver(const Document& document, Results& results);

    /// Goes on from what is known.
    void start();
    void stop() { search_.stop(); }
    /// Stops, and waits for the last findings.
    void finish();
    bool isRunning() const { return search_.isRunning(); }
    /// Whether a search of this puzzle was stopped short of its end.
    bool isPaused() const { return !isRunning() && known_ && known_->canContinue(); }

    /// Takes any answer that came with the puzzle, asks the shelf for the rest, and quietly tries
    /// to prove what is only claimed.
    void recall(const std::optional<Saved>& brought);
    /// Whether the shelf has yet to reply.
    bool isRecalling() const { return isRecalling_ && recall_.isRunning(); }
    /// What some other search has found out about the puzzle.
    void learn(const Result& found);

    /// Null if nothing is known. Results outlive an edit, and undo or a search
    /// brings them back.
    const ResultPtr& result() const { return known_; }
    /// Of the puzzle that result() is about.
    const QString& key() const { return key_; }
    const Progress& progress() const { return progress_; }
    const Activity& activity() const { return activity_; }
    /// How long the searches of this puzzle have taken, the running one included.
    double seconds() const;

signals:
    void started();
    /// The result, the progress or whether it is running.
    void changed();
    /// A search ran to its end, after changed().
    void finished();
    void failed(const QString& cause);

private:
    struct Mailbox;

    void collectNews();

    const Document& document_;
    Results& results_;
    QString key_;
    ResultPtr known_;
    bool isRecalling_ = false;
    /// Clear must show an empty board, even if that was solved before.
    bool isWanted_ = true;
    Progress progress_;
    Activity activity_;
    std::shared_ptr<Mailbox> mailbox_;
    Deadline clock_;
    QTimer poll_;
    Job search_{this};
    Job recall_;
};

} // namespace gridwright::ui
