#pragma once

#include "games/puzzle_id.h"

#include <random>
#include <vector>

namespace gridwright::games {

/// The random numbers of one ID or seed. The standard fixes this engine's output but not its
/// distributions', so the same ID gives the same numbers on any machine only without them.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : engine_(seed) {}
    explicit SeededRandom(const PuzzleId& id) {
        std::seed_seq seeds{id.size, static_cast<int>(id.level), id.seed};
        engine_.seed(seeds);
    }

    /// From 0 to bound - 1.
    template <typename Number>
    Number below(Number bound) {
        return static_cast<Number>(engine_() % static_cast<std::uint64_t>(bound));
    }

    /// Removes one element and returns it.
    template <typename Item>
    Item draw(std::vector<Item>& items) {
        const auto drawn = items.begin() + below(std::ssize(items));
        const Item item = *drawn;
        items.erase(drawn);
        return item;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace gridwright::games
