// A diagonal keeps to one colour, so the crossings of the two colours are covered apart from each
// other. Each colour's covers are listed once and then paired, which costs a sum where one search
// over both would cost a product. Only a pair that the split of the queens between the colours and
// the moment filter both allow reaches the placer.

#include "queens/diagonal_search.h"

#include "common/accelerated.h"

#include <utility>

namespace gridwright::queens {

namespace {

constexpr int workPerBatch = 10;

/// Allows the diagonals that have an open square on an allowed row and column.
void allowDiagonals(Demand& demand, const Grid& open) {
    demand.allowed[Diagonals] = demand.allowed[AntiDiagonals] = 0;
    for (const int row : BitsOf(demand.allowed[Rows])) {
        const Lines lines = linesThrough(row, open[row] & demand.allowed[Columns]);
        demand.allowed[Diagonals] |= lines[Diagonals];
        demand.allowed[AntiDiagonals] |= lines[AntiDiagonals];
    }
}

} // namespace

DiagonalSearch::DiagonalSearch(Worker& worker)
    : worker_(worker), problem_(worker.problem()), queens_(worker.assignment().freeQueens),
      placer_(worker),
      shifts_(problem_.size.rows * problem_.size.columns, {MomentFilter(queens_)}) {}

void DiagonalSearch::run(const Demand& demand, Leeway leeway, const Crossings& crossings,
                         const Matching& matching, SymmetrySet subgroup) {
    demand_ = demand;
    leeway_ = leeway;
    ++run_;
    sieveIsLoaded_ = false;
    subgroup_ = subgroup;
    accelerated([&] { search(crossings, matching); });
}

/// In the colours that the squares had before the slide.
ColourSplit DiagonalSearch::splitAt(Square shift) const {
    const ColourSplit split(slid(demand_, shift, problem_.size), queens_);
    return (shift.row + shift.column) % 2 == 0 ? split : split.swapped();
}

void DiagonalSearch::search(const Crossings& crossings, const Matching& matching) {
    // A slide by two rows or columns leaves the split as it is.
    ColourSplit split = splitAt({0, 0});
    Leeway{std::min(leeway_.down, 1), std::min(leeway_.across, 1)}.forEachShift([&](Square shift) {
        if (shift != Square{0, 0})
            split.include(splitAt(shift));
    });
    split = split.withAtLeast(matching.queensNeeded(0), 0).withAtLeast(matching.queensNeeded(1), 1);
    if (!split.possible())
        return;
    if (leeway_.down + leeway_.across == 0)
        allowDiagonals(demand_, problem_.open);
    else
        demand_.allowed[Diagonals] = demand_.allowed[AntiDiagonals] = ~Mask{0};

    // The colour with less slack is the likelier to have no cover at all.
    const auto slack = [&](int colour) { return 2 * split.most(colour) - matching.size(colour); };
    const int first = slack(0) <= slack(1) ? 0 : 1;
    const int second = 1 - first;
    const Seats seats(demand_, leeway_, matching.crossedDiagonals());
    firstLister_.start(first, split.most(first), demand_.allowed, crossings, matching);
    while (!firstLister_.finished() && worker_.spend(workPerBatch)) {
        if (!firstCovers_.take(firstLister_.nextBatch(), seats, split.most(first)))
            continue;
        const ColourSplit rest = split.withAtLeast(firstCovers_.fewest, first);
        secondLister_.start(second, rest.most(second), demand_.allowed, crossings, matching);
        while (!secondLister_.finished() && worker_.spend(workPerBatch))
            if (secondCovers_.take(secondLister_.nextBatch(), seats, rest.most(second)))
                join(first, rest);
    }
}

bool DiagonalSearch::Batch::take(std::span<const Cover> listed, const Seats& seats, int most) {
    covers.clear();
    fewest = most;
    for (const Cover& cover : listed) {
        const int queens = seats.queensNeeded(cover);
        if (queens <= most)
            covers.push_back({cover, Moments::of(cover.diagonals, cover.antiDiagonals), queens});
        fewest = std::min(fewest, queens);
    }
    return !covers.empty();
}

void DiagonalSearch::loadSieve() {
    sieveIsLoaded_ = true;
    sieve_.clear();
    if (!hasFewGoals(demand_, queens_))
        return;
    const auto list = [&](Direction direction, Square shift, std::vector<Sums>& sums) {
        listSums(slid(demand_, shift, problem_.size), direction, queens_, sums);
        for (Sums& each : sums)
            each = each.lowered(shift.row + shift.column, queens_);
    };
    for (int across = 0; across <= leeway_.across; ++across)
        list(Columns, {0, across}, columnSums_[across]);
    for (int down = 0; down <= leeway_.down; ++down) {
        list(Rows, {down, 0}, rowSums_);
        for (int across = 0; across <= leeway_.across; ++across)
            for (const Sums rows : rowSums_)
                for (const Sums columns : columnSums_[across])
                    sieve_.add(Moments::impliedBy(rows, columns, queens_), {down, across});
    }
}

void DiagonalSearch::join(int firstColour, ColourSplit split) {
    if (!sieveIsLoaded_)
        loadSieve();
    // Those that need the fewest queens go first. Most need more, and few covers have room for
    // them.
    std::vector<Measured>& partners = secondCovers_.covers;
    const int fewest = secondCovers_.fewest;
    const auto frugalEnd =
        std::partition(partners.begin(), partners.end(),
                       [&](const Measured& partner) { return partner.queens == fewest; });
    hopeful_.resize(std::max(hopeful_.size(), partners.size()));
    split = split.withAtLeast(fewest, 1 - firstColour);
    for (const Measured& first : firstCovers_.covers) {
        const ColourSplit rest = split.withAtLeast(first.queens, firstColour);
        if (!rest.possible())
            continue;
        const int most = rest.most(1 - firstColour);
        const std::span<const Measured> fitting(partners.begin(),
                                                most == fewest ? frugalEnd : partners.end());
        if (!worker_.spend(1 + static_cast<int>(fitting.size()) / 4))
            return;
        const int unsieved = sieve_.empty() ? queens_ : 0;
        const int spareDown = queens_ + unsieved - std::popcount(first.cover.diagonals);
        const int spareUp = queens_ + unsieved - std::popcount(first.cover.antiDiagonals);
        std::size_t count = 0;
        for (const Measured& second : fitting) {
            hopeful_[count] = &second;
            count += (second.queens <= most ? 1 : 0) &
                     sieve_.mightMeet(first.moments + second.moments,
                                      spareDown - std::popcount(second.cover.diagonals),
                                      spareUp - std::popcount(second.cover.antiDiagonals));
        }
        for (const Measured* second : std::span(hopeful_).first(count))
            tryBoth(first, *second);
    }
}

void DiagonalSearch::tryBoth(const Measured& first, const Measured& second) {
    const Cover both{first.cover.diagonals | second.cover.diagonals,
                     first.cover.antiDiagonals | second.cover.antiDiagonals,
                     first.cover.emptyDiagonals | second.cover.emptyDiagonals};
    const auto tryThere = [&](Square shift) { tryAt(shift, both); };
    if (sieve_.empty())
        leeway_.forEachShift(tryThere);
    else
        sieve_.forEachPosition(first.moments + second.moments,
                               queens_ - std::popcount(both.diagonals),
                               queens_ - std::popcount(both.antiDiagonals), tryThere);
}

void DiagonalSearch::tryAt(Square shift, const Cover& both) {
    Shifted& position = shifts_[shift.row * problem_.size.columns + shift.column];
    if (std::exchange(position.run, run_) != run_) {
        position.demand = slid(demand_, shift, problem_.size);
        allowDiagonals(position.demand, problem_.open);
        position.filter.aimAt(position.demand);
    }
    Demand demand = position.demand;
    demand.required[Diagonals] = shifted(both.diagonals, Diagonals, shift);
    demand.required[AntiDiagonals] = shifted(both.antiDiagonals, AntiDiagonals, shift);
    demand.allowed[Diagonals] &= ~shifted(both.emptyDiagonals, Diagonals, shift);
    const Mask outOfReach = (demand.required[Diagonals] & ~demand.allowed[Diagonals]) |
                            (demand.required[AntiDiagonals] & ~demand.allowed[AntiDiagonals]);
    if (outOfReach == 0 && worker_.spend() && position.filter.narrow(demand))
        placer_.placeRest({}, demand, problem_.open, subgroup_);
}

} // namespace gridwright::queens
