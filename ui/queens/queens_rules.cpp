#include "ui/queens/queens_rules.h"

#include "ui/model/early_stop.h"
#include "ui/queens/queens_answer.h"
#include "ui/queens/queens_timeline.h"

namespace gridwright::ui {

namespace {

using format::QueensSheet;
using format::Sheet;

/// The puzzle with the player's queens pinned too.
queens::Puzzle positionIn(const Sheet& sheet) {
    auto [puzzle, played] = std::get<QueensSheet>(sheet);
    puzzle.pinned.insert(puzzle.pinned.end(), played.begin(), played.end());
    puzzle.unique = false;
    return puzzle;
}

class QueensRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(QueensRules)

public:
    PuzzleInfo info() const override {
        return {.name = tr("Queens"),
                .icon = "queens",
                .summary = tr("Solve finds the least number of queens that occupy or attack every "
                              "square, and every way to place them."),
                .help = tr("<p>Find the least number of queens that occupy or attack every square. "
                           "A square is written row:column, counted from 0.</p><p><b>Edit.</b> "
                           "Click to pin a queen that every placement must contain. Right-click, "
                           "or use the Forbid tool, to keep queens off a square; it must still be "
                           "covered. Point at a queen to see the squares that only it covers.</p>"
                           "<p><b>Play.</b> Click to place or remove your own queens, and drag to "
                           "move one. A dot marks each square that is still uncovered.</p>"),
                .examples = {{tr("The chessboard"), "queens/chessboard.txt"},
                             {tr("11×11, a tight fit"), "queens/eleven.txt"},
                             {tr("8×11, to compare with 9×11"), "queens/eight-by-eleven.txt"},
                             {tr("13×13"), "queens/thirteen.txt"},
                             {tr("7×18, a very long list"), "queens/long.txt"}},
                .idLetter = u'Q',
                .smallestGenerated = 5,
                .usualGenerated = 8,
                .largestGenerated = 12};
    }

    Sheet question(const Sheet& sheet) const override { return withPlayed(sheet, {}); }

    AnswerPtr solve(const Sheet& question, const Control& control,
                    const AnswerSink& onImproved) const override {
        const queens::Puzzle& puzzle = std::get<QueensSheet>(question).puzzle;
        const auto wrap = [&](const queens::Result& result) {
            return std::make_shared<QueensAnswer>(puzzle, result);
        };
        return wrap(queens::solve(puzzle, queens::Goal::List, control,
                                  [&](const queens::Result& better) { onImproved(wrap(better)); }));
    }

    std::pair<AnswerPtr, Choice> restore(const Sheet& question,
                                         const format::Answer& saved) const override {
        const queens::Puzzle& puzzle = std::get<QueensSheet>(question).puzzle;
        const auto& answer = std::get<format::QueensAnswer>(saved);
        const queens::Result result{.best = answer.placements[answer.shown],
                                    .placements = {puzzle.size, answer.placements}};
        return {
            std::make_shared<QueensAnswer>(
                puzzle, result, QueensAnswer::Claim{answer.claimedLowerBound, answer.claimedCount}),
            result.placements.indexOf(result.best).value_or(0)};
    }

    std::vector<Region> played(const Sheet& sheet) const override {
        return regionsOf(std::get<QueensSheet>(sheet).played);
    }

    Sheet withPlayed(Sheet sheet, const std::vector<Region>& steps) const override {
        std::vector<Square>& own = std::get<QueensSheet>(sheet).played;
        own.clear();
        for (const Region step : steps)
            own.push_back(step.corner);
        return sheet;
    }

    QString nameOf(Region step) const override {
        return tr("the queen at %1").arg(squareName(step.corner));
    }

    QString instruction(Region step) const override {
        return tr("Place a queen at row %1, column %2.")
            .arg(step.corner.row)
            .arg(step.corner.column);
    }

    Par par(const Sheet& question, const Control& control) const override {
        const queens::Result result =
            queens::solve(positionIn(question), queens::Goal::One, control);
        Par par{result.outcome, result.lowerBound};
        if (!result.best.empty())
            par.best = static_cast<int>(result.best.size());
        return par;
    }

    Outlook outlook(const Sheet& sheet, const Par& par, const Control& control) const override {
        const queens::Puzzle position = positionIn(sheet);
        const int aim = par.best.value_or(position.size.rows * position.size.columns);
        const queens::Result rest = searchWithin(aim, control, [&](const Control& limited) {
            return queens::solve(position, queens::Goal::One, limited);
        });
        if (rest.outcome == Outcome::Impossible || rest.lowerBound > aim)
            return {Outlook::Kind::OffTrack};
        Outlook outlook{std::ssize(rest.best) == par.lowerBound ? Outlook::Kind::OnTrack
                                                                : Outlook::Kind::Unknown};
        for (const Square queen : rest.best)
            if (!outlook.next && std::ranges::count(position.pinned, queen) == 0)
                outlook.next = Region{queen};
        return outlook;
    }

    Verdict standing(const Sheet& sheet, const std::optional<Par>& par) const override {
        if (par && par->outcome == Outcome::Impossible)
            return {tr("No placement exists"), tr("Change the conditions in Edit."),
                    Verdict::Tone::Bad, true};
        const queens::Puzzle position = positionIn(sheet);
        const auto used = static_cast<int>(position.pinned.size());
        if (const auto attacks = QueensScene(position, position.pinned).attacks(); !attacks.empty())
            return {tr("Two queens attack each other"),
                    tr("They are at %1 and %2.")
                        .arg(squareName(attacks.front().first), squareName(attacks.front().second)),
                    Verdict::Tone::Bad};
        if (const auto left = queens::uncovered(position.size, position.pinned).size(); left > 0)
            return {tr("%Ln square(s) uncovered", nullptr, static_cast<int>(left)),
                    tr("%n queen(s) placed. %1", nullptr, used).arg(leastSentence(par))};
        return {tr("Covered with %n queen(s)", nullptr, used),
                par && par->lowerBound == used ? tr("That is the least: fewer cannot do it.")
                                               : leastSentence(par),
                Verdict::Tone::Good};
    }

    // The puzzle is cut from a least placement, so its par is the board's least number.
    std::optional<Sheet> generate(const PuzzleId& id, const Control& control) const override {
        queens::Puzzle puzzle{.size = {id.size, id.size}};
        const queens::Result all = queens::solve(puzzle, queens::Goal::List, control);
        if (all.outcome != Outcome::Proved)
            return std::nullopt;
        Dice dice(id);
        queens::Placement solution = all.placements.at(dice.below(all.placements.size()));
        while (std::ssize(puzzle.forbidden) < id.size) {
            const int row = dice.below(id.size);
            const Square square{row, dice.below(id.size)};
            if (std::ranges::count(solution, square) +
                    std::ranges::count(puzzle.forbidden, square) ==
                0)
                puzzle.forbidden.push_back(square);
        }
        const std::array pins{(solution.size() + 1) / 2, solution.size() / 3, std::size_t{0}};
        while (puzzle.pinned.size() < pins[static_cast<int>(id.difficulty)])
            puzzle.pinned.push_back(dice.draw(solution));
        std::ranges::sort(puzzle.pinned);
        std::ranges::sort(puzzle.forbidden);
        return QueensSheet{puzzle};
    }

private:
    static QString leastSentence(const std::optional<Par>& par) {
        if (!par)
            return tr("Working out the least…");
        if (par->outcome == Outcome::Proved)
            return tr("The least is %1.").arg(par->lowerBound);
        if (par->best)
            return tr("The least is between %1 and %2.").arg(par->lowerBound).arg(*par->best);
        return tr("The least is %1 or more.").arg(par->lowerBound);
    }
};

} // namespace

std::unique_ptr<const Rules> makeQueensRules() {
    return std::make_unique<QueensRules>();
}

} // namespace gridwright::ui
