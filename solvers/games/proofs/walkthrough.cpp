#include "games/proofs/walkthrough.h"

#include "games/proofs/replay.h"
#include "games/proofs/step.h"

#include <algorithm>
#include <map>

namespace gridwright::games::proofs {

namespace {

using Reason = Page::Reason;

constexpr std::size_t mostSteps = 4000;
/// Each page keeps a few numbers for each choice, which limits those of a large board.
constexpr std::size_t mostChoicesOnPages = 10'000'000;

Reason whyClosed(const Page& page) {
    if (page.state.left < 0)
        return Reason::TooMany;
    if (page.state.left == 0)
        return Reason::Spent;
    if (page.weighing->best.empty() && page.weights.size() == 1)
        return Reason::Stranded;
    if (page.hasLeaders() || page.weighing->best.empty() ||
        page.weighing->total != std::ssize(page.weights))
        return Reason::Weighed;
    return page.weighing->best.front() == 1 && page.closesByCap() ? Reason::Apart : Reason::Counted;
}

/// A supposition shares a page with its closing, when nothing comes between them.
class PageLayout {
public:
    explicit PageLayout(Walkthrough& proof) : proof_(proof), replay_(proof.problem) {}

    void lay(const Steps& steps) {
        add(Reason::Opening);
        if (std::ranges::any_of(steps, [](const Step& step) { return step.weights.size() > 1; }))
            add(Reason::Method);
        const auto hasLeaders = [](const Step& step) {
            return std::ranges::any_of(step.weights,
                                       [](Weight weight) { return weight.leader != noChoice; });
        };
        if (std::ranges::any_of(steps, hasLeaders))
            add(Reason::Leaders);
        const Step* previous = nullptr;
        for (const Step& step : steps) {
            if (step.endsCase()) {
                close(step, previous != nullptr && previous->kind == Step::Kind::Suppose);
            } else if (step.kind == Step::Kind::Mirror) {
                proof_.pages[lastEnded_].images.push_back(step.choice);
                refuted_.push_back(step.choice);
            } else if (step.kind != Step::Kind::Suppose) {
                fill(add(step.kind == Step::Kind::Force ? Reason::Forced : Reason::Narrowed), step);
            }
            replay_.apply(step);
            if (step.kind == Step::Kind::Suppose) {
                add(Reason::Split).supposed = step.choice;
                open_.push_back(static_cast<int>(proof_.pages.size()) - 1);
            }
            previous = &step;
        }
        numberBranches();
        illustrate(Reason::Method, &Page::hasSum);
        illustrate(Reason::Leaders, &Page::hasLeaders);
        const Page last = proof_.pages.back();
        proof_.pages.push_back(
            {.reason = Reason::Conclusion, .state = last.state, .refuted = last.refuted});
    }

private:
    /// A page on the method shows the first position that uses it.
    void illustrate(Reason method, bool (Page::*uses)() const) {
        const auto page = std::ranges::find(proof_.pages, method, &Page::reason);
        const auto example = std::find_if(page, proof_.pages.end(), std::mem_fn(uses));
        if (example != proof_.pages.end())
            *page = {.reason = method,
                     .state = example->state,
                     .refuted = example->refuted,
                     .weights = example->weights,
                     .weighing = example->weighing};
    }

    /// What is left after the suppositions under one parent is a case of its own, if it ends at
    /// once.
    void numberBranches() {
        std::map<int, int> branchesUnder;
        for (Page& page : proof_.pages)
            if (page.supposed != noChoice || (page.caseNumber > 0 && page.followsCase))
                page.branch = ++branchesUnder[page.parent];
    }

    Page& add(Reason reason) {
        const bool followsCase = !proof_.pages.empty() && proof_.pages.back().caseNumber > 0;
        proof_.pages.push_back({.reason = reason,
                                .state = replay_.state(),
                                .parent = open_.empty() ? Page::noParent : open_.back(),
                                .followsCase = followsCase,
                                .refuted = refuted_});
        return proof_.pages.back();
    }

    void fill(Page& page, const Step& step) {
        page.choice = step.choice;
        page.item = step.weights.empty() ? step.item : step.weights.front().item;
        page.weights = step.weights;
        if (!step.weights.empty())
            page.weighing.emplace(replay_.incidence(), step.weights);
    }

    void close(const Step& step, bool sharesPage) {
        Page& page = sharesPage ? proof_.pages.back() : add(Reason::Clash);
        fill(page, step);
        if (step.kind == Step::Kind::Close)
            page.reason = whyClosed(page);
        page.caseNumber = ++proof_.cases;
        if (open_.empty())
            return;
        lastEnded_ = open_.back();
        open_.pop_back();
        refuted_ = proof_.pages[lastEnded_].refuted;
        refuted_.push_back(proof_.pages[lastEnded_].supposed);
    }

    Walkthrough& proof_;
    Replay replay_;
    std::vector<int> open_; ///< The pages of the suppositions in force.
    std::vector<Choice> refuted_;
    int lastEnded_ = 0;
};

} // namespace

bool Page::hasSum() const {
    return reason == Reason::Narrowed || reason == Reason::Apart || reason == Reason::Counted ||
           reason == Reason::Weighed || (isOnMethod() && weighing);
}

bool Page::closesByCap() const {
    return weighing->best.empty() ||
           std::int64_t{weighing->best.front()} * weighing->left < weighing->total;
}

bool Page::hasLeaders() const {
    return std::ranges::any_of(weights, [](Weight weight) { return weight.leader != noChoice; });
}

std::vector<int> Page::termsOf(const Problem& problem, Choice collector) const {
    std::vector<int> terms;
    for (const Weight weight : weights)
        if (std::ranges::count(problem.serves[collector], weight.item) != 0)
            terms.push_back(weight.leader == collector ? -weight.value : weight.value);
    return terms;
}

Walkthrough walkThrough(Problem problem, const Control& control) {
    Walkthrough proof{std::move(problem)};
    const std::size_t limit =
        std::min(mostSteps, mostChoicesOnPages / proof.problem.choices.size());
    Steps& steps = proof.steps;
    proof.outcome = prove(proof.problem, control, [&](const Steps& more) {
        steps.insert(steps.end(), more.begin(), more.end());
        proof.isTooLong = steps.size() > limit;
        return !proof.isTooLong;
    });
    if (proof.outcome == Outcome::Proved)
        PageLayout(proof).lay(steps);
    else
        proof.cases = static_cast<int>(std::ranges::count_if(steps, &Step::endsCase));
    return proof;
}

} // namespace gridwright::games::proofs
