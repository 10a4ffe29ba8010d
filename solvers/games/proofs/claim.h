#pragma once

#include <gridwright/board.h>

#include <optional>
#include <string>
#include <vector>

namespace gridwright::games::proofs {

/// A puzzle as a proof states it. The lists are in order and without repeats.
struct Givens {
    std::string key;
    BoardSize size;
    std::vector<Square> black{};
    std::vector<Square> pinned{};
    std::vector<Square> forbidden{};
    bool independent = false;

    bool operator==(const Givens&) const = default;
};

/// What a proof shows.
struct Claim {
    Givens givens;
    /// No answer has fewer moves or pieces, counting the pinned ones. Empty: there is no answer.
    std::optional<int> needed{};

    bool operator==(const Claim&) const = default;
};

} // namespace gridwright::games::proofs
