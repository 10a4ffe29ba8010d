// A tabu search: each step makes the best move of one queen, even if it is for the worse, and a
// square that was just left stays closed for a while. The best placements of large boards often
// keep to every second row and column, so most runs keep to one such quarter of the board.

#include "games/queens/closest_walk.h"

#include <limits>

namespace gridwright::games::closest {

namespace {
constexpr std::int64_t occupied = std::numeric_limits<std::int64_t>::max();
constexpr int stepsWithoutGain = 2000;
} // namespace

void Walk::run(int steps) {
    for (const std::int64_t end = step_ + steps; step_ < end && records_.best() > 0; ++step_) {
        if (step_ >= restartAt_)
            restart();
        else
            step();
    }
}

void Walk::restart() {
    const int quarter = runs_++ % 5 - 1;
    seats_ = start_.open;
    if (quarter >= 0)
        std::erase_if(seats_, [quarter](Square seat) {
            return seat.row % 2 * 2 + seat.column % 2 != quarter;
        });
    freeFrom_.assign(seats_.size(), 0);
    queens_.clear();
    bestOfRun_ = Records::none + 1;

    Bare bare = start_.bare;
    while (std::ssize(queens_) < start_.freeQueens) {
        Choice best;
        consider(bare, queens_.size(), best);
        if (best.ties == 0)
            return; // No seat is left, so the next step starts another run.
        queens_.push_back(best.seat);
        freeFrom_[best.seat] = occupied;
        bare = bare.with(seats_[best.seat]);
    }
    record(Gains(bare).bareCount());
}

void Walk::step() {
    // What the queens before and after each one leave, so that lifting one costs a single pass.
    std::vector<Bare> after(queens_.size() + 1, start_.bare);
    for (std::size_t queen = queens_.size(); queen > 0; --queen)
        after[queen - 1] = after[queen].with(seats_[queens_[queen - 1]]);
    Bare before = start_.bare;
    Choice best;
    for (std::size_t queen = 0; queen < queens_.size(); ++queen) {
        consider(before.commonWith(after[queen + 1]), queen, best);
        before = before.with(seats_[queens_[queen]]);
    }
    if (best.ties == 0) {
        restartAt_ = step_;
        return;
    }
    constexpr int shortestTabu = 3;
    constexpr int tabuSpread = 8;
    freeFrom_[queens_[best.queen]] = step_ + shortestTabu + random_.below(tabuSpread);
    freeFrom_[best.seat] = occupied;
    queens_[best.queen] = best.seat;
    record(best.uncovered);
}

void Walk::consider(const Bare& bare, std::size_t queen, Choice& best) {
    const Gains gains(bare);
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        const int uncovered = gains.bareCount() - gains.of(seats_[seat]);
        if (uncovered > best.uncovered || freeFrom_[seat] > step_ ||
            (start_.independent && !bare.has(seats_[seat])))
            continue;
        const int ties = uncovered == best.uncovered ? best.ties + 1 : 1;
        if (random_.below(ties) == 0)
            best = {queen, seat, uncovered};
        best.ties = ties;
    }
}

void Walk::record(int uncovered) {
    if (uncovered < bestOfRun_) {
        bestOfRun_ = uncovered;
        restartAt_ = step_ + stepsWithoutGain;
    }
    if (uncovered > records_.best())
        return;
    queens::Placement placement = start_.pinned;
    for (const std::size_t seat : queens_)
        placement.push_back(seats_[seat]);
    records_.offer(uncovered, records_.imagesOf(placement), false);
}

} // namespace gridwright::games::closest
