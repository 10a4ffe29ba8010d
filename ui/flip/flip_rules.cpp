#include "ui/flip/flip_rules.h"

#include "ui/flip/flip_answer.h"
#include "ui/flip/pictures.h"
#include "ui/model/early_stop.h"

namespace gridwright::ui {

namespace {

using format::FlipSheet;
using format::Sheet;

/// Black where the player's grid still differs from the target.
flip::Picture remaining(const Sheet& sheet) {
    const auto& [picture, played] = std::get<FlipSheet>(sheet);
    return withMoves(picture, played);
}

int movesFor(const PuzzleId& id) {
    switch (id.difficulty) {
    case Difficulty::Easy:
        return id.size / 4 + 1;
    case Difficulty::Medium:
        return id.size / 2 + 1;
    case Difficulty::Hard:
        break;
    }
    return id.size;
}

class FlipRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(FlipRules)

public:
    PuzzleInfo info() const override {
        return {.name = tr("Flip"),
                .icon = "flip",
                .summary = tr("A move inverts a square of any size. Solve finds the fewest moves "
                              "that make this picture from a white grid."),
                .help = tr("<p>The grid starts white. A move picks a square of any size and "
                           "inverts it. Make the picture in the fewest moves. Rows and columns "
                           "count from 1.</p><p><b>Edit.</b> Click or drag to paint; the first "
                           "cell sets the colour. Drag with the right button, or with the Square "
                           "tool, to invert a square.</p><p><b>Play.</b> Drag out squares until "
                           "your grid matches the target. The same square again takes it back.</p>"
                           "<p><b>Odd corners</b> are the grid points that touch one or three "
                           "black cells. A move changes its own four corners and no other, so "
                           "every dot needs a move with a corner there.</p>"),
                .examples = {{tr("Cat"), "flip/cat.txt"},
                             {tr("Three moves"), "flip/three-moves.txt"},
                             {tr("Chessboard"), "flip/chessboard.txt"},
                             {tr("Sailing boat"), "flip/boat.txt"},
                             {tr("Key"), "flip/key.txt"}},
                .idLetter = u'F',
                .smallestGenerated = 4,
                .usualGenerated = 6,
                .largestGenerated = 16};
    }

    Sheet question(const Sheet& sheet) const override { return withPlayed(sheet, {}); }

    AnswerPtr solve(const Sheet& question, const Control& control,
                    const AnswerSink& onImproved) const override {
        const flip::Picture& picture = std::get<FlipSheet>(question).picture;
        const auto wrap = [&](const flip::Result& result) {
            return std::make_shared<FlipAnswer>(picture, result);
        };
        return wrap(flip::solve(picture, control,
                                [&](const flip::Result& better) { onImproved(wrap(better)); }));
    }

    std::pair<AnswerPtr, Choice> restore(const Sheet& question,
                                         const format::Answer& saved) const override {
        const auto& answer = std::get<format::FlipAnswer>(saved);
        return {std::make_shared<FlipAnswer>(std::get<FlipSheet>(question).picture,
                                             flip::Result{.moves = answer.moves},
                                             FlipAnswer::Claim{answer.claimedLowerBound}),
                0};
    }

    std::vector<Region> played(const Sheet& sheet) const override {
        std::vector<Region> steps;
        for (const flip::Move move : std::get<FlipSheet>(sheet).played)
            steps.push_back({move.corner, move.side});
        return steps;
    }

    Sheet withPlayed(Sheet sheet, const std::vector<Region>& steps) const override {
        std::vector<flip::Move>& moves = std::get<FlipSheet>(sheet).played;
        moves.clear();
        for (const Region step : steps)
            moves.push_back({step.corner, step.side});
        return sheet;
    }

    QString nameOf(Region step) const override {
        return FlipTimeline::nameOf({step.corner, step.side});
    }

    QString instruction(Region step) const override { return tr("Invert %1.").arg(nameOf(step)); }

    Par par(const Sheet& question, const Control& control) const override {
        const flip::Result result = flip::solve(remaining(question), control);
        return {result.outcome, result.lowerBound, static_cast<int>(result.moves.size())};
    }

    Outlook outlook(const Sheet& sheet, const Par& par, const Control& control) const override {
        const int spare = par.best.value_or(0) - static_cast<int>(played(sheet).size());
        const flip::Result rest = searchWithin(spare, control, [&](const Control& limited) {
            return flip::solve(remaining(sheet), limited);
        });
        if (rest.lowerBound > spare)
            return {Outlook::Kind::OffTrack};
        if (rest.moves.empty())
            return {Outlook::Kind::OnTrack};
        const bool proved = par.outcome == Outcome::Proved && std::ssize(rest.moves) == spare;
        return {proved ? Outlook::Kind::OnTrack : Outlook::Kind::Unknown,
                Region{rest.moves.front().corner, rest.moves.front().side}};
    }

    Verdict standing(const Sheet& sheet, const std::optional<Par>& par) const override {
        const int made = static_cast<int>(played(sheet).size());
        const int wrong = blackCells(remaining(sheet));
        if (wrong == 0 && made == 0)
            return {tr("Nothing to make"),
                    tr("The target is white. Paint one in Edit, or take a "
                       "new puzzle."),
                    Verdict::Tone::Plain, true};
        const QString parText = parSentence(par);
        if (wrong > 0)
            return {tr("%Ln move(s) made", nullptr, made),
                    parText + '\n' + tr("%Ln cell(s) to go.", nullptr, wrong)};
        const bool perfect = par && par->lowerBound == made;
        return {tr("Solved in %Ln move(s)", nullptr, made),
                perfect ? tr("That is par: it cannot be done in fewer.") : parText,
                Verdict::Tone::Good};
    }

    // Random squares often hide a shorter way, so a draw is kept only if it proves to be fewest.
    std::optional<Sheet> generate(const PuzzleId& id, const Control& control) const override {
        Dice dice(id);
        while (true) {
            flip::Picture picture(id.size);
            for (int move = 0; move < movesFor(id); ++move) {
                const int side = 2 + dice.below(id.size * 2 / 3);
                const int row = dice.below(id.size - side + 1);
                picture.apply({{row, dice.below(id.size - side + 1)}, side});
            }
            const flip::Result result = flip::solve(picture, control);
            if (result.outcome != Outcome::Proved)
                return std::nullopt;
            if (result.lowerBound == movesFor(id))
                return FlipSheet{picture};
        }
    }

private:
    static QString parSentence(const std::optional<Par>& par) {
        if (!par)
            return tr("Working out par…");
        if (par->outcome == Outcome::Proved)
            return tr("Par is %L1.").arg(par->lowerBound);
        return tr("Par is between %L1 and %L2.").arg(par->lowerBound).arg(par->best.value_or(0));
    }
};

} // namespace

std::unique_ptr<const Rules> makeFlipRules() {
    return std::make_unique<FlipRules>();
}

} // namespace gridwright::ui
