#include "formats/proofs/proof_rules.h"

#include <algorithm>

namespace gridwright::formats {

namespace {

using games::proofs::Givens;

std::string nameAt(int row, int column) {
    return std::to_string(row) + ':' + std::to_string(column);
}

bool areInLine(Square a, Square b) {
    return a.row == b.row || a.column == b.column || a.row + a.column == b.row + b.column ||
           a.row - a.column == b.row - b.column;
}

void describeFlip(ProofRules& rules, const Givens& givens) {
    const int n = givens.size.rows;
    const auto cornersOf = [n](int row, int column, int side) {
        const int first = row * (n + 1) + column;
        const int below = first + side * (n + 1);
        return std::vector{first, first + side, below, below + side};
    };
    rules.toggles = true;
    for (int point = 0; point < (n + 1) * (n + 1); ++point)
        rules.items[rules.addItem(nameAt(point / (n + 1), point % (n + 1)))].wantingAtFirst = false;
    for (const auto [row, column] : givens.black)
        for (const int point : cornersOf(row, column, 1))
            rules.items[point].wantingAtFirst ^= true;
    for (int side = 1; side <= n; ++side)
        for (int row = 0; row + side <= n; ++row)
            for (int column = 0; column + side <= n; ++column)
                rules.addChoice(nameAt(row, column) + ':' + std::to_string(side),
                                {{row, column},
                                 {row + side - 1, column + side - 1},
                                 cornersOf(row, column, side)});
}

void describeQueens(ProofRules& rules, const Givens& givens) {
    const auto [rows, columns] = givens.size;
    rules.exclusive = givens.independent;
    for (int index = 0; index < rows * columns; ++index)
        rules.addItem(nameAt(index / columns, index % columns));
    for (int index = 0; index < rows * columns; ++index) {
        const Square square{index / columns, index % columns};
        ProofRules::Choice queen{square, square};
        for (int other = 0; other < rows * columns; ++other)
            if (areInLine(square, {other / columns, other % columns}))
                queen.served.push_back(other);
        rules.addChoice(nameAt(square.row, square.column), std::move(queen));
    }
}

void describeTurrets(ProofRules& rules, const Givens& givens) {
    const int n = givens.size.rows;
    rules.exclusive = true;
    for (int line = 0; line < n; ++line) {
        rules.addItem(std::to_string(line) + ":*");
        rules.addItem("*:" + std::to_string(line));
    }
    for (int row = 0; row < n; ++row)
        for (int column = 0; column < n; ++column)
            rules.addChoice(nameAt(row, column),
                            {{row, column}, {row, column}, {2 * row, 2 * column + 1}});
}

std::optional<int> lookUp(const std::unordered_map<std::string, int>& names,
                          std::string_view name) {
    const auto found = names.find(std::string(name));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

const ProofPuzzle* proofPuzzleNamed(std::string_view key) {
    static const std::vector<ProofPuzzle> puzzles{
        {"flip", 64, true, {"black"}, describeFlip},
        {"turrets", 100, true, {"pinned", "forbidden"}, describeTurrets},
        {"queens", 32, false, {"pinned", "forbidden", "independent"}, describeQueens},
    };
    const auto found = std::ranges::find(puzzles, key, &ProofPuzzle::key);
    return found == puzzles.end() ? nullptr : &*found;
}

ProofRules::ProofRules(const Givens& givens) {
    proofPuzzleNamed(givens.key)->describe(*this, givens);
}

int ProofRules::addItem(const std::string& name) {
    items.emplace_back();
    return itemNames_[name] = static_cast<int>(items.size()) - 1;
}

void ProofRules::addChoice(const std::string& name, Choice choice) {
    const int index = choiceNames_[name] = static_cast<int>(choices.size());
    for (const int item : choice.served)
        items[item].servers.push_back(index);
    choices.push_back(std::move(choice));
}

std::optional<int> ProofRules::itemNamed(std::string_view name) const {
    return lookUp(itemNames_, name);
}

std::optional<int> ProofRules::choiceNamed(std::string_view name) const {
    return lookUp(choiceNames_, name);
}

int ProofRules::pieceOn(Square square) const {
    return choiceNames_.at(nameAt(square.row, square.column));
}

bool ProofRules::clash(int a, int b) const {
    return exclusive && a != b && areInLine(choices[a].first, choices[b].first);
}

} // namespace gridwright::formats
