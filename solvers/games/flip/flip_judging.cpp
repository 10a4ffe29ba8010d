#include "games/flip/flip_judging.h"

#include "games/play.h"

namespace gridwright::games {

namespace {

std::vector<Square> differingCells(const flip::Picture& made, const flip::Picture& target,
                                   Symmetry symmetry = Symmetry::Identity) {
    const int side = target.side();
    std::vector<Square> cells;
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            if (made.isBlack(transformed({row, column}, symmetry, {side, side})) !=
                target.isBlack({row, column}))
                cells.push_back({row, column});
    return cells;
}

/// Stops once `count` moves are proved necessary, or a moment after fewer are found.
flip::Result searchForFewer(const flip::Picture& picture, int count, const Deadline& deadline) {
    const Deadline moment = deadline.within(std::chrono::seconds(1));
    const auto isEnough = [&](const Progress& progress) {
        return progress.lowerBound >= count ||
               (progress.best.value_or(count) < count && moment.hasPassed());
    };
    return searchUntil(isEnough, deadline.control(),
                       [&](const Control& control) { return flip::solve(picture, control); });
}

} // namespace

FlipJudge::FlipJudge(const flip::Picture& target, const Terms& terms, Judgement& judgement)
    : target_(target), terms_(terms), judgement_(judgement), made_(target.side()),
      madeFromZero_(made_) {}

void FlipJudge::add(qint64 line, flip::Move move, const QString& written) {
    ++count_;
    const flip::Move shifted{{move.corner.row + 1, move.corner.column + 1}, move.side};
    if (madeFromZero_ && madeFromZero_->fits(shifted))
        madeFromZero_->apply(shifted);
    else
        madeFromZero_.reset();

    if (!made_.fits(move)) {
        const QString text =
            (move.side < 1 ? tr("Move %1, \"%2\", has a side of less than 1.").arg(count_)
                           : tr("Move %2, \"%3\", leaves the grid, which runs from 1 to %1.")
                                 .arg(target_.side())
                                 .arg(count_))
                .arg(written);
        judgement_.add({QLatin1StringView("off-board"), line, text});
        return;
    }
    made_.apply(move);
    if (std::ssize(shown_) < flip::maxSide * flip::maxSide)
        shown_.push_back({move.corner, move.side});
}

void FlipJudge::finish() {
    if (!judgement_.faults().empty())
        judgement_.setSummary(likelySlip());
    else if (made_ != target_)
        faultCells();
    else
        judgeLength();
}

void FlipJudge::faultCells() {
    const std::vector<Square> cells = differingCells(made_, target_);
    const Notation notation{{target_.side(), target_.side()}, 1, terms_.labels};
    judgement_.add({.kind = QLatin1StringView("wrong-cells"),
                    .text = tr("The moves leave %n cell(s) wrong: %1.", nullptr,
                               static_cast<int>(cells.size()))
                                .arg(Judgement::list(cells, notation)),
                    .given = shown_,
                    .squares = cells});
    judgement_.setSummary(likelySlip());
}

void FlipJudge::judgeLength() {
    const flip::Result best = searchForFewer(target_, count_, terms_.deadline);
    const int found = static_cast<int>(best.moves.size());
    if (found < count_) {
        Fault fault{.kind = QLatin1StringView("too-long"),
                    .text = (best.lowerBound == found
                                 ? tr("It takes %n move(s), and the fewest is %1.", nullptr, count_)
                                 : tr("It takes %n move(s), and %1 can do.", nullptr, count_))
                                .arg(found),
                    .given = shown_};
        for (const flip::Move move : best.moves)
            fault.wanted.push_back({move.corner, move.side});
        judgement_.add(std::move(fault));
        judgement_.setSummary(tr("The picture is made, by a longer answer than needed."));
    } else if (best.lowerBound >= count_) {
        judgement_.setProved();
        judgement_.setSummary(
            tr("The picture is made in %n move(s), and no fewer can do.", nullptr, count_));
    } else {
        judgement_.setSummary(tr("The picture is made in %n move(s), but the search was stopped "
                                 "having proved only that %1 are needed.",
                                 nullptr, count_)
                                  .arg(best.lowerBound));
    }
}

QString FlipJudge::likelySlip() const {
    if (madeFromZero_ == target_)
        return tr("The program counted rows and columns from 0, but they start at 1.");
    if (made_ != target_ && differingCells(made_, target_, Symmetry::DiagonalMirror).empty())
        return tr(
            "The program printed each move's column before its row, but the row comes first.");
    return {};
}

} // namespace gridwright::games
