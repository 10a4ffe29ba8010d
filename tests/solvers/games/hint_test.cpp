#include "games/any_game.h"
#include "reasoning.h"
#include "test_main.h"

#include <random>

using namespace gridwright;
using namespace gridwright::games;

class HintTest : public QObject {
    Q_OBJECT

    static Par parOf(const AnyState& state) { return any::findPar(any::puzzleOf(state), {}); }
    static AnyState made(const char* id) {
        return generate(PuzzleId::parse(id).value(), {}).value();
    }
    static Deadline past() { return Deadline({.timeLimit = std::chrono::seconds(0)}); }

    static std::vector<Region> solutionOf(const AnyState& state) {
        std::vector<Region> steps;
        for (const Reason& reason : findReasons(state, parOf(state), {}))
            if (reason.hint.deduction.step)
                steps.push_back(*reason.hint.deduction.step);
        return steps;
    }

    /// A step that the rules allow and that the one solution lacks.
    static Region wrongStep(const AnyState& state, const std::vector<Region>& solution) {
        for (int cell = 0;; ++cell) {
            const Region step{{5 - cell / 6, cell % 6}};
            if (!contains(solution, step) && step.corner.row != solution[0].corner.row &&
                step.corner.row != solution[1].corner.row && any::toggleStep(state, step) != state)
                return step;
        }
    }

private slots:
    void theChainOfReasonsWinsInPar_data() {
        QTest::addColumn<QString>("id");
        for (const char* id : {"F8H-1", "F16H-1", "T12H-1", "T20E-1", "Q8H-1", "Q12M-1", "F7H-R1",
                               "T9H-R1", "Q8H-R1"})
            QTest::newRow(id) << id;
    }

    void theChainOfReasonsWinsInPar() {
        QFETCH(QString, id);
        const AnyState start = made(qPrintable(id));
        const Par par = parOf(start);
        QCOMPARE(par.outcome, Outcome::Proved);
        QCOMPARE(any::phaseOf(start, par), Phase::Playing);
        const std::vector<Reason> reasons = findReasons(start, par, {});
        for (const Reason& reason : reasons)
            QVERIFY(reason.hint.kind == Hint::Kind::Deduced ||
                    (reason.hint.kind == Hint::Kind::Searched && !id.contains('R')));
        const AnyState end = followed(reasons.back().before, reasons.back().hint);
        QCOMPARE(any::phaseOf(end, par), Phase::Won);
        QCOMPARE(findHint(end, par, {}).kind, Hint::Kind::Finished);
    }

    void theWrongStepIsBlamedAmongRightOnes() {
        for (const char* id : {"F8M-R3", "T9M-R3", "Q9M-R3"}) {
            AnyState state = made(id);
            const Par par = parOf(state);
            const std::vector<Region> solution = solutionOf(state);
            const Region wrong = wrongStep(state, solution);
            for (const Region step : {solution[0], wrong, solution[1]})
                state = any::toggleStep(state, step);
            const Hint hint = findHint(state, par, {});
            QCOMPARE(hint.kind, Hint::Kind::WrongStep);
            QCOMPARE(hint.culprit, wrong);
            QCOMPARE(findHint(followed(state, hint), par, {}).kind, Hint::Kind::Deduced);
        }
    }

    void withoutABoardAMistakeIsNamedByItsSquare() {
        const auto words = [](const AnyState& state) {
            return wordingOf(findHint(state, parOf(state), {}), state, parOf(state));
        };
        FlipState flip = FlipGame::lessons().front().state;
        flip.played = {{{0, 3}, 1}};
        QVERIFY(words(flip).startsWith("After the 1×1 square at row 1, column 4,"));
        QVERIFY(words(QueensState{{.size = {4, 4}}, {{0, 0}, {0, 1}}})
                    .startsWith("With the queen at 0:1,"));
    }

    void nearlyEveryMistakeGetsAShortReason() {
        for (const char* id : {"F6M-R1", "F6H-R2", "T8M-R1", "T8H-R2", "Q8M-R1", "Q8H-R2"}) {
            const AnyState start = made(id);
            const Par par = parOf(start);
            int mistakes = 0;
            int refuted = 0;
            for (const Reason& reason : findReasons(start, par, {})) {
                for (int cell = 0; cell < 36; cell += 3) {
                    const AnyState state = any::toggleStep(reason.before, {{cell / 6, cell % 6}});
                    const Hint hint = findHint(state, par, {});
                    mistakes += hint.kind == Hint::Kind::WrongStep ? 1 : 0;
                    if (!hint.refutation)
                        continue;
                    ++refuted;
                    QCOMPARE(hint.refutation->start.played.back(), hint.culprit);
                    reasoning::checkSlides(explanationOf(hint, state, par, Labels::Own));
                }
            }
            QVERIFY2(mistakes > 5 && refuted >= 0.9 * mistakes, id);
        }
    }

    void aRefutationDoesNotRestOnAWrongCross() {
        AnyState state = made("T9M-R3");
        const std::vector<Region> solution = solutionOf(state);
        state = any::toggleStep(state, wrongStep(state, solution));
        state = any::toggleMarks(state, {solution[0]});
        QCOMPARE(any::workOf(state).marks.size(), 1);
        QVERIFY(findHint(state, parOf(state), {}).refutation.value().start.marks.empty());
    }

    void aCrossOnTheSolutionIsBlamed() {
        for (const char* id : {"T9M-R4", "Q9M-R4"}) {
            AnyState state = made(id);
            const std::vector<Region> solution = solutionOf(state);
            state = any::toggleMarks(state, {wrongStep(state, solution), solution[1]});
            const Hint hint = findHint(state, parOf(state), {});
            QCOMPARE(hint.kind, Hint::Kind::WrongMark);
            QCOMPARE(hint.culprit, solution[1]);
            QVERIFY(hint.refutation);
        }
    }

    void aProbeThatTimesOutBlamesNoStepAndPromisesNothing() {
        std::mt19937 random(5);
        FlipState noise{flip::Picture(12)};
        for (int cell = 0; cell < 144; ++cell)
            noise.picture.setBlack({cell / 12, cell % 12}, random() % 2 == 0);
        const Par par = parOf(noise);
        QCOMPARE(findHint(noise, par, past()).kind, Hint::Kind::Unproved);
        // Plainly too many moves, of which a search with no time cannot tell the first wrong one.
        noise.played.assign(2 * par.lowerBound, {{0, 0}, 1});
        const Hint hint = findHint(noise, par, past());
        QCOMPARE(hint.kind, Hint::Kind::Lost);
        QVERIFY(!hint.canBeFollowed());
    }

    void aDeadlineIsNotRenewedForEachSearch() {
        using namespace std::chrono_literals;
        const Deadline deadline({.timeLimit = 20ms});
        QTest::qSleep(25);
        QVERIFY(deadline.hasPassed() && deadline.within(1h).hasPassed());
        QCOMPARE(deadline.control().timeLimit, Deadline::Seconds(0));
    }

    void aFinishAboveParIsNoWin() {
        const QueensState three{{.size = {4, 4}}, {{1, 1}, {3, 3}, {0, 0}}};
        QCOMPARE(any::phaseOf(three, parOf(three)), Phase::Finished);
        QCOMPARE(any::phaseOf(any::toggleStep(three, {{0, 0}}), parOf(three)), Phase::Won);
        QCOMPARE(any::phaseOf(any::toggleStep(three, {{0, 0}}), std::nullopt), Phase::Finished);
    }

    void aParSearchThatFailedIsNotStillAtWork() {
        for (const char* id : {"F6E-R1", "Q7E-R1"})
            QVERIFY(any::describePlay(made(id), Par(), Labels::Own)
                        .detail.contains("could not be worked out"));
    }

    void eachDayHasItsOwnPuzzle() {
        const QDate monday(2026, 12, 21);
        const QDate sunday(2026, 12, 27);
        QCOMPARE(puzzleOfTheDay(kind<TurretsGame>, monday, levelOfTheDay(monday)).first.text(),
                 "T8E-R20261221");
        QCOMPARE(puzzleOfTheDay(kind<QueensGame>, sunday, levelOfTheDay(sunday)).first.text(),
                 "Q8H-R20261227");
        QCOMPARE(dayOf(PuzzleId::parse("Q8E-R20261227").value()), sunday);
        for (const char* other : {"Q9E-R20261227", "Q8E-20261227", "Q8E-R20261327", "Q8E-R11227"})
            QVERIFY2(!dayOf(PuzzleId::parse(other).value()), other);
    }
};

GRIDWRIGHT_TEST(HintTest)
#include "hint_test.moc"
