#include "ui/turrets/turrets_answer.h"

#include "format/file_error.h"
#include "format/writer.h"
#include "ui/look/english.h"
#include "ui/turrets/panels.h"
#include "ui/turrets/turrets_timeline.h"

namespace gridwright::ui {

namespace {
constexpr std::size_t mostListed = 20'000;
/// A large panel has more completions than could ever be counted.
constexpr std::chrono::seconds tallyLimit{2};

/// On a large panel even the first completion in order is hard to find, but random ones are easy.
std::vector<turrets::Panel> sampled(const turrets::Panel& given, const turrets::Panel& first,
                                    const std::stop_token& stop) {
    constexpr std::uint64_t samples = 100;
    std::vector<turrets::Panel> found{first};
    for (std::uint64_t seed = 1; seed < samples; ++seed) {
        const auto another =
            turrets::complete(given, {.stop = stop, .timeLimit = tallyLimit}, seed).panel;
        if (!another)
            break;
        if (std::ranges::find(found, *another) == found.end())
            found.push_back(*another);
    }
    return found;
}
} // namespace

TurretsAnswer::TurretsAnswer(const turrets::Panel& given, std::vector<turrets::Panel> completions,
                             turrets::Count count)
    : Answer(format::TurretsSheet{{given}}), completions_(std::move(completions)), count_(count) {}

const turrets::Panel& TurretsAnswer::given() const {
    return std::get<format::TurretsSheet>(question()).panels.front();
}

std::shared_ptr<TurretsAnswer>
TurretsAnswer::search(const turrets::Panel& given, Control control,
                      const std::function<void(AnswerPtr)>& onFirst) {
    const auto answer = [&](std::vector<turrets::Panel> completions, turrets::Count count) {
        return std::make_shared<TurretsAnswer>(given, std::move(completions), count);
    };
    if (!turrets::clashes(given).empty())
        return answer({}, {Outcome::Impossible});
    const turrets::Completion first = turrets::complete(given, control);
    if (!first.panel)
        return answer({}, {first.outcome});
    onFirst(answer({*first.panel}, {Outcome::Stopped, 1}));

    control.timeLimit = tallyLimit;
    std::vector<turrets::Panel> listed;
    turrets::Count count =
        turrets::list(given, turrets::Listing::All, control, [&](const turrets::Panel& panel) {
            listed.push_back(panel);
            return listed.size() < mostListed;
        });
    if (listed.size() == mostListed)
        count = turrets::count(given, turrets::Listing::All, control);
    if (listed.empty())
        listed = sampled(given, *first.panel, control.stop);
    count.completions = std::max<std::uint64_t>(count.completions, listed.size());
    return answer(std::move(listed), count);
}

Verdict TurretsAnswer::symmetryVerdict() const {
    const auto kept = static_cast<int>(turrets::symmetries(given()).size());
    const QString different = tr("%n different image(s)", nullptr, 8 / kept);
    const QString symmetry = kept == 1   ? tr("The panel has no symmetry.")
                             : kept == 2 ? tr("The panel has half-turn symmetry.")
                             : kept == 4 ? tr("The panel has quarter-turn symmetry.")
                                         : tr("The panel has every symmetry of a square.");
    return {different, symmetry, Verdict::Tone::Good};
}

std::optional<Verdict> TurretsAnswer::clashVerdict(const turrets::Panel& panel) {
    const std::vector<turrets::Clash> clashes = turrets::clashes(panel);
    if (clashes.empty())
        return std::nullopt;
    return Verdict{tr("The panel has %Ln clash(es)", nullptr, static_cast<int>(clashes.size())),
                   tr("%1 Move a turret off each beam.").arg(PanelText::clash(clashes.front())),
                   Verdict::Tone::Bad};
}

Verdict TurretsAnswer::verdict() const {
    if (const std::optional<Verdict> clashing = clashVerdict(given()))
        return *clashing;
    if (given().isFull())
        return symmetryVerdict();
    if (count_.outcome == Outcome::Impossible)
        return {tr("The panel cannot be completed"),
                tr("The search ruled out every way to fill the empty rows."), Verdict::Tone::Bad};
    if (completions_.empty())
        return {tr("No completion found"), tr("The search was stopped before it could tell.")};
    const QString total = tr("%1 completion(s)", nullptr, pluralOf(count_.completions))
                              .arg(grouped(count_.completions));
    if (count_.outcome == Outcome::Stopped)
        return {tr("At least %1").arg(total), tr("They have not all been counted.")};
    return {total,
            choices() < count_.completions
                ? tr("The first %1 are listed.").arg(grouped(choices()))
                : tr("The search found every way to fill the empty rows."),
            Verdict::Tone::Good};
}

TimelinePtr TurretsAnswer::timeline(Choice choice) const {
    return std::make_shared<TurretsTimeline>(completions_[choice], given());
}

std::optional<Choice> TurretsAnswer::find(const Answer& earlier, Choice choice) const {
    const auto found = std::ranges::find(
        completions_, static_cast<const TurretsAnswer&>(earlier).completions_[choice]);
    return found == completions_.end() ? std::nullopt
                                       : std::optional<Choice>(found - completions_.begin());
}

format::Answer TurretsAnswer::saved(Choice choice) const {
    format::TurretsAnswer answer;
    for (const Symmetry symmetry : allSymmetries)
        answer.images.push_back(turrets::image(completions_[choice], symmetry));
    return answer;
}

AnswerPtr TurretsAnswer::rechecked(const Control& control) const {
    if (given().isFull())
        return nullptr;
    const auto fresh = search(given(), control, [](const AnswerPtr&) {});
    return fresh->find(*this, 0) ? fresh : nullptr;
}

void TurretsAnswer::write(const format::Sheet& sheet, Choice choice, const std::stop_token& stop,
                          const TextSink& sink) const {
    const auto& panels = std::get<format::TurretsSheet>(sheet).panels;
    for (int index = 0; index < std::ssize(panels) && !stop.stop_requested(); ++index) {
        const turrets::Panel& panel = panels.size() == 1 ? completions_[choice] : panels[index];
        if (const std::vector<turrets::Clash> clashes = turrets::clashes(panel); !clashes.empty())
            throw format::FileError(tr("panel %1 has a clash").arg(index + 1));
        if (!panel.isFull())
            throw format::FileError(tr("panel %1 has an empty row").arg(index + 1));
        std::string text;
        format::appendImages(text, panel);
        sink(text, static_cast<double>(index + 1) / static_cast<double>(panels.size()));
    }
}

} // namespace gridwright::ui
