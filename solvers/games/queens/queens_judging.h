#pragma once

#include "games/judgement.h"
#include "games/queens/seen_indices.h"

#include <gridwright/queens.h>

namespace gridwright::games {

/// Judges placements as they come, in bounded memory. The output is right if each is a least
/// placement, each follows the one before, and they are as many as the search counted.
class QueensJudge {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensJudge)

public:
    /// `known` is what a search for the puzzle's list gave, even a stopped one.
    QueensJudge(const queens::Puzzle& puzzle, queens::Result known, Labels labels,
                Judgement& judgement);

    /// The queens as they are written, on the board or not.
    void add(qint64 line, std::span<const Square> written);
    void finish();

private:
    void lookForSlips(std::span<const Square> written);
    QString likelySlip() const;
    /// Why the queens of `current_` are not on the list, if they are not.
    std::optional<Fault> faultOfPlacement() const;
    std::optional<Fault> faultOfRules() const;
    void judgePlace(qint64 line, std::optional<std::uint64_t> index);
    void judgeList();
    void addMissing(std::uint64_t first, std::uint64_t end, qint64 beforeLine);
    queens::Placement leastImage() const;
    QString nameOf(const queens::Placement& placement) const;

    const queens::Puzzle& puzzle_;
    const std::vector<Symmetry> symmetries_;
    const queens::Result known_;
    const Notation notation_;
    Judgement& judgement_;
    SeenIndices seen_;
    queens::Placement current_;
    queens::Placement previous_;
    qint64 previousLine_ = 0;
    std::uint64_t distinct_ = 0;
    bool mayCountFromOne_ = true;
    bool mayPutColumnFirst_ = true;
    bool isCountExact_ = true; ///< False once a repeat could have gone unnoticed.
};

} // namespace gridwright::games
