#pragma once

#include "ui/model/coach.h"
#include "ui/model/playback.h"
#include "ui/model/puzzle_info.h"
#include "ui/model/solver.h"
#include "ui/shelf/shelf.h"

namespace gridwright::ui {

formats::PuzzleFile readExample(const Example& example);
/// An entry of the shelf, or its file if that has changed since. For a worker.
Entry takenUp(Shelf& shelf, Entry entry, const std::stop_token& stop);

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

    /// Null while it would spoil a game.
    const ResultPtr& result() const { return result_; }
    /// While a puzzle is being made, its answer would be in the way.
    void setHidesAnswer(bool hides);
    AnswerIndex selected() const { return selected_; }
    AnswerIndex answerCount() const { return result_ ? result_->answers.size() : 0; }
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
    /// An answer that is being watched is not cut short. The result has the better one already,
    /// and only the timeline waits.
    bool hasBetterWaiting() const { return isBehind() && shown_.size() < drawn_.size(); }
    void playBest();

    /// What the playback bar plays: whatever is presented, or else the result's answer.
    const TimelinePtr& timeline() const { return presented_ ? presented_ : answerTimeline_; }
    QString timelineTitle() const;
    /// Puts another timeline in place of the result's. Null brings that back.
    void present(TimelinePtr timeline, const QString& title = {});
    /// Draws the answer in another way. If its steps are the same, the position is kept.
    void drawAnswersWith(decltype(Drawing::timelineOf) timelineOf);
    bool isPresenting() const { return presented_ != nullptr; }

    /// What the record calls the puzzle. Empty if a win of it counts for nothing.
    QString recordName() const;
    /// Those of the book, in its order. They are read when they are first asked for.
    const std::vector<AnyPuzzle>& pictures() const;
    std::optional<int> picture() const;
    bool hasSeenSolution() const;
    /// The one way to a solution. If seeing it would cost a game its win, this asks first, and
    /// notes that it was seen.
    bool mayReveal();
    std::function<bool()> askToReveal;

    /// In Play, these keep to the player's own steps.
    bool canUndo();
    bool canRedo();

    void solve();
    /// Stops whatever is being worked out.
    void stop();
    bool isBusy() const;

    /// Makes the edit that `work` comes up with on a worker, unless another edit comes first.
    /// The work returns a state, or a message that says why there is none.
    using Proposal = std::variant<AnyState, QString>;
    void editInBackground(const std::function<Proposal(const Control&)>& work,
                          const std::function<void(const AnyState&)>& make);
    void generate(const Wish& wish);

    /// Begins an entry that has no file, and shows no answer.
    void startAfresh(const QString& verb, const AnyState& state);
    /// Shows the puzzle, and then calls `then`. One with a file, an ID or a key is first looked up
    /// on the shelf, and comes as it was left.
    void open(const QString& verb, const Entry& opened, const std::function<void()>& then = {});
    void openExample(const Example& example);
    void takeUp(const QString& verb, EntryNumber number);
    /// If the file no longer holds what it did, the document comes to count as modified.
    void checkFile();
    /// Whether the shelf or the disk has yet to reply.
    bool isOpening() const {
        return openJob_.isRunning() || fileJob_.isRunning() || solver_.isRecalling();
    }
    /// At once, and just as it is.
    void show(const QString& verb, const Entry& entry);
    /// Puts this answer to the open puzzle on the board.
    void showAnswer(const Saved& saved, double position);
    Snapshot snapshot() const;
    Entry entry() const;
    /// Whether the puzzle's ID is known to give it. One that turns out not to is dropped.
    bool isIdChecked() const;

signals:
    /// Anything but the playback position.
    void changed();
    void modeChanged();
    void solveStarted();
    void aboutToLookUp();
    void opened();
    /// A saved answer is about to be shown, at this position.
    void resuming(double position);
    /// Stays in this tab until it is dismissed, or the puzzle changes.
    void notice(const QString& message);
    /// A button beside the notice.
    void offer(const QString& text, const std::function<void()>& act);
    /// Fades by itself.
    void remark(const QString& message);

private:
    /// Why the answer on the board is there. From Played on, it stays while its list grows.
    enum class Choice {
        First,
        Due, ///< The first, and a search has begun, so it is soon to play.
        Played,
        Selected, ///< By the user or a file, so it joins a list that lacks it.
    };

    void lookUp(const QString& verb,
                const std::function<std::optional<Entry>(const std::stop_token&)>& find,
                const std::function<void()>& then);
    bool isAtStake() const;
    void forfeit();
    Stage stage() const;
    void cueAnswers();
    void showResult();
    void checkId();
    void followSolver();
    bool isBehind() const { return answerTimeline_ && drawn_ != shown_; }
    void drawShown();
    bool mayCatchUp() const;
    void catchUp();
    void rewind();
    double savedPosition() const;

    Shelf& shelf_;
    PuzzleInfo info_;
    Drawing drawing_;
    Document document_;
    Solver solver_;
    Coach coach_;
    Playback playback_;
    formats::Mode mode_ = formats::Mode::Edit;
    ResultPtr known_;
    ResultPtr result_; ///< The same, but with the answer that was chosen.
    QString shownKey_;
    Answer shown_; ///< The selected one.
    Answer drawn_; ///< That of the timeline.
    TimelinePtr answerTimeline_;
    TimelinePtr presented_;
    QString presentedTitle_;
    AnswerIndex selected_ = 0;
    std::optional<std::vector<AnswerIndex>> narrowed_;
    Choice choice_ = Choice::First;
    QTimer headStart_{this};
    bool runsOn_ = false;
    bool hidesAnswer_ = false;
    Job editJob_;
    QString lastId_; ///< The last one that was generated, or is being.
    std::optional<AnyState> lastIdGives_;
    QHash<QString, QString> idsByKey_; ///< So that a copy of a daily is still known for one.
    Job idJob_;
    Job openJob_;
    std::weak_ptr<Origin> checked_;
    Job fileJob_;
    mutable std::vector<AnyPuzzle> pictures_;
};

} // namespace gridwright::ui
