#include "games/proofs/prover.h"

#include <algorithm>

namespace gridwright::games::proofs {

struct Prover::Run {
    Style style;
    Allowance end;
    PartialProof partial{};
};

Prover::Prover(const Problem& problem, const std::vector<Mirror>& mirrors, const Deadline& deadline)
    : problem_(problem), mirrors_(mirrors), deadline_(deadline), incidence_(problem),
      weightSearch_(incidence_) {}

PartialProof Prover::prove(OpenCase openCase, const Style& style, Allowance allowance) {
    Run run{style, {work() + allowance.work, allowance.cases}};
    run.partial.steps.swap(openCase.opening);
    proveCase(std::move(openCase), run);
    return std::move(run.partial);
}

void Prover::proveCase(OpenCase openCase, Run& run) {
    PartialProof& partial = run.partial;
    CaseState& state = openCase.state;
    while (!partial.foundAnswer) {
        if ((run.style.trials == 1 && work() >= run.end.work) || partial.cases >= run.end.cases ||
            deadline_.hasPassed()) {
            partial.unfinished.push_back(std::move(openCase));
            return;
        }
        incidence_.load(state);
        work_ += incidence_.bulk();
        if (incidence_.wanting().empty() && state.left >= 0 && state.clash == noChoice) {
            partial.foundAnswer = true;
            return;
        }
        std::optional<Step> step = deduce(openCase, run.style);
        if (step && step->kind == Step::Kind::Narrow)
            Weighing(incidence_, step->weights).narrow(state);
        else if (step && step->kind == Step::Kind::Force)
            state.make(problem_, step->choice);
        if (!step) {
            split(openCase, chooseSplit(openCase, run), run);
        } else if (partial.steps.emplace_back(std::move(*step)).endsCase()) {
            ++partial.cases;
            return;
        }
    }
}

/// The step that needs no split, if there is one.
std::optional<Step> Prover::deduce(OpenCase& openCase, const Style& style) {
    const CaseState& state = openCase.state;
    if (state.clash != noChoice)
        return Step{Step::Kind::Clash, state.clash};
    if (state.left < 0)
        return Step{};
    const Item tightest = incidence_.tightest();
    const std::span<const Choice> options = incidence_.at(tightest);
    if (options.empty() || state.left == 0)
        return Step{.weights = {{tightest}}};
    if (weighs()) {
        if (Weights count = countingWeights(incidence_); Weighing(incidence_, count).closes())
            return Step{.weights = std::move(count)};
        if (std::optional<Weights> weights = weightSearch_.close(openCase.estimates, style.effort))
            return Step{.weights = std::move(*weights)};
    }
    if (options.size() == 1)
        return Step{Step::Kind::Force, options.front(), tightest};
    return weighs() && style.narrows ? narrowing(openCase.estimates) : std::nullopt;
}

/// Only a narrowing that rules out a good part of the choices is worth its line.
std::optional<Step> Prover::narrowing(const Estimates& estimates) const {
    constexpr double scale = 200;
    Weights weights = wholeWeights(incidence_, estimates, scale);
    const Weighing weighing(incidence_, weights);
    const std::vector<Choice>& open = incidence_.state().open;
    const auto poor = std::ranges::count_if(open, [&, least = weighing.threshold()](Choice choice) {
        return weighing.collected[choice] < least;
    });
    if (poor <= std::ssize(open) / 4)
        return std::nullopt;
    return Step{.kind = Step::Kind::Narrow, .weights = std::move(weights)};
}

/// Proves the case in which the choice is made, and leaves the open case with it ruled out.
void Prover::split(OpenCase& openCase, Choice choice, Run& run) {
    run.partial.steps.push_back({Step::Kind::Suppose, choice});
    OpenCase inner = openCase;
    inner.state.make(problem_, choice);
    proveCase(std::move(inner), run);
    openCase.state.ruleOut(choice);
    for (const Mirror* mirror : mirrorsOf(openCase.state)) {
        const Choice image = mirror->images[choice];
        if (!openCase.state.isOpen(image))
            continue;
        openCase.state.ruleOut(image);
        const Step step{.kind = Step::Kind::Mirror,
                        .choice = image,
                        .original = choice,
                        .symmetry = mirror->symmetry};
        (run.partial.unfinished.empty() ? run.partial.steps : openCase.opening).push_back(step);
    }
}

/// The open choices, those that look best for a split first.
std::vector<Choice> Prover::likelyChoices(const Style& style) const {
    if (!weighs()) {
        const std::span<const Choice> options = incidence_.at(incidence_.tightest());
        return {options.begin(), options.end()};
    }
    std::vector<Choice> choices = incidence_.state().open;
    std::ranges::stable_sort(choices, std::greater(),
                             [this](Choice choice) { return weightSearch_.share(choice); });
    if (style.splitsAtHardest) {
        const auto first = std::ranges::find_first_of(choices, incidence_.at(hardestItem()));
        std::rotate(choices.begin(), first, first + 1);
    }
    return choices;
}

/// The wanting item with the fewest good choices, where ruling one out helps most.
Item Prover::hardestItem() const {
    Item hardest = 0;
    double fewest = std::numeric_limits<double>::max();
    for (const Item item : incidence_.wanting()) {
        double good = 0;
        for (const Choice choice : incidence_.at(item)) {
            const double worth = std::clamp(weightSearch_.collected(choice), 0.0, 1.0);
            const double cubed = worth * worth * worth;
            good += cubed * cubed;
        }
        if (good < fewest) {
            fewest = good;
            hardest = item;
        }
    }
    return hardest;
}

Choice Prover::chooseSplit(const OpenCase& openCase, const Run& run) {
    std::vector<Choice> choices = likelyChoices(run.style);
    Choice best = choices.front();
    if (run.style.trials == 1)
        return best;
    const std::vector<const Mirror*> mirrors = mirrorsOf(openCase.state);
    int fewest = std::numeric_limits<int>::max();
    for (int tried = 0; tried < run.style.trials && !choices.empty() && fewest > 2; ++tried) {
        const Choice choice = choices.front();
        std::erase(choices, choice);
        for (const Mirror* mirror : mirrors)
            std::erase(choices, mirror->images[choice]);
        Run trial{run.style, {run.end.work, fewest - 1}};
        trial.style.trials = 1;
        OpenCase rest = openCase;
        split(rest, choice, trial);
        proveCase(std::move(rest), trial);
        if (trial.partial.isWhole()) {
            best = choice;
            fewest = trial.partial.cases;
        }
    }
    return best;
}

/// Those that also leave the choices made as they are.
std::vector<const Mirror*> Prover::mirrorsOf(const CaseState& state) const {
    std::vector<const Mirror*> kept;
    for (const Mirror& mirror : mirrors_)
        if (std::ranges::all_of(state.made, [&](Choice choice) {
                return std::ranges::count(state.made, mirror.images[choice]) != 0;
            }))
            kept.push_back(&mirror);
    return kept;
}

} // namespace gridwright::games::proofs
