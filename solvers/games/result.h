#pragma once

#include "games/region.h"

#include <gridwright/resume.h>

#include <QString>

#include <memory>

namespace gridwright::games {

/// The steps that solve a puzzle: all that par counts.
using Answer = std::vector<Region>;
/// Which of a result's answers is meant, from 0.
using AnswerIndex = std::uint64_t;

/// The cost of having no answer.
inline constexpr int endlessCost = std::numeric_limits<int>::max();
inline constexpr int maxSavedAnswers = 5000;

/// Answers of one cost, in order. Cheap to copy, and safe to read from any thread.
class Answers {
public:
    /// For a list that a search holds in a form of its own.
    struct Source {
        virtual ~Source() = default;
        virtual AnswerIndex size() const = 0;
        virtual Answer at(AnswerIndex index) const = 0;
        virtual std::optional<AnswerIndex> indexOf(const Answer& answer) const = 0;
    };

    Answers() = default;
    /// Sorts them. Their cost is their number of steps, unless another is given.
    explicit Answers(std::vector<Answer> answers, std::optional<int> cost = {});
    Answers(std::shared_ptr<const Source> source, int cost);

    int cost() const { return cost_; }
    bool empty() const { return !source_; }
    AnswerIndex size() const { return source_ ? source_->size() : 0; }
    Answer at(AnswerIndex index) const { return source_->at(index); }
    std::optional<AnswerIndex> indexOf(const Answer& answer) const;
    const Source* source() const { return source_.get(); }

private:
    std::shared_ptr<const Source> source_;
    int cost_ = endlessCost;
};

/// Of the best answers. Each is 0 if it was not counted.
struct Count {
    std::uint64_t total = 0;
    std::uint64_t classes = 0; ///< Under the puzzle's symmetries.

    auto operator<=>(const Count&) const = default;
};

/// What no answer can show, and only a search can.
struct Facts {
    int bound = 0;       ///< No answer costs less. It is endlessCost if there is none.
    bool isOver = false; ///< The search ran to its end, so the bound and the count are exact.
    Count count{};
    Checkpoint checkpoint{}; ///< Where it goes on from. After the end, it may hold the list.
    Headway headway{};       ///< The checkpoint's.

    /// Does nothing without headway, which is how the library tells of a fault.
    void setCheckpoint(Checkpoint bytes, const std::optional<Headway>& itsHeadway);
    bool operator==(const Facts&) const = default;
};

/// All that is known of one puzzle.
struct Result {
    Answers answers{};  ///< Each has been checked, wherever it came from.
    Facts proved{};     ///< By a search on this computer.
    Facts claimed{};    ///< By a file, or by a search that went on from a file's checkpoint.
    double seconds = 0; ///< Spent searching here.

    /// Whether a file says more than is proved.
    bool restsOnFile() const;
    /// The most that is said, by either.
    const Facts& believed() const { return restsOnFile() ? claimed : proved; }
    /// Whether a search would go on from where an earlier one stopped.
    bool canContinue() const;
};

/// A result never changes once shared, so any thread may read it.
using ResultPtr = std::shared_ptr<const Result>;

/// As much of a result as a file keeps. Its reader checks the answers.
struct Saved {
    std::vector<Answer> answers{}; ///< In order, and up to maxSavedAnswers.
    Facts claim{};
    int shown = 0; ///< The one that playback is on.

    bool operator==(const Saved&) const = default;
};

/// All that two results for one puzzle know, without whatever an answer contradicts.
Result merged(Result known, Result fresh);
/// With this answer in its list, if it is as good as those there.
Result including(Result result, const Answer& answer);
/// Whether a file that holds the earlier result would gain by holding this one.
bool addsTo(const Result& result, const Result& earlier);
/// With a stretch of the list that has this answer.
Saved toSaved(const Result& result, AnswerIndex shown);
Result restored(const Saved& saved);

/// What a search is doing now.
struct Activity {
    QString text{};                              ///< As in "Ruling out 12 queens."
    std::optional<Deadline::Seconds> timeLeft{}; ///< A guess, for that part alone.
};

/// A search's order: where it starts, and where it sends its news, from any thread.
struct Search {
    static constexpr std::chrono::seconds checkpointInterval{10};

    /// Goes on from what is known, and sorts each finding into what is proved or only claimed.
    Search(const Result& known, Deadline limit, const std::function<void(const Result&)>& onFound,
           std::function<void(const Activity&)> onActivity);

    std::optional<Answer> best;
    Facts from; ///< To be taken as true.
    Deadline deadline;
    std::function<void(Answers, Facts)> learn;
    std::function<void(const Activity&)> report;
};

} // namespace gridwright::games
