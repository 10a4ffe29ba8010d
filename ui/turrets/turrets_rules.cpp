#include "ui/turrets/turrets_rules.h"

#include "ui/turrets/panels.h"
#include "ui/turrets/turrets_answer.h"

#include <limits>

namespace gridwright::ui {

namespace {

using format::Sheet;
using format::TurretsSheet;

const turrets::Panel& givenIn(const Sheet& sheet) {
    const auto& panels = std::get<TurretsSheet>(sheet);
    return panels.panels[panels.current];
}

turrets::Panel positionIn(const Sheet& sheet) {
    return withTurrets(givenIn(sheet), std::get<TurretsSheet>(sheet).played);
}

int emptyRows(const turrets::Panel& panel) {
    return panel.side() - static_cast<int>(panel.turrets().size());
}

class TurretsRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(TurretsRules)

public:
    PuzzleInfo info() const override {
        return {.name = tr("Turrets"),
                .icon = "turrets",
                .summary = tr("No two turrets may share a row, column or diagonal. Solve shows the "
                              "panel's eight rotations and mirrors. If rows are empty, it first "
                              "finds the ways to fill them."),
                .help = tr("<p>An n×n panel holds n turrets, no two on a row, column or diagonal. "
                           "It is written as the column of each row's turret, counted from 0, top "
                           "row first. Solve shows its eight images.</p><p><b>Edit.</b> Click to "
                           "place or remove a turret, and drag to move one. A row holds one "
                           "turret. A beam joins two that clash. With rows empty, Solve lists the "
                           "completions and Complete takes one. Editing an image makes that image "
                           "the panel.</p><p><b>Play.</b> The framed turrets are fixed. Fill the "
                           "other rows.</p>"),
                .examples = {{tr("Eight turrets"), "turrets/eight.txt"},
                             {tr("Quarter-turn symmetry"), "turrets/quarter-turn.txt"},
                             {tr("Finish the panel"), "turrets/unfinished.txt"},
                             {tr("A contest file"), "turrets/contest.txt"}},
                .idLetter = u'T',
                .smallestGenerated = 5,
                .usualGenerated = 8,
                .largestGenerated = 20};
    }

    Sheet question(const Sheet& sheet) const override { return TurretsSheet{{givenIn(sheet)}}; }

    bool sameWork(const Sheet& a, const Sheet& b) const override {
        return std::get<TurretsSheet>(a).panels == std::get<TurretsSheet>(b).panels &&
               played(a) == played(b);
    }

    std::optional<Verdict> fault(const Sheet& sheet) const override {
        return TurretsAnswer::clashVerdict(givenIn(sheet));
    }

    Sheet firstView(Sheet sheet) const override {
        auto& file = std::get<TurretsSheet>(sheet);
        const auto clashing = std::ranges::find_if(file.panels, [](const turrets::Panel& panel) {
            return !turrets::clashes(panel).empty();
        });
        if (clashing != file.panels.end())
            file.current = static_cast<int>(clashing - file.panels.begin());
        return sheet;
    }

    AnswerPtr solve(const Sheet& question, const Control& control,
                    const AnswerSink& onImproved) const override {
        return TurretsAnswer::search(givenIn(question), control, onImproved);
    }

    std::pair<AnswerPtr, Choice> restore(const Sheet& question,
                                         const format::Answer& saved) const override {
        std::vector<turrets::Panel> shown{std::get<format::TurretsAnswer>(saved).images.front()};
        std::erase_if(shown, [](const turrets::Panel& panel) { return !panel.isFull(); });
        const turrets::Count seen{Outcome::Stopped, shown.size()};
        return {std::make_shared<TurretsAnswer>(givenIn(question), shown, seen), 0};
    }

    std::vector<Region> played(const Sheet& sheet) const override {
        return regionsOf(std::get<TurretsSheet>(sheet).played);
    }

    Sheet withPlayed(Sheet sheet, const std::vector<Region>& steps) const override {
        std::vector<Square> own;
        for (const Region step : steps) {
            std::erase_if(own, [&](Square turret) { return turret.row == step.corner.row; });
            if (!givenIn(sheet).column(step.corner.row))
                own.push_back(step.corner);
        }
        std::get<TurretsSheet>(sheet).played = own;
        return sheet;
    }

    QString nameOf(Region step) const override {
        return tr("the turret in row %1").arg(step.corner.row);
    }

    QString instruction(Region step) const override {
        return tr("Place a turret at row %1, column %2.")
            .arg(step.corner.row)
            .arg(step.corner.column);
    }

    Par par(const Sheet& question, const Control& control) const override {
        const int steps = emptyRows(givenIn(question));
        return {turrets::complete(givenIn(question), control).outcome, steps, steps};
    }

    Outlook outlook(const Sheet& sheet, const Par& /*par*/, const Control& control) const override {
        const turrets::Panel position = positionIn(sheet);
        const turrets::Completion completion = turrets::complete(position, control);
        if (!completion.panel)
            return {completion.outcome == Outcome::Impossible ? Outlook::Kind::OffTrack
                                                              : Outlook::Kind::Unknown};
        for (const Square turret : completion.panel->turrets())
            if (!position.column(turret.row))
                return {Outlook::Kind::OnTrack, Region{turret}};
        return {Outlook::Kind::OnTrack};
    }

    Verdict standing(const Sheet& sheet, const std::optional<Par>& par) const override {
        if (givenIn(sheet).isFull())
            return {tr("Nothing to place"),
                    tr("Every row has its turret. Remove some in Edit, or take a new puzzle."),
                    Verdict::Tone::Plain, true};
        if (par && par->outcome == Outcome::Impossible)
            return {tr("The panel cannot be completed"), tr("Change the fixed turrets in Edit."),
                    Verdict::Tone::Bad, true};
        const turrets::Panel position = positionIn(sheet);
        if (const std::vector<turrets::Clash> clashes = turrets::clashes(position);
            !clashes.empty())
            return {tr("Two turrets clash"), PanelText::clash(clashes.front()), Verdict::Tone::Bad};
        if (position.isFull())
            return {tr("Panel complete"), tr("No two turrets see each other."),
                    Verdict::Tone::Good};
        return {tr("%n turret(s) to place", nullptr, emptyRows(position)),
                tr("No two may share a row, column or diagonal.")};
    }

    std::optional<Sheet> generate(const PuzzleId& id, const Control& control) const override {
        Dice dice(id);
        const auto seed = dice.below(std::numeric_limits<std::uint64_t>::max());
        const std::optional<turrets::Panel> full =
            turrets::complete(turrets::Panel(id.size), control, seed).panel;
        if (!full)
            return std::nullopt;
        const std::array fixedPercent{65, 45, 25};
        std::vector<Square> candidates = full->turrets();
        turrets::Panel panel(id.size);
        for (int left = id.size * fixedPercent[static_cast<int>(id.difficulty)] / 100; left > 0;
             --left)
            panel.place(dice.draw(candidates));
        return TurretsSheet{{panel}};
    }
};

} // namespace

std::unique_ptr<const Rules> makeTurretsRules() {
    return std::make_unique<TurretsRules>();
}

} // namespace gridwright::ui
