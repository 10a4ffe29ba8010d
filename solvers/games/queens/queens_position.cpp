// Every uncovered square needs a queen on an open seat that sees it, and only so many queens are
// left. The rules hold for every cover with at most par queens. So when they place par queens,
// that placement is the only one, and par is the least.

#include "games/queens/queens_position.h"

#include "games/deduction.h"

namespace gridwright::games {

namespace {

constexpr int mostApartForMedium = 3;
constexpr int mostApartForHard = 5;

std::vector<SquareSet> sightsOn(BoardSize size) {
    const std::vector<Square> all = squaresAlong({{0, 0}, {size.rows - 1, size.columns - 1}});
    std::vector<SquareSet> sights(all.size(), SquareSet(size));
    for (std::size_t index = 0; index < all.size(); ++index)
        for (const Square other : all)
            if (sees(all[index], other))
                sights[index].insert(other);
    return sights;
}

/// An uncovered square, and the open seats that see it.
struct SeatNeed {
    Square square;
    SquareSet seats;
    int count = 0;
};

/// Fewest seats first. A square is left out if covering another one is sure to cover it too.
std::vector<SeatNeed> tightestNeeds(const QueensPosition& position) {
    std::vector<SeatNeed> all;
    for (const Square square : position.uncovered().squares()) {
        const SquareSet seats = position.seatsSeeing(square);
        all.push_back({square, seats, seats.size()});
    }
    std::ranges::stable_sort(all, {}, &SeatNeed::count);
    std::vector<SeatNeed> kept;
    for (const SeatNeed& need : all)
        if (std::ranges::none_of(kept,
                                 [&](const SeatNeed& it) { return need.seats.includes(it.seats); }))
            kept.push_back(need);
    return kept;
}

/// Lists the sets of needs that share no seat.
class ApartSearch {
public:
    ApartSearch(const QueensPosition& position, int wanted, Level level)
        : needs_(tightestNeeds(position)), wanted_(wanted), chosen_{level, {}, {}} {}

    void extend(std::size_t first, const SquareSet& spare) {
        if (std::ssize(chosen_.apart) == wanted_) {
            if (any.empty())
                any = chosen_.apart;
            if (!spare.empty()) {
                found.push_back(chosen_);
                found.back().ruledOut = spare.squares();
                std::ranges::sort(found.back().apart);
            }
            return;
        }
        for (std::size_t index = first; index < needs_.size() && hasBudget(); ++index) {
            const SeatNeed& need = needs_[index];
            if (!spare.includes(need.seats))
                continue;
            chosen_.apart.push_back(need.square);
            chosen_.seats += need.count;
            extend(index + 1, spare - need.seats);
            chosen_.seats -= need.count;
            chosen_.apart.pop_back();
        }
    }

    std::vector<QueensPosition::Crossing> found;
    std::vector<Square> any; ///< The first set, even if it leaves no seat to cross out.

private:
    /// Only a large hand-made board comes near these limits.
    bool hasBudget() { return ++tries_ < 1'000'000 && found.size() < 1000; }

    std::vector<SeatNeed> needs_;
    int wanted_;
    QueensPosition::Crossing chosen_;
    int tries_ = 0;
};

} // namespace

QueensPosition::QueensPosition(const QueensState& state, int par)
    : columns_(state.puzzle.size.columns), independent_(state.puzzle.independent), left_(par),
      sights_(std::make_shared<std::vector<SquareSet>>(sightsOn(state.puzzle.size))),
      open_(state.puzzle.size), uncovered_(state.puzzle.size) {
    for (const Square square : queens::uncovered(state.puzzle.size, {}))
        uncovered_.insert(square);
    open_ = uncovered_;
    ruleOut(state.puzzle.forbidden);
    ruleOut(state.marks);
    for (const Square queen : state.puzzle.pinned)
        place(queen);
    for (const Square queen : state.played)
        place(queen);
}

void QueensPosition::place(Square queen) {
    --left_;
    uncovered_ -= sight(queen);
    open_.erase(queen);
    if (independent_)
        open_ -= sight(queen);
}

void QueensPosition::ruleOut(const std::vector<Square>& seats) {
    for (const Square seat : seats)
        open_.erase(seat);
}

const SquareSet& QueensPosition::sight(Square square) const {
    return (*sights_)[square.row * columns_ + square.column];
}

std::vector<QueensPosition::Forced> QueensPosition::forced() const {
    std::vector<Forced> found;
    SquareSet seeingAll = open_;
    for (const Square target : uncovered_.squares()) {
        const SquareSet seats = seatsSeeing(target);
        if (seats.size() == 1)
            found.push_back({seats.squares().front(), target});
        seeingAll &= seats;
    }
    if (left_ == 1 && uncovered_.size() > 1 && seeingAll.size() == 1)
        return {{seeingAll.squares().front()}};
    return found;
}

std::vector<QueensPosition::Crossing> QueensPosition::crossings(Level level) const {
    const Level needed = left_ <= mostApartForMedium ? Level::Medium : Level::Hard;
    if (level != needed || left_ < 2 || left_ > mostApartForHard)
        return {};
    ApartSearch search(*this, left_, level);
    search.extend(0, open_);
    return std::move(search.found);
}

std::vector<Square> QueensPosition::tooManyApart() const {
    if (left_ < 0 || left_ >= mostApartForHard)
        return {};
    ApartSearch search(*this, left_ + 1, Level::Hard);
    search.extend(0, open_);
    std::ranges::sort(search.any);
    return std::move(search.any);
}

} // namespace gridwright::games
