// A run changes a draft at a steady temperature, while the prices of its faults rise in stages
// until none is left. An odd point with two moves is by far the cheapest fault, so a new move can
// take a place before the old one leaves it. A fault that stays grows dearer, which moves it on.
// Runs grow longer and longer, so there is a good answer at any moment.
//
// The constants were fitted to half of the benchmark's pictures. Their best values depend on how
// many moves have several odd corners, which the crowding stands for.

#include "flip/annealer.h"

#include "common/accelerated.h"
#include "flip/greedy.h"

#include <utility>

namespace gridwright::flip {

namespace {

constexpr int ticksInStage = 8;
constexpr int stagesInRun = 100;
/// After an answer the prices fall back by this many stages, to look for another near it.
constexpr int retreat = 8;
/// Each run is this many times as long as the last.
constexpr int growth = 4;
constexpr int usualCrowding = 75;
constexpr int noiseBits = 12;
constexpr std::int64_t stepsPerPoll = 2048;

constexpr int unit = 1 << 16;
consteval int price(double moves) {
    return static_cast<int>(moves * (1 << 20));
}
constexpr int pricesInEnergy = price(1) / Draft::oneMove;

/// Rounds down to a whole grain.
Draft::Energy energyOf(int price) {
    return static_cast<Draft::Energy>(price / pricesInEnergy & -Draft::grain);
}

/// The logarithm to base 2, in 2^-16. Each squaring gives one more digit.
int logOf(std::uint32_t number) {
    int log = std::bit_width(number) - 1;
    std::uint64_t rest = std::uint64_t{number} << (31 - log);
    for (int digit = 1; digit < unit; digit *= 2) {
        rest = rest * rest >> 31;
        log = 2 * log + static_cast<int>(rest >> 32);
        rest >>= rest >> 32;
    }
    return log;
}

} // namespace

Annealer::Annealer(const Lattice& lattice, const Parities& odd, std::uint64_t seed, int firstSteps)
    : lattice_(lattice), draft_(lattice, odd), state_(seed),
      crowding_(std::max(oddCount(odd) * oddCount(odd) / lattice.pointCount(), 14)),
      doublings_(logOf(crowding_) - logOf(usualCrowding)), surcharges_(odd.size()),
      stepsInTick_(1 + firstSteps * oddCount(odd) / (stagesInRun * ticksInStage)) {
    // With Gumbel's noise, the least sum falls on each choice as often as Boltzmann's law asks.
    // That noise is ln(-ln u), and `coldness` is the energy of a move over the temperature, in
    // bits.
    const int coldness = 643'000 + doublings_ * 11 / 8;
    constexpr int logOfLn2 = -34'653;
    for (int index = 0; index < 1 << noiseBits; ++index) {
        const int surprise = (noiseBits + 1) * unit - logOf(2 * index + 1);
        const std::int64_t bits = logOf(surprise) - logOf(unit) + logOfLn2;
        noise_.push_back(energyOf(static_cast<Price>(bits * price(1) / coldness)));
        std::swap(noise_.back(), noise_[(random() >> 32) % noise_.size()]);
    }
    for (int index = 0; index < Draft::noiseInStep; ++index)
        noise_.push_back(noise_[index]);
}

std::uint64_t Annealer::random() {
    // Knuth's congruence. The standard engine would take a tenth of a step.
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return state_ ^ state_ >> 32;
}

std::optional<Moves> Annealer::advance(std::int64_t steps, int known, int goal, Monitor& monitor) {
    const int limit = energyOf(price(0.41) - doublings_ * 9 / 16);
    std::optional<Moves> best;
    while (steps > 0 && known > goal && !monitor.shouldStop()) {
        if (stepsToTick_ == 0)
            tick();
        const std::int64_t part = std::min(stepsToTick_, stepsPerPoll);
        stepsToTick_ -= part;
        steps -= part;
        accelerated([&] {
            for (auto left = part; left > 0; --left) {
                const std::uint64_t bits = random();
                draft_.step(bits, &noise_[bits >> (64 - noiseBits)], limit);
                if (!draft_.faults().empty())
                    continue;
                closedInStage_ = closedInRun_ = true;
                if (draft_.length() < known) {
                    best = draft_.moves();
                    known = static_cast<int>(best->size());
                }
            }
        });
    }
    // On a large picture, a run that is not over may already be far ahead of all that is known.
    if (draft_.length() + 3 * std::ssize(draft_.faults()) < known) {
        Parities faults(lattice_.pointCount());
        for (const Point point : draft_.faults())
            faults[point] = 1;
        Moves finished = draft_.moves();
        for (const Corners& move : greedyMoves(lattice_, std::move(faults)))
            toggle(finished, move);
        if (std::ssize(finished) < known)
            best = std::move(finished);
    }
    return best;
}

void Annealer::tick() {
    // The last faults are stubborn, so late in a run they are driven on ever harder.
    std::int64_t urge = price(0.005);
    for (int power = 0; power < 5; ++power)
        urge = urge * stage_ / stagesInRun;
    const Price rise = price(0.16) / crowding_ + static_cast<Price>(urge);
    for (const Point point : draft_.faults()) {
        const bool crowded = draft_.isCrowded(point);
        surcharges_[point][crowded] += rise;
        // An odd point that is often missed should be doubled more readily, and the reverse.
        if (draft_.isOdd(point))
            surcharges_[point][!crowded] -= rise / 2;
        setPrices(point);
    }
    if (ticks_ % ticksInStage == 0)
        beginStage();
    ++ticks_;
    stepsToTick_ = stepsInTick_;
}

void Annealer::beginStage() {
    stage_ = std::exchange(closedInStage_, false) ? std::max(stage_ - retreat, 0) : stage_ + 1;
    if (ticks_ >= (closedInRun_ ? 1 : 2) * stagesInRun * ticksInStage) {
        stepsInTick_ *= growth;
        ticks_ = stage_ = 0;
        closedInRun_ = false;
        for (auto& [usual, crowded] : surcharges_) {
            usual /= 2;
            crowded /= 2;
        }
    }
    const auto now = [&](Price first, Price last) {
        return first + (last - first) * stage_ / stagesInRun;
    };
    missed_ = now(price(0.46), price(0.83));
    doubled_ = now(price(0.02) - doublings_ * 2 / 3, price(0.37) + doublings_ * 2 / 3);
    stray_ = now(price(0.53), price(0.63));
    for (int point = 0; point < std::ssize(surcharges_); ++point) {
        auto& [usual, crowded] = surcharges_[point];
        // Most points are even and seldom at fault, and their price changes slowly.
        if (ticks_ % (4 * ticksInStage) != 0 && !draft_.isOdd(point) &&
            usual + crowded < price(0.01))
            continue;
        usual -= usual / stagesInRun;
        crowded -= crowded / stagesInRun;
        setPrices(point);
    }
}

void Annealer::setPrices(Point point) {
    const auto with = [&](Price base, bool crowded) {
        return energyOf(std::clamp(base + surcharges_[point][crowded], price(-0.3),
                                   Draft::farthest * pricesInEnergy));
    };
    const bool odd = draft_.isOdd(point);
    draft_.setPrices(point, with(odd ? missed_ : stray_, false),
                     with(odd ? doubled_ : stray_, true));
}

} // namespace gridwright::flip
