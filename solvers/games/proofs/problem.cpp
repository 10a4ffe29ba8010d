#include "games/proofs/problem.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace gridwright::games::proofs {

namespace {

Footprint imageOf(Footprint footprint, Symmetry symmetry, BoardSize size) {
    const auto [row, column] = footprint.square;
    const int reach = std::max(footprint.side - 1, 0);
    const Square a = transformed(footprint.square, symmetry, size);
    const Square b = transformed({row + reach, column + reach}, symmetry, size);
    return {{std::min(a.row, b.row), std::min(a.column, b.column)}, footprint.side};
}

bool keepsGivens(Symmetry symmetry, const Givens& givens) {
    const BoardSize size = givens.size;
    const auto keeps = [&](const std::vector<Square>& squares) {
        return std::ranges::all_of(squares, [&](Square square) {
            return std::ranges::binary_search(squares, transformed(square, symmetry, size));
        });
    };
    const bool staysOnBoard =
        size.contains(transformed({0, 0}, symmetry, size)) &&
        size.contains(transformed({size.rows - 1, size.columns - 1}, symmetry, size));
    return staysOnBoard && keeps(givens.black) && keeps(givens.pinned) && keeps(givens.forbidden);
}

} // namespace

Choice Problem::choiceAt(Footprint footprint) const {
    return static_cast<Choice>(std::ranges::lower_bound(choices, footprint) - choices.begin());
}

std::vector<Mirror> Problem::mirrors() const {
    std::vector<Mirror> found;
    for (const Symmetry symmetry : allSymmetries) {
        if (symmetry == Symmetry::Identity || !keepsGivens(symmetry, claim.givens))
            continue;
        found.push_back({symmetry, {}});
        for (const Footprint footprint : choices)
            found.back().images.push_back(
                choiceAt(imageOf(footprint, symmetry, claim.givens.size)));
    }
    return found;
}

bool shareLine(Square a, Square b) {
    return a.row == b.row || a.column == b.column ||
           std::abs(a.row - b.row) == std::abs(a.column - b.column);
}

std::vector<Square> inOrder(std::vector<Square> squares) {
    std::ranges::sort(squares);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

CaseState::CaseState(const Problem& problem)
    : open(problem.choices.size()), wanting(problem.wanting) {
    const auto& [givens, needed] = problem.claim;
    left = needed ? *needed - 1 : static_cast<int>(open.size());
    std::iota(open.begin(), open.end(), 0);
    for (const Square square : givens.forbidden)
        ruleOut(problem.choiceAt({square}));
    for (const Square square : givens.pinned) {
        const Choice pin = problem.choiceAt({square});
        if (!isOpen(pin) && clash == noChoice)
            clash = pin;
        make(problem, pin);
    }
}

void CaseState::make(const Problem& problem, Choice choice) {
    made.push_back(choice);
    --left;
    for (const Item item : problem.serves[choice])
        wanting[item] = problem.toggles && wanting[item] == 0 ? 1 : 0;
    const Square square = problem.choices[choice].square;
    std::erase_if(open, [&](Choice other) {
        return other == choice ||
               (problem.exclusive && shareLine(square, problem.choices[other].square));
    });
}

bool CaseState::isOpen(Choice choice) const {
    return std::ranges::binary_search(open, choice);
}

} // namespace gridwright::games::proofs
