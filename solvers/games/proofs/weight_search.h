#pragma once

#include "games/proofs/weighing.h"

namespace gridwright::games::proofs {

/// A weight that is not yet whole, on a scale where a good choice collects 1.
struct Estimate {
    double value = 0;
    Choice leader = noChoice;
};

/// One for each item. A case starts from those of the case around it.
using Estimates = std::vector<Estimate>;

/// The estimates times `scale`, rounded.
Weights wholeWeights(const Incidence& incidence, const Estimates& estimates, double scale);

/// Looks for the weights whose total is highest beside what the best choices collect.
class WeightSearch {
public:
    struct Effort {
        int leastRounds = 0; ///< Before it gives up on a case that looks hopeless.
        int mostRounds = 0;
        bool leaders = true; ///< Whether items that are not wanting may have weights.
    };

    explicit WeightSearch(const Incidence& incidence);

    /// Improves the estimates, and returns whole weights as soon as some close the case.
    std::optional<Weights> close(Estimates& estimates, Effort effort);

    /// After close() fails: how much of an open choice the fractional answer uses, about 0 to 1.
    double share(Choice choice) const { return shares_[choice]; }
    double collected(Choice choice) const { return collected_[choice]; }
    std::int64_t work() const { return work_; }

private:
    void prepare(Estimates& estimates);
    double collect(const Estimates& estimates);
    double mostCollected();
    void improve(Estimates& estimates, bool leaders);
    void balanceWanting(Item item);
    void balanceFragile(Item item, Choice& leader);
    void setFactor(Item item, double wanted);

    const Incidence& incidence_;
    std::vector<double> shares_;
    std::vector<double> collected_;
    std::vector<double> memory_;  ///< What each choice's earlier shares add to its logarithm.
    std::vector<double> factors_; ///< What each item's weight multiplies shares by.
    std::vector<double> ranked_;
    std::int64_t work_ = 0;
};

/// Weights that close the case as `weights` do, and are as easy to add up as could be found:
/// those of which a choice collects least.
Weights smallWeights(const Incidence& incidence, const Weights& weights, int maxSteps);

} // namespace gridwright::games::proofs
