#pragma once

#include "ui/model/coach.h"
#include "ui/model/playback.h"
#include "ui/model/puzzle_info.h"
#include "ui/model/solver.h"

namespace gridwright::ui {

formats::PuzzleFile readExample(const Example& example);

/// All that a file can keep of a tab. Taking one is cheap; toFile() may run on a worker.
struct Snapshot {
    formats::PuzzleFile withoutAnswer;
    ResultPtr result;
    AnswerIndex selected = 0;

    formats::PuzzleFile toFile() const;
};

/// One tab without its widgets: document, then result, then timeline, then playback position.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// Starts with the puzzle's first example.
    Workbench(Shelf& shelf, PuzzleInfo info, Drawing drawing);

    Kind kind() const { return document_.kind(); }
    Shelf& shelf() const { return shelf_; }
    const PuzzleInfo& info() const { return info_; }
    const Drawing& drawing() const { return drawing_; }
    Document& document() { return document_; }
    const Document& document() const { return document_; }
    Solver& solver() { return solver_; }
    const Solver& solver() const { return solver_; }
    Coach& coach() { return coach_; }
    const Coach& coach() const { return coach_; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }

    formats::Mode mode() const { return mode_; }
    bool isPlayMode() const { return mode_ == formats::Mode::Play; }
    void setMode(formats::Mode mode);

    /// Null in Play mode, where it would spoil the game.
    const ResultPtr& result() const { return result_; }
    AnswerIndex selected() const { return selected_; }
    AnswerIndex answerCount() const { return result_ ? any::answerCount(*result_) : 0; }
    void select(AnswerIndex answer);
    /// The answers that are listed, in order: all of them, unless they have been narrowed to some.
    AnswerIndex listedCount() const { return narrowed_ ? narrowed_->size() : answerCount(); }
    AnswerIndex listedAt(AnswerIndex place) const {
        return narrowed_ ? (*narrowed_)[place] : place;
    }
    /// The place of the first listed answer that is not before this one.
    AnswerIndex placeOf(AnswerIndex answer) const;
    /// The next listed answer after the present one, or the last before it.
    std::optional<AnswerIndex> neighbour(bool after) const;
    void selectNeighbour(bool after);
    /// Lasts until the result changes.
    void narrowAnswers(std::optional<std::vector<AnswerIndex>> some);
    void setRunsOn(bool runsOn) { runsOn_ = runsOn; }

    /// What the playback bar plays: whatever is presented, or else the result's answer.
    const TimelinePtr& timeline() const { return presented_ ? presented_ : answerTimeline_; }
    QString timelineTitle() const;
    /// Puts another timeline in place of the result's. Null brings that back.
    void present(TimelinePtr timeline, const QString& title = {});
    /// Draws the same steps in another way, and keeps the position.
    void drawAnswersWith(decltype(Drawing::timelineOf) timelineOf);
    bool isPresenting() const { return presented_ != nullptr; }

    void solve();
    /// Stops whatever is being worked out.
    void stop();
    bool isBusy() const;

    /// Makes the edit that `work` comes up with on a worker, unless another edit comes first.
    /// The work returns a state, or a message that says why there is none.
    using Proposal = std::variant<AnyState, QString>;
    using Edit = decltype(&Document::edit);
    void editInBackground(const QString& verb, Edit edit,
                          const std::function<Proposal(const Control&)>& work);
    void generate(const PuzzleId& id);

    /// Shows the puzzle as it was left, if the shelf has it. It may bring an answer.
    void open(const QString& verb, Entry opened);
    /// Shows an entry of the shelf, or its file if that has changed since.
    void takeUp(const QString& verb, Entry entry);
    /// Goes back to what the file holds. Without a file to read, the puzzle stays and has none.
    void discardChanges();
    /// Takes the most of each effort on the puzzle's entries on the shelf, and returns those.
    std::vector<Entry> catchUpEffort();
    void openExample(const Example& example);
    Snapshot snapshot() const;
    /// Whether the puzzle's ID is known to give it. One that turns out not to is dropped.
    bool isIdChecked() const;

signals:
    /// Anything but the playback position.
    void changed();
    void modeChanged();
    void solveStarted();
    void aboutToOpen();
    void opened();
    /// Stays in this tab until it is dismissed, or the puzzle changes.
    void notice(const QString& message);
    /// A button beside the notice.
    void offer(const QString& text, const std::function<void()>& act);
    /// Fades by itself.
    void remark(const QString& message);

private:
    void show(const QString& verb, const Entry& entry, const std::optional<Finding>& fromFile);
    void checkId();
    void followSolver();
    void rewind();

    Shelf& shelf_;
    PuzzleInfo info_;
    Drawing drawing_;
    Document document_;
    Solver solver_;
    Coach coach_;
    Playback playback_;
    formats::Mode mode_ = formats::Mode::Edit;
    ResultPtr result_;
    TimelinePtr answerTimeline_;
    TimelinePtr presented_;
    QString presentedTitle_;
    AnswerIndex selected_ = 0;
    std::optional<std::vector<AnswerIndex>> narrowed_;
    bool userSelected_ = false; ///< Then a growing list keeps their answer on the board.
    bool runsOn_ = false;
    Job editJob_;
    QString lastId_; ///< The last one that was generated, or is being.
    std::optional<AnyState> lastIdGives_;
    Job idJob_;
};

} // namespace gridwright::ui
