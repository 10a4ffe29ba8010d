// A move changes whether each of its four corners is a dot, and the picture is made when no dot is
// left. Moves commute, so any move of a solution can be made first. It must then leave no more
// dots than the other moves have corners, which says how many of its own corners are dots. The
// rules hold for every solution of at most par moves. So when they make par moves, that set is the
// only one, and par is the fewest.

#include "games/flip/flip_position.h"

#include <algorithm>

namespace gridwright::games {

namespace {

constexpr int cornersOfMove = 4;
constexpr std::size_t mostRivals = 3;

} // namespace

FlipPosition::FlipPosition(const flip::Picture& picture, std::span<const flip::Move> played,
                           int par)
    : side_(picture.side()), left_(par), isDot_((side_ + 1) * (side_ + 1)) {
    for (const Square dot : flip::oddCorners(picture)) {
        isDot_[dot.row * (side_ + 1) + dot.column] = 1;
        ++dotCount_;
    }
    for (const flip::Move move : played)
        make(move);
}

std::array<Square, 4> FlipPosition::cornersOf(flip::Move move) {
    const auto [top, left] = move.corner;
    return {{{top, left},
             {top, left + move.side},
             {top + move.side, left},
             {top + move.side, left + move.side}}};
}

void FlipPosition::make(flip::Move move) {
    --left_;
    for (const Square corner : cornersOf(move)) {
        dotCount_ += isDot(corner) ? -1 : 1;
        isDot_[corner.row * (side_ + 1) + corner.column] ^= 1;
    }
}

FlipPosition FlipPosition::after(flip::Move move) const {
    FlipPosition next = *this;
    next.make(move);
    return next;
}

int FlipPosition::dotsNeeded() const {
    const int sparePairs = (cornersOfMove * left_ - dotCount_) / 2;
    return cornersOfMove - sparePairs;
}

int FlipPosition::dotsNeededAfter(const std::vector<flip::Move>& moves) const {
    int needed = cornersOfMove;
    for (const flip::Move move : moves)
        needed = std::min(needed, after(move).dotsNeeded());
    return needed;
}

std::vector<Square> FlipPosition::dots() const {
    std::vector<Square> found;
    for (int row = 0; row <= side_; ++row)
        for (int column = 0; column <= side_; ++column)
            if (isDot({row, column}))
                found.push_back({row, column});
    return found;
}

std::vector<flip::Move> FlipPosition::movesAt(Square dot, int needed) const {
    const BoardSize points{side_ + 1, side_ + 1};
    std::vector<flip::Move> found;
    for (const Square way : {Square{1, 1}, Square{1, -1}, Square{-1, 1}, Square{-1, -1}}) {
        for (int side = 1;; ++side) {
            const Square far{dot.row + way.row * side, dot.column + way.column * side};
            if (!points.contains(far))
                break;
            const flip::Move move{{std::min(dot.row, far.row), std::min(dot.column, far.column)},
                                  side};
            if (std::ranges::count_if(cornersOf(move), [this](Square it) { return isDot(it); }) >=
                needed)
                found.push_back(move);
        }
    }
    return found;
}

std::optional<FlipPosition::Forced> FlipPosition::onlyMove() const {
    if (dotsNeeded() < leastUsefulNeed)
        return std::nullopt;
    for (const Square dot : dots())
        if (const std::vector<flip::Move> moves = movesAt(dot, dotsNeeded()); moves.size() == 1)
            return Forced{moves.front(), dot};
    return std::nullopt;
}

std::optional<Square> FlipPosition::dotStrandedBy(const std::vector<flip::Move>& rivals) const {
    const int needed = dotsNeededAfter(rivals);
    std::vector<Square> stranded = dots();
    for (const flip::Move rival : rivals) {
        const FlipPosition next = after(rival);
        std::erase_if(stranded, [&](Square dot) {
            return !next.isDot(dot) || !next.movesAt(dot, needed).empty();
        });
    }
    if (stranded.empty())
        return std::nullopt;
    return stranded.front();
}

std::optional<FlipPosition::Forced> FlipPosition::onlySafeMove(const Deadline& deadline) const {
    if (dotsNeeded() < leastUsefulNeed)
        return std::nullopt;
    std::optional<Forced> best;
    for (const Square dot : dots()) {
        const std::vector<flip::Move> moves = movesAt(dot, dotsNeeded());
        if (moves.size() < 2 || moves.size() - 1 > (best ? best->rivals.size() - 1 : mostRivals))
            continue;
        if (deadline.hasPassed())
            break;
        for (const flip::Move move : moves) {
            std::vector<flip::Move> rivals = moves;
            std::erase(rivals, move);
            if (const std::optional<Square> stranded = dotStrandedBy(rivals))
                best = Forced{move, dot, rivals, stranded};
        }
    }
    return best;
}

} // namespace gridwright::games
