#pragma once

#include "ui/model/document.h"
#include "ui/model/job.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gridwright::ui {

/// Finds the answer to a document's puzzle on a worker, and offers it only while it applies.
class Solver : public QObject {
    Q_OBJECT

public:
    explicit Solver(const Document& document);

    void start();
    void stop() { search_.stop(); }
    bool isRunning() const { return search_.isRunning(); }

    /// Takes an answer from a file, and quietly tries to prove it.
    void adopt(const AnswerPtr& saved);

    /// Null unless it is for the puzzle now in the document. The last answer outlives an edit, so
    /// that undoing a stray click brings it back.
    AnswerPtr answer() const;
    const Progress& progress() const { return progress_; }
    /// How long the running search has taken, or the one that gave the answer.
    std::optional<double> seconds() const;

signals:
    /// The answer, the progress or whether it is running.
    void changed();
    /// A search ran to its end, after changed().
    void finished();
    void failed(const QString& cause);

private:
    struct Mailbox;

    void collectNews();

    const Document& document_;
    AnswerPtr answer_;
    Progress progress_;
    std::optional<double> seconds_;
    std::shared_ptr<Mailbox> mailbox_;
    QElapsedTimer clock_;
    QTimer poll_;
    Job search_;
    Job recheck_;
};

} // namespace gridwright::ui
