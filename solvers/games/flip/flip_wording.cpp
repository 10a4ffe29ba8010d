#include "games/flip/flip_game.h"

#include <QCoreApplication>

namespace gridwright::games {

class FlipWording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipWording)
};

namespace {

QString describeFlipPar(const std::optional<Par>& par) {
    if (!par)
        //: Par is the fewest steps that solve the puzzle.
        return FlipWording::tr("Working out par…");
    if (par->outcome == Outcome::Proved)
        //: Par is the fewest steps that solve the puzzle.
        return FlipWording::tr("Par is %Ln move(s).", nullptr, par->lowerBound);
    if (!par->best)
        return FlipWording::tr("Par could not be worked out.");
    return FlipWording::tr("Par is between %L1 and %L2.").arg(par->lowerBound).arg(*par->best);
}

QString withSquare(const QString& sentence, const Notation& notation, Region square) {
    return sentence.arg(square.side)
        .arg(notation.row(square.corner.row), notation.column(square.corner.column));
}

} // namespace

QString describeGiven(const FlipPuzzle& puzzle) {
    const auto count = static_cast<int>(puzzle.given.size());
    return count == 0
               ? QString()
               : FlipWording::tr("The grid starts with %Ln given move(s), which par does not "
                                 "count.",
                                 nullptr, count);
}

Notation FlipGame::notationOf(const FlipPuzzle& puzzle, Labels labels) {
    return {{puzzle.picture.side(), puzzle.picture.side()}, 1, labels};
}

Verdict FlipGame::describePuzzle(const FlipPuzzle& puzzle, Labels /*labels*/) {
    if (blackCells(puzzle.picture) == 0)
        return {FlipWording::tr("Paint a picture"),
                FlipWording::tr("Solve then finds the fewest moves that make it.")};
    return {FlipWording::tr("How few moves can make this picture?"), describeGiven(puzzle)};
}

Verdict FlipGame::describePlay(const FlipState& state, const std::optional<Par>& par,
                               Labels /*labels*/) {
    const auto made = static_cast<int>(state.played.size());
    switch (phaseOf(state, par)) {
    case Phase::Unplayable:
        return {
            FlipWording::tr("Nothing to make"),
            FlipWording::tr("The target is white. Paint one in Edit, or take the next puzzle.")};
    case Phase::Won:
        return {FlipWording::tr("Solved in %Ln move(s)", nullptr, made),
                par->lowerBound == made
                    ? FlipWording::tr("That is par: it cannot be done in fewer.")
                    : describeFlipPar(par),
                Verdict::Tone::Good};
    case Phase::Finished:
        return {FlipWording::tr("Made in %Ln move(s)", nullptr, made),
                par && par->best
                    ? FlipWording::tr(
                          "It can be done in %Ln. To take a move back, drag out its square again.",
                          nullptr, *par->best)
                    : describeFlipPar(par)};
    default:
        return {FlipWording::tr("%Ln move(s) made", nullptr, made),
                describeFlipPar(par) + ' ' +
                    //: A dot is a grid point where some move must have a corner.
                    FlipWording::tr("There (is|are) %Ln dot(s) to go.", nullptr,
                                    static_cast<int>(flip::oddCorners(remainingOf(state)).size()))};
    }
}

Verdict FlipGame::describeResult(const FlipPuzzle& puzzle, const Result& result, Labels labels) {
    const int length = result.answers.cost();
    const int bound = result.believed().bound;
    if (result.answers.empty())
        return describePuzzle(puzzle, labels);
    if (result.proved.bound == length)
        return {FlipWording::tr("%Ln move(s), proved fewest", nullptr, length),
                describeGiven(puzzle), Verdict::Tone::Good};
    if (bound == length)
        return {FlipWording::tr("%Ln move(s), fewest by a file's word", nullptr, length),
                FlipWording::tr("They make the picture. Solve can confirm that fewer cannot.")};
    if (bound == 0)
        return {FlipWording::tr("%Ln move(s), not proved fewest", nullptr, length),
                FlipWording::tr("They make the picture. Solve looks for the fewest.")};
    const Verdict verdict{
        FlipWording::tr("%Ln move(s); at least %L1 needed", nullptr, length).arg(bound),
        FlipWording::tr("This is the best answer found so far.")};
    return result.restsOnFile() ? takenOnTrust(verdict) : verdict;
}

std::optional<QString> FlipGame::shortfallOf(const FlipPuzzle& puzzle, const Result& result) {
    if (result.proved.bound == result.answers.cost() && puzzle.given.empty())
        return std::nullopt;
    return FlipWording::tr(
        "These %Ln move(s) make the picture, but are not proved to be the fewest.", nullptr,
        result.answers.cost() + static_cast<int>(puzzle.given.size()));
}

QString FlipGame::describeStep(const FlipPuzzle& puzzle, Region step, Labels labels) {
    return withSquare(FlipWording::tr("Invert the %1×%1 square at row %2, column %3."),
                      notationOf(puzzle, labels), step);
}

QString FlipGame::describeWrongStep(const FlipPuzzle& puzzle, Region step, Labels labels) {
    return withSquare(FlipWording::tr("After the %1×%1 square at row %2, column %3, the picture "
                                      "cannot be finished in par. Take it back."),
                      notationOf(puzzle, labels), step);
}

} // namespace gridwright::games
