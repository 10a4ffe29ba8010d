#pragma once

#include <QString>

#include <array>
#include <optional>
#include <random>
#include <vector>

namespace gridwright::games {

/// Of a rule, how hard it is to see. Of a puzzle, the hardest rule that it needs.
enum class Level { Easy, Medium, Hard };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// As in "Easy".
QString nameOf(Level level);
/// As in "easy", for the command line.
QString keyOf(Level level);

enum class Series {
    Classic,  ///< As in F8M-2718. The puzzles of version 1.0, which may have many solutions.
    Reasoned, ///< As in F8M-R2718. One solution, which the rules of its level reach.
};

/// Names a generated puzzle: its game, size, level, series and seed.
struct PuzzleId {
    static constexpr int largestSeed = 999'999'999;

    QChar letter;
    int size = 0;
    Level level = Level::Easy;
    int seed = 0;
    Series series = Series::Reasoned;

    static std::optional<PuzzleId> parse(const QString& text);
    QString text() const;

    bool operator==(const PuzzleId&) const = default;
};

/// The same at the next level, which there must be.
inline PuzzleId oneLevelUp(PuzzleId id) {
    id.level = static_cast<Level>(static_cast<int>(id.level) + 1);
    return id;
}

/// The level before, which there must be.
inline Level oneLevelDown(Level level) {
    return static_cast<Level>(static_cast<int>(level) - 1);
}

struct SizeRange {
    int smallest = 0;
    int largest = 0;

    constexpr bool contains(int size) const { return size >= smallest && size <= largest; }
    bool operator==(const SizeRange&) const = default;
};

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

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace gridwright::games
