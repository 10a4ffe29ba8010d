#pragma once

#include <QString>

#include <optional>
#include <random>

namespace gridwright::ui {

enum class Difficulty { Easy, Medium, Hard };

/// Names a generated puzzle, as in F8M-2718: the puzzle, the size, the difficulty and a seed.
struct PuzzleId {
    QChar letter;
    int size = 0;
    Difficulty difficulty = Difficulty::Easy;
    int seed = 0;

    static std::optional<PuzzleId> parse(const QString& text);
    QString text() const;
};

/// The dice for one ID. The standard fixes this engine's output but not its distributions', so
/// the same ID gives the same throws on any machine only without them.
class Dice {
public:
    explicit Dice(const PuzzleId& id);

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

} // namespace gridwright::ui
