#pragma once

#include "games/knowledge.h"
#include "ui/model/document.h"
#include "ui/model/job.h"
#include "ui/shelf/shelf.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gridwright::ui {

/// Searches on a worker, and offers what is known of the puzzle that is now in the document.
/// Each finding goes to the shelf.
class Solver : public QObject {
    Q_OBJECT

public:
    Solver(const Document& document, Shelf& shelf);

    /// Goes on from what is known.
    void start();
    void stop() { search_.stop(); }
    /// Stops, and waits for the last findings.
    void finish();
    bool isRunning() const { return search_.isRunning(); }
    /// Whether a search of this puzzle was stopped short of its end.
    bool isPaused() const;

    /// Takes what the shelf has of the puzzle, and any answer from a file, and quietly tries to
    /// prove it. Returns the one of them whose answer should be shown.
    std::optional<Finding> recall(const std::optional<Finding>& fromFile);
    void forget(const AnyPuzzle& puzzle);
    /// Puts all that is known of the result's puzzle on the shelf, to come back with this answer
    /// showing. Safe on any thread.
    void shelve(const AnyResult& result, AnswerIndex shown);

    /// Null if nothing is known. Results outlive an edit, and undo or a search
    /// brings them back.
    const ResultPtr& result() const { return known_.result; }
    const Progress& progress() const { return progress_; }
    const Activity& activity() const { return activity_; }
    /// How long the searches of this puzzle have taken, the running one included.
    double seconds() const;

signals:
    /// The result, the progress or whether it is running.
    void changed();
    /// A search ran to its end, after changed().
    void finished();
    void failed(const QString& cause);

private:
    struct Mailbox;

    // These three are safe on any thread.
    bool learn(const AnyResult& found);
    std::optional<Finding> takeFromShelf(const AnyPuzzle& puzzle);
    ResultPtr allAbout(const AnyPuzzle& puzzle);

    void collectNews();
    void lookUp();

    const Document& document_;
    Shelf& shelf_;
    std::mutex shelving_; ///< Or an older result could take a newer one's place in the queue.
    Knowledge knowledge_;
    Knowledge::Entry known_;
    /// Clear must show an empty board, even if that was solved before.
    bool isWanted_ = true;
    Progress progress_;
    Activity activity_;
    std::shared_ptr<Mailbox> mailbox_;
    QElapsedTimer clock_;
    QTimer poll_;
    Job search_{this};
    Job recheck_;
};

} // namespace gridwright::ui
