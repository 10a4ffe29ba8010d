#include "games/proofs/weighing.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace gridwright::games::proofs {

Incidence::Incidence(const Problem& problem) : problem_(problem), sizes_(problem.items.size()) {
    for (const std::vector<Item>& served : problem.serves)
        for (const Item item : served)
            stride_ = std::max(stride_, ++sizes_[item]);
    lists_.resize(stride_ * sizes_.size());
}

void Incidence::load(const CaseState& state) {
    state_ = &state;
    std::ranges::fill(sizes_, 0);
    const std::size_t stride = stride_;
    for (const Choice choice : state.open)
        for (const Item item : problem_.serves[choice])
            lists_[item * stride + sizes_[item]++] = choice;

    wanting_.clear();
    fragile_.clear();
    bulk_ = std::ssize(state.open);
    for (Item item = 0; item < std::ssize(sizes_); ++item) {
        if (state.wanting[item] != 0)
            wanting_.push_back(item);
        else if (problem_.toggles && sizes_[item] > 0)
            fragile_.push_back(item);
        else
            continue;
        bulk_ += static_cast<std::int64_t>(sizes_[item]);
    }
}

Item Incidence::tightest() const {
    return *std::ranges::min_element(wanting_, {}, [this](Item item) { return sizes_[item]; });
}

Weighing::Weighing(const Incidence& incidence, const Weights& weights)
    : left(incidence.state().left), collected(incidence.problem().choices.size()) {
    for (const auto [item, value, leader] : weights) {
        for (const Choice choice : incidence.at(item))
            collected[choice] += value;
        if (leader == noChoice)
            total += value;
        else
            collected[leader] -= 2 * value;
    }
    for (const Choice choice : incidence.state().open)
        if (collected[choice] > 0)
            best.push_back(collected[choice]);
    const auto count = std::clamp<std::ptrdiff_t>(left, 0, std::ssize(best));
    std::partial_sort(best.begin(), best.begin() + count, best.end(), std::greater());
    best.resize(count);
    most = std::accumulate(best.begin(), best.end(), std::int64_t{0});
}

std::int64_t Weighing::threshold() const {
    return total - most + (!best.empty() && std::ssize(best) == left ? best.back() : 0);
}

void Weighing::narrow(CaseState& state) const {
    const std::int64_t least = threshold();
    std::erase_if(state.open, [&](Choice choice) { return collected[choice] < least; });
}

Weights countingWeights(const Incidence& incidence) {
    Weights weights;
    for (const Item item : incidence.wanting())
        weights.push_back({item});
    return weights;
}

} // namespace gridwright::games::proofs
