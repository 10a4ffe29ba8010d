#pragma once

#include "games/judgement.h"

#include <gridwright/queens.h>

namespace gridwright::games {

/// Judges placements as they come, in any order and in bounded memory. The start of the list is
/// ticked off. What is left of one too long for that is compared by its count and a sum of hashes.
class QueensJudge {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensJudge)

public:
    /// `known` is what a search for the puzzle's list gave, even a stopped one.
    QueensJudge(const queens::Puzzle& puzzle, queens::Result known, Labels labels,
                Judgement& judgement);

    /// The queens as they are written, on the board or not.
    void add(qint64 line, std::span<const Square> written);
    /// A list too long to tick off is searched for again, under this control.
    void finish(const Control& control = {});

private:
    void lookForSlips(std::span<const Square> written);
    QString likelySlip() const;
    /// Why the queens of `current_` are not on the list, if they are not.
    std::optional<Fault> faultOfPlacement() const;
    std::optional<Fault> faultOfRules() const;
    void judgeList(const Control& control);
    void reportStop();
    void addMissing();
    void judgeRest(std::uint64_t length, const Control& control);
    std::size_t hashOf(std::span<const Square> placement) const;
    queens::Placement leastImage() const;
    QString nameOf(const queens::Placement& placement) const;

    const queens::Puzzle& puzzle_;
    const std::vector<Symmetry> symmetries_;
    const queens::Result known_;
    const Notation notation_;
    Judgement& judgement_;
    queens::Placement current_;
    std::vector<bool> isGiven_; ///< For each placement of the list's start.
    std::uint64_t ticked_ = 0;
    std::uint64_t restCount_ = 0;
    std::size_t restSum_ = 0;
    const std::size_t hashKey_; ///< Random, so that no output can be made to fit.
    bool mayCountFromOne_ = true;
    bool mayPutColumnFirst_ = true;
};

} // namespace gridwright::games
