#include "queens/symmetry_group.h"

#include <algorithm>

namespace gridwright::queens {

SymmetryGroup::SymmetryGroup(const Problem& problem) {
    for (const Symmetry symmetry : problem.symmetries) {
        auto& images = images_.emplace_back();
        for (int row = 0; row < problem.size.rows; ++row) {
            for (int column = 0; column < problem.size.columns; ++column) {
                const Square from = problem.turned({row, column});
                images[from.row][from.column] =
                    problem.turned(transformed({row, column}, symmetry, problem.size));
            }
        }
    }
}

void SymmetryGroup::image(int symmetry, std::span<const Square> queens, Placement& result) const {
    result.clear();
    for (const Square queen : queens)
        result.push_back(image(symmetry, queen));
    std::ranges::sort(result);
}

Placement SymmetryGroup::leastImage(const Placement& placement, SymmetrySet symmetries) const {
    Placement least;
    Placement other;
    for (const int symmetry : BitsOf(symmetries)) {
        image(symmetry, placement, other);
        if (least.empty() || other < least)
            least = other;
    }
    return least;
}

int SymmetryGroup::fixersIfLeast(std::span<const Square> queens, SymmetrySet subgroup,
                                 Placement& scratch) const {
    int fixers = 1;
    for (const int symmetry : BitsOf(subgroup & ~bit(0))) {
        // The image's first queen nearly always decides, and finding it needs no sort.
        bool tied = false;
        for (const Square queen : queens) {
            if (image(symmetry, queen) < queens.front())
                return 0;
            tied = tied || image(symmetry, queen) == queens.front();
        }
        if (!tied)
            continue;
        image(symmetry, queens, scratch);
        if (std::ranges::lexicographical_compare(scratch, queens))
            return 0;
        fixers += std::ranges::equal(scratch, queens) ? 1 : 0;
    }
    return fixers;
}

} // namespace gridwright::queens
