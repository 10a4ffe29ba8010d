#include "games/queens/queens_game.h"
#include "games/wording.h"

#include <QCoreApplication>

namespace gridwright::games {

class QueensWording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensWording)
};

namespace {

QString describeLeast(const std::optional<Par>& par) {
    if (!par)
        return QueensWording::tr("Working out the least…");
    if (par->outcome == Outcome::Proved)
        return QueensWording::tr("The least is %1.").arg(par->lowerBound);
    if (par->best)
        return QueensWording::tr("The least is between %1 and %2.")
            .arg(par->lowerBound)
            .arg(*par->best);
    if (par->lowerBound > 0)
        return QueensWording::tr("The least is %1 or more.").arg(par->lowerBound);
    return QueensWording::tr("The least could not be worked out.");
}

std::optional<Verdict> describeAttack(const queens::Puzzle& puzzle, std::span<const Square> placed,
                                      Labels labels) {
    const auto pairs = attackingPairs(puzzle, placed);
    if (pairs.empty())
        return std::nullopt;
    const Notation notation = QueensGame::notationOf(puzzle, labels);
    return Verdict{
        QueensWording::tr("Two queens attack each other"),
        QueensWording::tr("They are at %1 and %2.")
            .arg(notation.square(pairs.front().first), notation.square(pairs.front().second)),
        Verdict::Tone::Bad};
}

QString describeUncovered(const queens::Puzzle& puzzle, std::span<const Square> placed) {
    return QueensWording::tr("%Ln square(s) uncovered", nullptr,
                             static_cast<int>(queens::uncovered(puzzle.size, placed).size()));
}

QString describeCount(const QueensResult& result) {
    const queens::Result& found = result.found;
    if (found.outcome != Outcome::Proved) {
        const AnswerIndex listed = QueensGame::answerCount(result);
        if (found.total <= 1)
            return QueensWording::tr("This is the best placement found so far.");
        if (listed < found.total)
            return QueensWording::tr("%1 placement(s) counted so far, of which the list has %2.",
                                     nullptr, pluralOf(found.total))
                .arg(grouped(found.total), grouped(listed));
        return QueensWording::tr("%1 placement(s) seen so far. The list is not complete.", nullptr,
                                 pluralOf(listed))
            .arg(grouped(listed));
    }
    //: The plural form follows %2.
    const QString several = QueensWording::tr("%1 placements, in %2 symmetry class(es).", nullptr,
                                              pluralOf(found.classes));
    QStringList sentences{found.total == 1
                              ? QueensWording::tr("There is one placement.")
                              : several.arg(grouped(found.total), grouped(found.classes))};
    if (result.queenCount() > std::max<int>(1, static_cast<int>(result.puzzle.pinned.size())))
        //: %n is a number of queens.
        sentences << QueensWording::tr("Every way to place %n was ruled out.", nullptr,
                                       result.queenCount() - 1);
    if (QueensGame::answerCount(result) < result.wholeLength())
        sentences << QueensWording::tr("The first %1 are listed; Save Answer writes all.", nullptr,
                                       pluralOf(QueensGame::answerCount(result)))
                         .arg(grouped(QueensGame::answerCount(result)));
    return sentences.join(' ');
}

Verdict describeSavedPlacements(const QueensResult& result) {
    QString detail =
        QueensWording::tr("Each placement covers the board. Solve looks for the least.");
    if (result.fewer)
        detail =
            QueensWording::tr("Each placement covers the board. But %n would do. Solve shows how.",
                              nullptr, *result.fewer);
    else if (QueensGame::canContinue(result))
        detail = QueensWording::tr(
            "Each placement covers the board. Continue searches on from where it stopped.");
    else if (result.claim.count)
        detail = QueensWording::tr("Each placement covers the board. It was saved as the least, "
                                   "from a list of %1, which only Solve can confirm.")
                     .arg(grouped(*result.claim.count));
    return {QueensWording::tr("%n queen(s), saved earlier", nullptr, result.queenCount()), detail};
}

Verdict describeSearch(const QueensResult& result) {
    const queens::Result& found = result.found;
    if (found.outcome == Outcome::Impossible)
        return {QueensWording::tr("No placement exists"),
                QueensWording::tr(
                    "The search proved that no queens can cover the board under these conditions."),
                Verdict::Tone::Bad};
    if (found.best.empty())
        return {
            QueensWording::tr("No placement found yet"),
            QueensWording::tr("One would take at least %n queen(s).", nullptr, found.lowerBound)};
    if (found.lowerBound < result.queenCount())
        return {QueensWording::tr("%n queen(s); at least %1 needed", nullptr, result.queenCount())
                    .arg(found.lowerBound),
                describeCount(result)};
    return {QueensWording::tr("%n queen(s), proved least", nullptr, result.queenCount()),
            describeCount(result),
            found.outcome == Outcome::Proved ? Verdict::Tone::Good : Verdict::Tone::Plain};
}

} // namespace

Notation QueensGame::notationOf(const queens::Puzzle& puzzle, Labels labels) {
    return {puzzle.size, 0, labels};
}

Verdict QueensGame::describePuzzle(const queens::Puzzle& puzzle, Labels labels) {
    if (const std::optional<Verdict> attack = describeAttack(puzzle, puzzle.pinned, labels))
        return *attack;
    const auto pins = static_cast<int>(puzzle.pinned.size());
    if (pins == 0)
        return {QueensWording::tr("%Ln square(s) to cover", nullptr,
                                  puzzle.size.rows * puzzle.size.columns),
                QueensWording::tr(
                    "Solve finds the least number of queens, and every way to place them.")};
    if (queens::uncovered(puzzle.size, puzzle.pinned).empty())
        return {
            QueensWording::tr("Covered with %n queen(s)", nullptr, pins),
            QueensWording::tr(
                "No square is left. To see whether fewer can do it, clear the board and solve."),
            Verdict::Tone::Good};
    return {describeUncovered(puzzle, puzzle.pinned),
            QueensWording::tr("Solve finds the fewest to add to the %n pinned queen(s).", nullptr,
                              pins)};
}

Verdict QueensGame::describePlay(const QueensState& state, const std::optional<Par>& par,
                                 Labels labels) {
    const std::vector<Square> all = queensOf(state);
    const auto used = static_cast<int>(all.size());
    switch (phaseOf(state, par)) {
    case Phase::Unplayable:
        if (par && par->outcome == Outcome::Impossible)
            return {QueensWording::tr("No placement exists"),
                    QueensWording::tr("Change the conditions in Edit, or take the next puzzle."),
                    Verdict::Tone::Bad};
        return {QueensWording::tr("Nothing to cover"),
                QueensWording::tr("The pinned queens cover the board. Remove some in Edit, or take "
                                  "the next puzzle.")};
    case Phase::Clashing:
        return describeAttack(state.puzzle, all, labels).value_or(Verdict());
    case Phase::Won:
        return {QueensWording::tr("Covered with %n queen(s)", nullptr, used),
                par->lowerBound == used
                    ? QueensWording::tr("That is the least: fewer cannot do it.")
                    : describeLeast(par),
                Verdict::Tone::Good};
    case Phase::Finished:
        if (!par || !par->best)
            return {QueensWording::tr("Covered with %n queen(s)", nullptr, used),
                    describeLeast(par)};
        return {QueensWording::tr("Too many queens"),
                QueensWording::tr("These %n cover the board, but %1 can do it.", nullptr, used)
                    .arg(*par->best)};
    default:
        return {describeUncovered(state.puzzle, all),
                QueensWording::tr("%n queen(s) placed.", nullptr, used) + ' ' + describeLeast(par)};
    }
}

Verdict QueensGame::describeResult(const QueensResult& result, Labels /*labels*/) {
    if (result.isFromFile && result.queenCount() > 0)
        return describeSavedPlacements(result);
    return result.restsOnFile ? takenOnTrust(describeSearch(result)) : describeSearch(result);
}

std::optional<QString> QueensGame::shortfallOf(const QueensResult& result) {
    if (isFinal(result))
        return std::nullopt;
    const AnswerIndex held = answerCount(result);
    if (result.claim.count > held)
        return QueensWording::tr("Only %1 of the %2 placement(s) were kept in the file.", nullptr,
                                 pluralOf(*result.claim.count))
            .arg(grouped(held), grouped(*result.claim.count));
    if (result.found.lowerBound < result.queenCount())
        return QueensWording::tr(
            "%n queen(s) are not proved to be the least, and the list is not complete.", nullptr,
            result.queenCount());
    return QueensWording::tr("The list of %1 placement(s) is not proved to be complete.", nullptr,
                             pluralOf(held))
        .arg(grouped(held));
}

QString QueensGame::describeStep(const queens::Puzzle& puzzle, Region step, Labels labels) {
    const Notation notation = notationOf(puzzle, labels);
    return QueensWording::tr("Place a queen at row %1, column %2.")
        .arg(notation.row(step.corner.row), notation.column(step.corner.column));
}

QString QueensGame::describeWrongStep(const queens::Puzzle& puzzle, Region step, Labels labels) {
    return QueensWording::
        tr("With the queen at %1, the board cannot be covered by the least number. Take it back.")
            .arg(notationOf(puzzle, labels).square(step.corner));
}

} // namespace gridwright::games
