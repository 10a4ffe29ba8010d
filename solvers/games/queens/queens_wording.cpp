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

QString describeCount(const queens::Puzzle& puzzle, const Result& result) {
    const Facts& facts = result.believed();
    const AnswerIndex listed = result.answers.size();
    const std::uint64_t total = std::max(facts.count.total, listed);
    if (!facts.isOver) {
        if (total <= 1)
            return QueensWording::tr("This is the best placement found so far.");
        if (listed < total)
            return QueensWording::tr("%1 placement(s) counted so far, of which the list has %2.",
                                     nullptr, pluralOf(total))
                .arg(grouped(total), grouped(listed));
        return QueensWording::tr("%1 placement(s) seen so far. The list is not complete.", nullptr,
                                 pluralOf(listed))
            .arg(grouped(listed));
    }
    const std::uint64_t length = listLength(puzzle, facts.count);
    if (result.restsOnFile())
        return QueensWording::tr(
                   "By its word, the whole list has %1 placement(s). Solve can confirm that.",
                   nullptr, pluralOf(length))
            .arg(grouped(length));
    //: The plural form follows %2.
    const QString several = QueensWording::tr("%1 placements, in %2 symmetry class(es).", nullptr,
                                              pluralOf(facts.count.classes));
    QStringList sentences{total == 1 ? QueensWording::tr("There is one placement.")
                                     : several.arg(grouped(total), grouped(facts.count.classes))};
    if (facts.bound > std::max<int>(1, static_cast<int>(puzzle.pinned.size())))
        //: %n is a number of queens.
        sentences << QueensWording::tr("Every way to place %n was ruled out.", nullptr,
                                       facts.bound - 1);
    if (listed < length)
        sentences << QueensWording::tr("The first %1 are listed; Save Answer writes all.", nullptr,
                                       pluralOf(listed))
                         .arg(grouped(listed));
    return sentences.join(' ');
}

Verdict describeSearch(const queens::Puzzle& puzzle, const Result& result) {
    const int queens = result.answers.cost();
    const int bound = result.believed().bound;
    if (bound == endlessCost)
        return {QueensWording::tr("No placement exists"),
                QueensWording::tr(
                    "The search proved that no queens can cover the board under these conditions."),
                Verdict::Tone::Bad};
    if (result.answers.empty())
        return {QueensWording::tr("No placement found yet"),
                QueensWording::tr("One would take at least %n queen(s).", nullptr, bound)};
    if (bound == 0)
        return {QueensWording::tr("%n queen(s), not proved least", nullptr, queens),
                QueensWording::tr("Each placement covers the board. Solve looks for the least.")};
    const QString headline =
        bound < queens
            ? QueensWording::tr("%n queen(s); at least %1 needed", nullptr, queens).arg(bound)
        : result.proved.bound < queens
            ? QueensWording::tr("%n queen(s), least by a file's word", nullptr, queens)
            : QueensWording::tr("%n queen(s), proved least", nullptr, queens);
    return {headline, describeCount(puzzle, result),
            result.proved.isOver ? Verdict::Tone::Good : Verdict::Tone::Plain};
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

Verdict QueensGame::describeResult(const queens::Puzzle& puzzle, const Result& result,
                                   Labels /*labels*/) {
    const Verdict verdict = describeSearch(puzzle, result);
    return result.restsOnFile() ? takenOnTrust(verdict) : verdict;
}

std::optional<QString> QueensGame::shortfallOf(const queens::Puzzle& puzzle, const Result& result) {
    if (result.proved.isOver)
        return std::nullopt;
    const AnswerIndex held = result.answers.size();
    if (const std::uint64_t length = listLength(puzzle, result.claimed.count);
        result.claimed.isOver && length > held)
        return QueensWording::tr("Only %1 of the %2 placement(s) were kept in the file.", nullptr,
                                 pluralOf(length))
            .arg(grouped(held), grouped(length));
    if (result.proved.bound < result.answers.cost())
        return QueensWording::tr(
            "%n queen(s) are not proved to be the least, and the list is not complete.", nullptr,
            result.answers.cost());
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
