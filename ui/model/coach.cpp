#include "ui/model/coach.h"

#include <algorithm>

namespace gridwright::ui {

namespace {

constexpr std::chrono::seconds searchLimit{4};

/// Once a position is off the track it stays off, so bisection finds the step that left it.
Hint hintToTakeBack(const Rules& rules, const format::Sheet& sheet, const Par& par,
                    const Control& control) {
    const std::vector<Region> steps = rules.played(sheet);
    std::size_t good = 0;
    std::size_t bad = steps.size();
    while (bad - good > 1) {
        const std::size_t middle = (good + bad) / 2;
        const format::Sheet earlier =
            rules.withPlayed(sheet, {steps.begin(), steps.begin() + middle});
        (rules.outlook(earlier, par, control).kind == Outlook::Kind::OffTrack ? bad : good) =
            middle;
    }
    return {Coach::tr("This position cannot reach the best result. Take back step %1, %2.")
                .arg(bad)
                .arg(rules.nameOf(steps[bad - 1])),
            steps[bad - 1], true};
}

Hint findHint(const Rules& rules, const format::Sheet& sheet, const Par& par,
              const Control& control) {
    if (par.outcome == Outcome::Impossible)
        return {Coach::tr("This puzzle has no solution. Change it in Edit.")};
    const Outlook outlook = rules.outlook(sheet, par, control);
    if (outlook.kind == Outlook::Kind::OffTrack && !rules.played(sheet).empty())
        return hintToTakeBack(rules, sheet, par, control);
    if (outlook.kind == Outlook::Kind::OnTrack)
        return {outlook.next ? rules.instruction(*outlook.next) : Coach::tr("You have finished."),
                outlook.next};
    if (!outlook.next)
        return {Coach::tr("The search found no step in the time that a hint may take.")};
    return {Coach::tr("%1 That is the best step found, and is not proved best.")
                .arg(rules.instruction(*outlook.next)),
            outlook.next};
}

} // namespace

Coach::Coach(Document& document) : document_(document) {
    connect(&document, &Document::questionChanged, this, [this] {
        par_.reset();
        seekPar();
    });
    connect(&document, &Document::changed, this, &Coach::dropHint);
    connect(&hintJob_, &Job::runningChanged, this, &Coach::changed);
    connect(&hintJob_, &Job::failed, this,
            [this](const QString& cause) { hint_ = Hint{tr("There is no hint: %1.").arg(cause)}; });
}

void Coach::setActive(bool active) {
    active_ = active;
    seekPar();
    dropHint();
}

void Coach::seekPar() {
    parJob_.cancel();
    if (!active_ || par_)
        return;
    parJob_.start(
        [rules = &document_.rules(), question = document_.question()](const std::stop_token& stop) {
            return rules->par(question, {.stop = stop, .timeLimit = searchLimit});
        },
        [this](const Par& par) {
            par_ = par;
            emit changed();
        });
}

Verdict Coach::standing() const {
    return document_.rules().standing(document_.sheet(), par_);
}

void Coach::setPlayed(const QString& verb, const std::vector<Region>& steps) {
    document_.edit(verb, document_.rules().withPlayed(document_.sheet(), steps));
}

void Coach::toggle(Region step) {
    std::vector<Region> steps = played();
    const bool takenBack = std::erase(steps, step) > 0;
    if (!takenBack)
        steps.push_back(step);
    setPlayed(takenBack ? tr("Take Back") : tr("Step"), steps);
}

void Coach::move(Square from, Square to) {
    std::vector<Region> steps = played();
    if (std::ranges::count(steps, Region{to}) > 0 || std::erase(steps, Region{from}) == 0)
        return;
    steps.push_back({to});
    setPlayed(tr("Move"), steps);
}

void Coach::restart() {
    setPlayed(tr("Restart"), {});
}

void Coach::requestHint() {
    hint_.reset();
    hintJob_.start(
        [rules = &document_.rules(), sheet = document_.sheet(),
         known = par_](const std::stop_token& stop) {
            const Control control{.stop = stop, .timeLimit = searchLimit};
            const Par par = known ? *known : rules->par(rules->question(sheet), control);
            return findHint(*rules, sheet, par, control);
        },
        [this](const Hint& hint) { hint_ = hint; });
}

void Coach::dropHint() {
    hint_.reset();
    hintJob_.cancel();
    emit changed();
}

void Coach::followHint() {
    if (hint_ && hint_->step)
        toggle(*hint_->step);
}

} // namespace gridwright::ui
