#pragma once

#include "ui/model/coach.h"
#include "ui/model/playback.h"
#include "ui/model/solver.h"

namespace gridwright::ui {

/// All that a file can keep of a tab. Taking one is cheap; toFile() may run on a worker.
struct Snapshot {
    format::PuzzleFile withoutAnswer;
    AnswerPtr answer;
    Choice choice = 0;

    format::PuzzleFile toFile() const;
};

/// One tab without its widgets: document, then answer, then timeline, then playback position.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Starts with the puzzle's first example.
    explicit Workbench(std::unique_ptr<const Rules> rules);

    const Rules& rules() const { return *rules_; }
    Document& document() { return document_; }
    const Document& document() const { return document_; }
    Solver& solver() { return solver_; }
    Coach& coach() { return coach_; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    format::Mode mode() const { return mode_; }
    bool isPlayMode() const { return mode_ == format::Mode::Play; }
    void setMode(format::Mode mode);

    /// Null in Play mode, where it would spoil the game.
    const AnswerPtr& answer() const { return answer_; }
    const TimelinePtr& timeline() const { return timeline_; }
    Choice choice() const { return choice_; }
    Choice choices() const { return answer_ ? answer_->choices() : 0; }
    void choose(Choice choice);
    void setRunsOn(bool runsOn) { runsOn_ = runsOn; }

    void solve();
    /// Stops whatever is being worked out.
    void stop();
    bool isBusy() const;

    /// Makes the edit that `work` comes up with on a worker, unless another edit comes first.
    /// The work returns a sheet, or a message that says why there is none.
    using Proposal = std::variant<format::Sheet, QString>;
    void editInBackground(const QString& verb, const std::function<Proposal(const Control&)>& work);
    void generate(const PuzzleId& id);

    void open(const QString& verb, const format::PuzzleFile& file, const Origin& origin);
    void openExample(const Example& example);
    Snapshot snapshot() const;

signals:
    /// Anything but the playback position.
    void changed();
    void solveStarted();
    void opened();
    /// Stays until it is dismissed.
    void notice(const QString& message);
    /// Fades by itself.
    void remark(const QString& message);

private:
    void followSolver();

    std::unique_ptr<const Rules> rules_;
    Document document_;
    Solver solver_;
    Coach coach_;
    Playback playback_;
    format::Mode mode_ = format::Mode::Edit;
    AnswerPtr answer_;
    TimelinePtr timeline_;
    Choice choice_ = 0;
    bool userChose_ = false; ///< Then a growing list keeps their choice on the board.
    bool runsOn_ = false;
    Job editJob_;
};

} // namespace gridwright::ui
