#include "games/puzzle_id.h"
#include "games/turrets/turrets_game.h"

#include <limits>

namespace gridwright::games {

namespace {

/// The random full panel of version 1.0. It is a search of its own, and must never be tuned: its
/// order of trying squares is what an ID means.
class ClassicPanel {
public:
    ClassicPanel(int side, std::uint64_t seed) : side_(side), engine_(seed) {}

    /// Each attempt has twice the nodes of the last. Every classic size has a full panel.
    std::vector<Square> find() {
        for (std::uint64_t budget = 512;; budget *= 2) {
            nodesLeft_ = budget;
            placed_.clear();
            if (extend() == Outcome::Proved)
                break;
        }
        std::ranges::sort(placed_);
        return placed_;
    }

private:
    bool isFree(Square square) const {
        return std::ranges::none_of(placed_, [square](Square turret) {
            const int down = std::abs(turret.row - square.row);
            const int across = std::abs(turret.column - square.column);
            return down == 0 || across == 0 || down == across;
        });
    }

    /// The free squares of the first empty row, or else column, that has the fewest.
    std::vector<Square> tightestLine() const {
        std::optional<std::vector<Square>> tightest;
        for (const auto along : {&Square::row, &Square::column}) {
            for (int line = 0; line < side_; ++line) {
                if (std::ranges::count(placed_, line, along) > 0)
                    continue;
                std::vector<Square> free;
                for (int place = 0; place < side_; ++place) {
                    Square square{place, place};
                    square.*along = line;
                    if (isFree(square))
                        free.push_back(square);
                }
                if (!tightest || free.size() < tightest->size())
                    tightest = free;
            }
        }
        return tightest.value_or(std::vector<Square>());
    }

    Outcome extend() {
        if (std::ssize(placed_) == side_)
            return Outcome::Proved;
        if (--nodesLeft_ == 0)
            return Outcome::Stopped;
        for (std::vector<Square> line = tightestLine(); !line.empty();) {
            const auto drawn = line.begin() + static_cast<int>(engine_() % line.size());
            placed_.push_back(*drawn);
            line.erase(drawn);
            if (const Outcome outcome = extend(); outcome != Outcome::Impossible)
                return outcome;
            placed_.pop_back();
        }
        return Outcome::Impossible;
    }

    int side_;
    std::mt19937_64 engine_;
    std::uint64_t nodesLeft_ = 0;
    std::vector<Square> placed_;
};

} // namespace

std::optional<TurretsState> TurretsGame::generateClassic(const PuzzleId& id,
                                                         const Deadline& /*deadline*/) {
    SeededRandom random(id);
    std::vector<Square> candidates =
        ClassicPanel(id.size, random.below(std::numeric_limits<std::uint64_t>::max())).find();
    const std::array fixedPercent{65, 45, 25};
    turrets::Panel panel(id.size);
    for (int left = id.size * fixedPercent.at(static_cast<int>(id.level)) / 100; left > 0; --left)
        panel.place(random.draw(candidates));
    return TurretsState{{panel}};
}

} // namespace gridwright::games
