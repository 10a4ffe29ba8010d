#pragma once

#include "games/proofs/claim.h"

#include <string_view>
#include <unordered_map>

namespace gridwright::formats {

/// What the format knows of a puzzle that it names.
struct ProofPuzzle {
    std::string_view key;
    int maxSide;
    bool isSquare;
    std::vector<std::string_view> givens; ///< The lines that may state its givens.
    void (*describe)(class ProofRules& rules, const games::proofs::Givens& givens);
};

const ProofPuzzle* proofPuzzleNamed(std::string_view key);

/// The rules of a puzzle as docs/proofs.md gives them. They are written out again here, so that
/// the verifier shares nothing with the search that made the proof.
class ProofRules {
public:
    struct Item {
        bool wantingAtFirst = true;
        std::vector<int> servers{};
    };
    /// It spans the squares from `first` to `last`, which are the same for a piece.
    struct Choice {
        Square first;
        Square last;
        std::vector<int> served{};
    };

    explicit ProofRules(const games::proofs::Givens& givens);

    int addItem(const std::string& name);
    void addChoice(const std::string& name, Choice choice);

    std::optional<int> itemNamed(std::string_view name) const;
    std::optional<int> choiceNamed(std::string_view name) const;
    int pieceOn(Square square) const;
    /// Whether two different choices cannot both be made.
    bool clash(int a, int b) const;

    std::vector<Item> items;
    std::vector<Choice> choices;
    bool toggles = false;
    bool exclusive = false;

private:
    std::unordered_map<std::string, int> itemNames_;
    std::unordered_map<std::string, int> choiceNames_;
};

} // namespace gridwright::formats
