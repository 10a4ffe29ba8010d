// The best weights solve the dual of a linear programme: serve each wanting item with the least sum
// of fractional choices, and at a fragile item use no choice more than all the others together.
// Iterative scaling comes close. Each choice has a share that grows exponentially with what it
// collects, and each item in turn sets its weight so that the shares obey its rule. Nothing here
// has to be exact, since a Weighing judges the rounded weights.

#include "games/proofs/weight_search.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace gridwright::games::proofs {

namespace {

constexpr double steepness = 30;
/// How much of a share's logarithm lasts into the next round, which sharpens the result.
constexpr double persistence = 0.6;
constexpr int sweepsInRound = 4;
constexpr double largestFactor = 1e26; ///< A weight of about 2.
/// The shares only come close to an answer, so their sum is given a margin.
constexpr double hope = 0.97;
constexpr double largestLogarithm = 200;

} // namespace

Weights wholeWeights(const Incidence& incidence, const Estimates& estimates, double scale) {
    Weights weights;
    for (const std::vector<Item>* items : {&incidence.wanting(), &incidence.fragile()})
        for (const Item item : *items)
            if (const double value = estimates[item].value * scale; value >= 0.5)
                weights.push_back(
                    {item, static_cast<int>(std::lround(value)), estimates[item].leader});
    return weights;
}

WeightSearch::WeightSearch(const Incidence& incidence)
    : incidence_(incidence), shares_(incidence.problem().choices.size()),
      collected_(shares_.size()), memory_(shares_.size()),
      factors_(incidence.problem().items.size()) {}

std::optional<Weights> WeightSearch::close(Estimates& estimates, Effort effort) {
    const CaseState& state = incidence_.state();
    prepare(estimates);
    for (int round = 1; round <= effort.mostRounds; ++round) {
        improve(estimates, effort.leaders);
        work_ += incidence_.bulk();
        if (collect(estimates) > mostCollected()) {
            for (const double scale : {9, 30, 99, 300, 999, 9999})
                if (Weights weights = wholeWeights(incidence_, estimates, scale);
                    Weighing(incidence_, weights).closes())
                    return weights;
        }
        double used = 0;
        for (const Choice choice : state.open) {
            used += shares_[choice];
            memory_[choice] =
                persistence * std::min(memory_[choice] + steepness * (collected_[choice] - 1), 0.0);
        }
        // No weights can close a case that has a fractional answer.
        if (round >= effort.leastRounds && used < hope * state.left)
            break;
    }
    return std::nullopt;
}

/// Drops the weights that this state has outdated, and scales the rest to it.
void WeightSearch::prepare(Estimates& estimates) {
    const CaseState& state = incidence_.state();
    for (const Item item : incidence_.wanting())
        if (estimates[item].leader != noChoice)
            estimates[item] = {};
    for (const Item item : incidence_.fragile())
        if (!state.isOpen(estimates[item].leader))
            estimates[item] = {};
    if (collect(estimates) == 0) {
        for (const Item item : incidence_.wanting())
            estimates[item].value = 1;
        collect(estimates);
    }
    double largest = 0;
    for (const Choice choice : state.open) {
        largest = std::max(largest, collected_[choice]);
        memory_[choice] = 0;
    }
    if (largest > 2 || (largest < 0.9 && largest > 0.1)) {
        for (Estimate& estimate : estimates)
            estimate.value /= largest;
        collect(estimates);
    }
}

/// Finds what each open choice collects, and returns the total.
double WeightSearch::collect(const Estimates& estimates) {
    for (const Choice choice : incidence_.state().open)
        collected_[choice] = 0;
    double total = 0;
    for (const std::vector<Item>* items : {&incidence_.wanting(), &incidence_.fragile()}) {
        for (const Item item : *items) {
            const auto [value, leader] = estimates[item];
            if (value == 0)
                continue;
            for (const Choice choice : incidence_.at(item))
                collected_[choice] += value;
            if (leader == noChoice)
                total += value;
            else
                collected_[leader] -= 2 * value;
        }
    }
    return total;
}

double WeightSearch::mostCollected() {
    const CaseState& state = incidence_.state();
    ranked_.clear();
    for (const Choice choice : state.open)
        ranked_.push_back(std::max(collected_[choice], 0.0));
    const auto end = ranked_.begin() + std::min<std::ptrdiff_t>(state.left, std::ssize(ranked_));
    std::partial_sort(ranked_.begin(), end, ranked_.end(), std::greater());
    return std::accumulate(ranked_.begin(), end, 0.0);
}

void WeightSearch::improve(Estimates& estimates, bool leaders) {
    const std::span<const Item> wanting = incidence_.wanting();
    const std::span<const Item> fragile(incidence_.fragile().data(),
                                        leaders ? incidence_.fragile().size() : 0);
    for (const Choice choice : incidence_.state().open)
        shares_[choice] =
            std::exp(std::clamp(memory_[choice] + steepness * (collected_[choice] - 1),
                                -largestLogarithm, largestLogarithm));
    for (const std::span<const Item> items : {wanting, fragile})
        for (const Item item : items)
            factors_[item] = std::exp(steepness * estimates[item].value);

    for (int sweep = 0; sweep < sweepsInRound; ++sweep) {
        for (const Item item : fragile)
            balanceFragile(item, estimates[item].leader);
        for (const Item item : wanting)
            balanceWanting(item);
    }
    for (const std::span<const Item> items : {wanting, fragile})
        for (const Item item : items)
            estimates[item].value = std::log(factors_[item]) / steepness;
}

void WeightSearch::balanceWanting(Item item) {
    double sum = 0;
    for (const Choice choice : incidence_.at(item))
        sum += shares_[choice];
    setFactor(item, factors_[item] / sum);
}

void WeightSearch::balanceFragile(Item item, Choice& leader) {
    // With the leader treated like the rest, the ratio of the shares is free of this weight.
    if (leader != noChoice)
        shares_[leader] *= factors_[item] * factors_[item];
    double largest = -1;
    double sum = 0;
    for (const Choice choice : incidence_.at(item)) {
        sum += shares_[choice];
        leader = shares_[choice] > largest ? choice : leader;
        largest = std::max(largest, shares_[choice]);
    }
    constexpr double leastRatio = 1e-15;
    setFactor(item, 1 / std::sqrt(std::max((sum - largest) / largest, leastRatio)));
    shares_[leader] /= factors_[item] * factors_[item];
}

/// Goes a little further than is wanted, as the other items will undo a part of it.
void WeightSearch::setFactor(Item item, double wanted) {
    const double old = factors_[item];
    if (old == 1 && wanted <= 1)
        return;
    const double further = std::clamp(std::sqrt(wanted / old), 0.5, 2.0);
    factors_[item] = wanted * further > 1 ? std::min(wanted * further, largestFactor) : 1;
    const double change = factors_[item] / old;
    for (const Choice choice : incidence_.at(item))
        shares_[choice] *= change;
}

} // namespace gridwright::games::proofs
