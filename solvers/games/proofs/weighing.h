#pragma once

#include "games/proofs/step.h"

#include <span>

namespace gridwright::games::proofs {

/// The open choices of a state, item by item. The state must outlive its use here.
class Incidence {
public:
    explicit Incidence(const Problem& problem);
    void load(const CaseState& state);

    const Problem& problem() const { return problem_; }
    const CaseState& state() const { return *state_; }
    std::span<const Choice> at(Item item) const {
        return {lists_.data() + item * stride_, sizes_[item]};
    }
    const std::vector<Item>& wanting() const { return wanting_; }
    /// The items that are not wanting, and that an open choice would make so.
    const std::vector<Item>& fragile() const { return fragile_; }
    /// The wanting item with the fewest open choices. There must be one.
    Item tightest() const;
    /// The length of the lists that a weighing reads, as a measure of work.
    std::int64_t bulk() const { return bulk_; }

private:
    const Problem& problem_;
    const CaseState* state_ = nullptr;
    std::size_t stride_ = 0;
    std::vector<Choice> lists_;
    std::vector<std::size_t> sizes_;
    std::vector<Item> wanting_;
    std::vector<Item> fragile_;
    std::int64_t bulk_ = 0;
};

/// The sum of one weighing, in whole numbers.
struct Weighing {
    Weighing(const Incidence& incidence, const Weights& weights);

    /// Whether the choices left cannot collect the total.
    bool closes() const { return left < 0 || most < total; }
    /// The least that a choice must collect to be part of an answer.
    std::int64_t threshold() const;
    /// Rules out the choices that collect less.
    void narrow(CaseState& state) const;

    int left;
    std::vector<int> collected; ///< By each open choice.
    std::vector<int> best;      ///< The `left` largest of those that are positive, largest first.
    std::int64_t most = 0;      ///< Their sum.
    std::int64_t total = 0;     ///< What any answer collects at least.
};

/// 1 on each wanting item, which makes a weighing a count.
Weights countingWeights(const Incidence& incidence);

} // namespace gridwright::games::proofs
