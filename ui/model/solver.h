#pragma once

#include "games/knowledge.h"
#include "ui/model/document.h"
#include "ui/model/job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gridwright::ui {

/// Searches on a worker, and offers what is known of the puzzle that is now in the document.
class Solver : public QObject {
    Q_OBJECT

public:
    explicit Solver(const Document& document);

    /// Goes on from what is known.
    void start();
    void stop() { search_.stop(); }
    bool isRunning() const { return search_.isRunning(); }
    /// Whether a search of this puzzle was stopped short of its end.
    bool isPaused() const;

    /// Takes an answer from a file, and quietly tries to prove it.
    void adopt(const AnyResult& saved);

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

    void collectNews();
    void lookUp();

    const Document& document_;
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
