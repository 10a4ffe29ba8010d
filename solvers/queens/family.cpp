// A queen in every row covers the board, wherever in its row each one stands. So when the free
// queens are as many as the unpinned rows, every choice of one open square from each of those rows
// is a placement, and their number is a product. So is the number that begin with any given
// queens: each row still unused chooses among its squares that come later. That gives a member's
// rank, and the member of a rank, in either orientation of the board.

#include "queens/family.h"

#include <algorithm>

namespace gridwright::queens {

/// Passes over the options in order, taking or skipping each.
class Family::Sweep {
public:
    explicit Sweep(const Family& family) : taken_(family.slots_.size()) {
        for (const std::vector<Square>& slot : family.slots_)
            left_.push_back(slot.size());
    }

    /// The members that agree with the sweep so far, and take this option.
    std::uint64_t membersTaking(const Option& option) const {
        std::uint64_t members = taken_[option.slot] ? 0 : 1;
        for (int slot = 0; slot < std::ssize(left_) && members != 0; ++slot)
            if (slot != option.slot && !taken_[slot])
                members *= left_[slot];
        return members;
    }
    void take(const Option& option) { taken_[option.slot] = true; }
    void skip(const Option& option) { --left_[option.slot]; }

private:
    std::vector<bool> taken_;
    std::vector<std::uint64_t> left_;
};

/// Visits the members in order, depth first.
class Family::Walk {
public:
    Walk(const Family& family, std::span<const Square> first, const RunVisitor& visit)
        : family_(family), first_(first), visit_(visit), queens_(family.slots_.size()),
          taken_(family.slots_.size()) {}

    bool extend(std::size_t depth, std::size_t from) {
        for (std::size_t index = from; index < family_.options_.size(); ++index) {
            const Option& option = family_.options_[index];
            if (taken_[option.slot] != 0)
                continue;
            if (depth + 1 == queens_.size())
                return finish(option);
            if (first_.empty() || option.square >= first_[depth]) {
                if (!first_.empty() && option.square > first_[depth])
                    first_ = {};
                queens_[depth] = option.square;
                taken_[option.slot] = 1;
                if (!extend(depth + 1, index + 1))
                    return false;
                taken_[option.slot] = 0;
                first_ = {};
            }
            // To skip a slot's last square would leave it without a queen.
            if (option.square == family_.slots_[option.slot].back())
                break;
        }
        return true;
    }

private:
    bool finish(const Option& option) {
        const std::vector<Square>& slot = family_.slots_[option.slot];
        const Square from = first_.empty() ? option.square : std::max(option.square, first_.back());
        return visit_(queens_, {std::ranges::lower_bound(slot, from), slot.end()});
    }

    const Family& family_;
    std::span<const Square> first_; ///< Empty once the walk has passed it.
    const RunVisitor& visit_;
    Placement queens_;
    std::vector<char> taken_;
};

bool Family::exists(const Problem& problem, int freeQueens) {
    // On a square board, a quarter turn takes the members out of the family.
    const bool symmetric =
        problem.size.rows < problem.size.columns || problem.symmetries.size() == 1;
    if (problem.independent || !symmetric || freeQueens != std::popcount(problem.unpinnedRows()))
        return false;
    for (const int row : BitsOf(problem.unpinnedRows()))
        if (problem.open[row] == 0)
            return false;
    return freeQueens > 0;
}

Family::Family(const Problem& problem) {
    for (const Square pin : problem.pins)
        slots_.push_back({problem.turned(pin)});
    for (const int row : BitsOf(problem.unpinnedRows())) {
        std::vector<Square>& slot = slots_.emplace_back();
        for (const int column : BitsOf(problem.open[row]))
            slot.push_back(problem.turned({row, column}));
        size_ = checkedProduct(size_, slot.size());
    }
    for (int slot = 0; slot < std::ssize(slots_); ++slot)
        for (const Square square : slots_[slot])
            options_.push_back({square, slot});
    std::ranges::sort(options_, {}, &Option::square);
}

// Burnside's lemma: the classes are as many as the members that a symmetry fixes, on average.
// Each symmetry here is its own inverse, so it either keeps a slot or swaps it with another.
std::uint64_t Family::classes(const SymmetryGroup& group) const {
    std::uint64_t fixedByOthers = 0;
    for (int symmetry = 1; symmetry < group.order(); ++symmetry) {
        const auto isFixed = [&](Square square) { return group.image(symmetry, square) == square; };
        std::uint64_t fixed = 1;
        for (const std::vector<Square>& slot : slots_) {
            // A slot is a line, so its image begins at the image of one of its ends.
            const Square imageStart =
                std::min(group.image(symmetry, slot.front()), group.image(symmetry, slot.back()));
            if (imageStart == slot.front())
                fixed *= std::ranges::count_if(slot, isFixed);
            else if (slot.front() < imageStart)
                fixed *= slot.size();
        }
        fixedByOthers = checkedSum(fixedByOthers, fixed);
    }
    return checkedSum(size_, fixedByOthers) / group.order();
}

Placement Family::at(std::uint64_t index) const {
    Placement queens;
    Sweep sweep(*this);
    for (const Option& option : options_) {
        const std::uint64_t members = sweep.membersTaking(option);
        if (index < members) {
            sweep.take(option);
            queens.push_back(option.square);
        } else {
            sweep.skip(option);
            index -= members;
        }
    }
    return queens;
}

std::uint64_t Family::countBefore(std::span<const Square> queens) const {
    std::uint64_t before = 0;
    Sweep sweep(*this);
    for (const Option& option : options_) {
        if (queens.empty() || option.square > queens.front())
            break;
        const std::uint64_t members = sweep.membersTaking(option);
        if (option.square < queens.front()) {
            sweep.skip(option);
            before += members;
        } else if (members == 0) {
            break;
        } else {
            sweep.take(option);
            queens = queens.subspan(1);
        }
    }
    return before;
}

bool Family::contains(std::span<const Square> queens) const {
    const std::uint64_t index = countBefore(queens);
    return index < size_ && std::ranges::equal(at(index), queens);
}

void Family::forEachRunFrom(std::span<const Square> first, const RunVisitor& visit) const {
    Walk(*this, first, visit).extend(0, 0);
}

void Family::addUsage(BoardSize size, std::vector<std::uint64_t>& usage) const {
    for (const Option& option : options_)
        usage[option.square.row * size.columns + option.square.column] +=
            size_ / slots_[option.slot].size();
}

} // namespace gridwright::queens
