// If no choice collects more than a cap, then a total of left × cap + 1 closes the case. For each
// cap from 1 up, a local search starts from the given weights, scaled down, and moves one unit at a
// time away from the choices that are over the cap. A choice that stays over counts for ever more.

#include "games/proofs/weight_search.h"
#include "games/puzzle_id.h"

#include <algorithm>
#include <cmath>

namespace gridwright::games::proofs {

namespace {

class CappedSearch {
public:
    CappedSearch(const Incidence& incidence, Weights start, int cap)
        : incidence_(incidence), weights_(std::move(start)), cap_(cap),
          urgency_(incidence.problem().choices.size(), 1) {
        const Weighing weighing(incidence, weights_);
        collected_ = weighing.collected;
        missing_ = std::int64_t{weighing.left} * cap + 1 - weighing.total;
    }

    std::optional<Weights> run(int steps) {
        for (; missing_ < 0; ++missing_)
            shift(cheapest(-1, nullptr), -1);
        for (; missing_ > 0; --missing_)
            shift(cheapest(1, nullptr), 1);
        const Weight* added = nullptr;
        for (int step = 0; step < steps; ++step) {
            adjustLeaders();
            if (!pressOverloaded()) {
                std::erase_if(weights_, [](const Weight& weight) { return weight.value == 0; });
                return weights_;
            }
            Weight& from = cheapest(-1, added);
            shift(from, -1);
            Weight& to = cheapest(1, &from);
            shift(to, 1);
            added = &to;
        }
        return std::nullopt;
    }

private:
    /// How much more the choices would be over the cap, with one unit more or less here.
    int costOf(const Weight& weight, int change) const {
        int cost = 0;
        for (const Choice choice : incidence_.at(weight.item)) {
            const int own = choice == weight.leader ? -change : change;
            cost += collected_[choice] + std::max(own, 0) > cap_ ? own * urgency_[choice] : 0;
        }
        return cost;
    }

    /// Of the wanting items. It is `avoided` only if there is no other.
    Weight& cheapest(int change, const Weight* avoided) {
        constexpr int ties = 16;
        constexpr std::int64_t lastResort = std::int64_t{1} << 40;
        Weight* found = &weights_.front();
        std::int64_t least = lastResort + 1;
        const int turn = random_.below(ties);
        for (Weight& weight : weights_) {
            if (weight.leader != noChoice || weight.value + change < 0)
                continue;
            const std::int64_t cost =
                &weight == avoided
                    ? lastResort
                    : std::int64_t{costOf(weight, change)} * ties + (weight.item * 7 + turn) % ties;
            if (cost < least) {
                least = cost;
                found = &weight;
            }
        }
        return *found;
    }

    void shift(Weight& weight, int change) {
        weight.value += change;
        for (const Choice choice : incidence_.at(weight.item))
            collected_[choice] += choice == weight.leader ? -change : change;
    }

    void adjustLeaders() {
        for (Weight& weight : weights_) {
            if (weight.leader == noChoice)
                continue;
            if (weight.value > 0 && costOf(weight, -1) <= 0)
                shift(weight, -1);
            else if (costOf(weight, 1) < 0)
                shift(weight, 1);
        }
    }

    /// Returns whether any choice is over the cap.
    bool pressOverloaded() {
        bool any = false;
        for (const Choice choice : incidence_.state().open) {
            const bool isOver = collected_[choice] > cap_;
            urgency_[choice] += isOver ? 1 : 0;
            any |= isOver;
        }
        return any;
    }

    const Incidence& incidence_;
    Weights weights_; ///< One for every wanting item, and the leaders that may be used.
    int cap_;
    std::vector<int> urgency_;
    std::vector<int> collected_;
    std::int64_t missing_ = 0;
    SeededRandom random_{0};
};

Weights scaledDown(const Incidence& incidence, const Weights& weights, double scale) {
    Weights scaled = countingWeights(incidence);
    for (Weight& weight : scaled)
        weight.value = 0;
    const auto wanting = std::ssize(scaled);
    for (Weight weight : weights) {
        weight.value = static_cast<int>(std::lround(weight.value * scale));
        if (weight.leader == noChoice)
            *std::ranges::lower_bound(scaled.begin(), scaled.begin() + wanting, weight.item, {},
                                      &Weight::item) = weight;
        else
            scaled.push_back(weight);
    }
    return scaled;
}

} // namespace

Weights smallWeights(const Incidence& incidence, const Weights& weights, int maxSteps) {
    const Weighing given(incidence, weights);
    // The marks of a picture are few, and nothing is plainer than to count them all.
    if (given.best.empty() ||
        (incidence.problem().toggles && weights == countingWeights(incidence)))
        return weights;
    for (int cap = 1; cap < given.best.front(); cap += 1 + cap / 8) {
        const double scale = (double(given.left) * cap + 1) / static_cast<double>(given.total);
        CappedSearch search(incidence, scaledDown(incidence, weights, scale), cap);
        if (std::optional<Weights> found = search.run(maxSteps))
            return *found;
    }
    return weights;
}

} // namespace gridwright::games::proofs
