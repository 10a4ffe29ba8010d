#pragma once

#include "games/proofs/weighing.h"

#include <gridwright/search.h>

namespace gridwright::games::proofs {

/// One picture of a proof, with the one thing that is said about it.
struct Page {
    enum class Reason {
        Opening,
        Method,   ///< How sums work, in a proof that has any.
        Leaders,  ///< How they work with leaders, likewise.
        Split,    ///< A supposition with cases of its own.
        Forced,   ///< Only `choice` can serve `item`.
        Narrowed, ///< The weights rule some choices out.
        Clash,    ///< `choice` is pinned where it cannot stand.
        TooMany,  ///< The pinned pieces are already as many as are claimed.
        Spent,    ///< No choice is left to make, and `item` is wanting.
        Stranded, ///< No open choice serves `item`.
        Apart,    ///< Every weight is 1, and no choice collects two.
        Counted,  ///< Every weight is 1.
        Weighed,
        Conclusion,
    };
    static constexpr int noParent = -1;

    Reason reason;
    CaseState state;
    int parent = noParent;    ///< The page of the supposition that it comes under.
    int caseNumber = 0;       ///< From 1, if it ends a case.
    int branch = 0;           ///< From 1, its place among the cases under its parent, if it is one.
    bool followsCase = false; ///< Another under the same parent has just ended.
    Choice supposed = noChoice;   ///< If it starts a case.
    std::vector<Choice> images{}; ///< Of that choice, which fail when it does.
    /// The choices that earlier cases have ruled out here.
    std::vector<Choice> refuted{};
    Choice choice = noChoice;
    Item item = 0;
    Weights weights{};
    std::optional<Weighing> weighing{}; ///< Of the weights, if there are any.

    bool isOnMethod() const { return reason == Reason::Method || reason == Reason::Leaders; }
    /// Whether its weights are there to be added up, and not just to point at one item.
    bool hasSum() const;
    /// Whether the sum closes the case even if every choice collects as much as the best.
    bool closesByCap() const;
    bool hasLeaders() const;
    /// What an open choice collects from each weight that it touches.
    std::vector<int> termsOf(const Problem& problem, Choice collector) const;
};

/// A proof as a person reads it, from the opening to the conclusion.
struct Walkthrough {
    Problem problem;
    Steps steps{};
    std::vector<Page> pages{}; ///< Empty if the proof is too long to read, or was not finished.
    int cases = 0;             ///< Without pages, how many were made before giving up.
    Outcome outcome = Outcome::Stopped;
    bool isTooLong = false;
};

/// Makes the proof and lays it out.
Walkthrough walkThrough(Problem problem, const Control& control);

} // namespace gridwright::games::proofs
