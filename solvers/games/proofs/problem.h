#pragma once

#include "games/proofs/claim.h"

#include <cstdint>

/// Every puzzle is proved in the same terms: an answer is a set of *choices*, and each choice
/// *serves* some *items*. docs/proofs.md has the argument.
namespace gridwright::games::proofs {

using Item = int;   ///< A place in Problem::items.
using Choice = int; ///< A place in Problem::choices.

inline constexpr Choice noChoice = -1;
/// An item that is a whole row has this for its column, and a whole column for its row.
inline constexpr int wholeLine = -1;

/// A piece on a square, or with a side a move whose top left cell is that square.
struct Footprint {
    Square square;
    int side = 0;

    auto operator<=>(const Footprint&) const = default;
};

struct Mirror {
    Symmetry symmetry;
    std::vector<Choice> images;
};

struct Problem {
    Claim claim;
    std::vector<Square> items{};
    std::vector<std::uint8_t> wanting{};     ///< For each item, whether it has to be served.
    std::vector<Footprint> choices{};        ///< In order.
    std::vector<std::vector<Item>> serves{}; ///< For each choice.
    bool toggles = false;                    ///< An item served twice is as if not served.
    bool exclusive = false;                  ///< No two pieces may share a line.

    Choice choiceAt(Footprint footprint) const;
    /// The symmetries, other than Identity, that leave the givens as they are.
    std::vector<Mirror> mirrors() const;
};

bool shareLine(Square a, Square b);
std::vector<Square> inOrder(std::vector<Square> squares);

/// What a case has decided. A choice that is neither made nor open is ruled out.
struct CaseState {
    /// With the pinned pieces made, and nothing supposed.
    explicit CaseState(const Problem& problem);

    void make(const Problem& problem, Choice choice);
    void ruleOut(Choice choice) { std::erase(open, choice); }
    bool isOpen(Choice choice) const;

    std::vector<Choice> made;
    std::vector<Choice> open; ///< In order.
    std::vector<std::uint8_t> wanting;
    int left = 0;            ///< How many more choices an answer against the claim may have.
    Choice clash = noChoice; ///< A pinned piece that cannot stand where it is.
};

} // namespace gridwright::games::proofs
