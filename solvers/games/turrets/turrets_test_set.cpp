#include "games/puzzle_id.h"
#include "games/turrets/turrets_game.h"

#include <algorithm>
#include <set>

namespace gridwright::games {

namespace {

/// The search for a symmetric panel is a plain one, and slow past this.
constexpr int largestSymmetricSide = 20;
constexpr int mostTestPanels = 20;

/// Makes random full panels that a turn leaves as they are.
class PanelMaker {
public:
    explicit PanelMaker(std::uint64_t seed) : random_(seed) {}

    /// A side that has no panel with this turn gets one with the next smaller group.
    turrets::Panel make(int side, Symmetry turn) {
        if (turn == Symmetry::Rotate90 && side % 4 > 1)
            turn = Symmetry::Rotate180;
        if (turn == Symmetry::Identity || side > largestSymmetricSide)
            return *turrets::complete(turrets::Panel(side), {.threads = 1}, random_.below(1 << 30))
                        .panel;
        const std::optional<turrets::Panel> panel = filled(turrets::Panel(side), turn);
        return panel ? *panel : make(side, Symmetry::Rotate180);
    }

    SeededRandom& random() { return random_; }

private:
    /// With a turret on each square that the turn takes this one to, if they all fit.
    static std::optional<turrets::Panel> withOrbit(turrets::Panel panel, Square first,
                                                   Symmetry turn) {
        Square square = first;
        do {
            if (panel.column(square.row))
                return std::nullopt;
            panel.place(square);
            square = transformed(square, turn, {panel.side(), panel.side()});
        } while (square != first);
        return turrets::clashes(panel).empty() ? std::optional(panel) : std::nullopt;
    }

    std::optional<turrets::Panel> filled(const turrets::Panel& panel, Symmetry turn) {
        // From the middle out, since an odd panel's centre is forced.
        const int side = panel.side();
        int row = side / 2;
        while (row < side && panel.column(row))
            ++row;
        if (row == side)
            return panel;
        const int start = random_.below(side);
        for (int offset = 0; offset < side; ++offset)
            if (const auto more = withOrbit(panel, {row, (start + offset) % side}, turn))
                if (auto full = filled(*more, turn))
                    return full;
        return std::nullopt;
    }

    SeededRandom random_;
};

std::vector<TurretsState> edgePanels(PanelMaker& maker, SizeRange sides) {
    using enum Symmetry;
    const turrets::Panel twice = maker.make(7, Identity);
    const auto [small, large] = sides;
    std::vector<TurretsState> all{
        {{maker.make(small, Rotate90)}},                        // The smallest, with two images.
        {{maker.make(large, Identity)}},                        // The largest.
        {{maker.make(6, Rotate180)}},                           // Four images.
        {{maker.make(10, Identity), maker.make(11, Identity)}}, // The first column of two digits.
        {{maker.make(large, Rotate90),
          maker.make(std::min(small + 1, large), Rotate90)}},    // A small one after a large one.
        {{maker.make(13, Rotate90), maker.make(19, Rotate180)}}, // Turrets on the centre.
        {{twice, twice}},
    };
    std::erase_if(all, [&](const TurretsState& edge) {
        return !std::ranges::all_of(
            edge.panels, [&](const turrets::Panel& panel) { return sides.contains(panel.side()); });
    });
    return all;
}

} // namespace

std::vector<TurretsState> TurretsGame::testInputs(const TestPlan& plan, const Deadline& deadline) {
    PanelMaker maker(plan.seed);
    const SizeRange sides = plan.sizes.value_or(testSizes.ofContest);
    std::vector<TurretsState> inputs = plan.someOf(edgePanels(maker, sides), maker.random());
    std::set<std::vector<std::vector<Square>>> taken;
    const auto isNew = [&](const TurretsState& input) {
        std::vector<std::vector<Square>> key;
        key.reserve(input.panels.size());
        for (const turrets::Panel& panel : input.panels)
            key.push_back(panel.turrets());
        return taken.insert(std::move(key)).second;
    };
    std::erase_if(inputs, std::not_fn(isNew));

    const int steps = plan.count - static_cast<int>(inputs.size());
    int count = 1;
    for (int step = 0; step < steps && !deadline.hasPassed(); ++step) {
        // The last third or so all reach the largest side.
        const int beyond = sides.largest + (sides.largest - sides.smallest) / 2;
        const int largest =
            std::min(ramp(sides.smallest + 1, beyond + 1, step, steps), sides.largest);
        count = std::max(count, ramp(1, mostTestPanels, step, steps));
        // Few small panels exist, so a run of repeats makes the lists longer from here on.
        constexpr int triesForEach = 20;
        for (int tries = 1;; count += tries++ % triesForEach == 0 ? 1 : 0) {
            TurretsState input{{maker.make(largest, Symmetry::Identity)}};
            while (std::ssize(input.panels) < count) {
                constexpr std::array turns{Symmetry::Identity, Symmetry::Rotate180,
                                           Symmetry::Identity, Symmetry::Rotate90};
                const int side =
                    sides.smallest + maker.random().below(largest - sides.smallest + 1);
                input.panels.push_back(maker.make(side, turns[input.panels.size() % turns.size()]));
            }
            if (isNew(input)) {
                inputs.push_back(std::move(input));
                break;
            }
        }
    }
    return inputs;
}

} // namespace gridwright::games
