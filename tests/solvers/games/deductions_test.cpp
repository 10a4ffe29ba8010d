#include "reasoning.h"
#include "test_main.h"

#include <map>

namespace reasoning {

using RuleCounts = std::map<QString, int>;

inline std::vector<Square> someSquares(BoardSize size, int percent, SeededRandom& random) {
    std::vector<Square> squares = queens::uncovered(size, {});
    std::erase_if(squares, [&](Square) { return random.below(100) >= percent; });
    return squares;
}

/// Plays part of one solution, and crosses out some squares that it does not use.
template <typename State, typename Solution>
void wander(State& state, const Solution& solution, const std::vector<Square>& open,
            SeededRandom& random) {
    for (const auto piece : solution)
        if (random.below(5) == 0 && std::ranges::count(givenIn(state), piece) == 0)
            state.played.push_back(piece);
    if constexpr (!std::is_same_v<State, FlipState>)
        for (const Square square : open)
            if (random.below(10) == 0 && std::ranges::count(solution, square) == 0)
                state.marks.push_back(square);
}

/// From a random position that can still be won, no hint may lose any solution that was left.
template <typename State>
void checkSoundness(State state, const std::vector<Square>& open, SeededRandom& random,
                    RuleCounts& used) {
    auto solutions = solutionsOf(state);
    if (solutions.empty())
        return;
    const int par = static_cast<int>(solutions[0].size());
    wander(state, solutions[random.below(solutions.size())], open, random);
    const auto isLost = [&](const auto& solution) {
        return !std::ranges::includes(solution, piecesOf(state)) ||
               std::ranges::find_first_of(solution, state.marks) != solution.end();
    };
    std::erase_if(solutions, isLost);
    while (const std::optional<Deduction> deduction =
               GameOf<State>::nextDeduction(state, par, {})) {
        ++used[deduction->rule];
        QVERIFY(deduction->step.has_value() == deduction->ruledOut.empty());
        QVERIFY(deduction->where != Grounds{} && deduction->where.supposed.empty());
        const QString text =
            wordingOf({Hint::Kind::Deduced, *deduction}, state, {Outcome::Proved, par});
        QVERIFY2(text.endsWith(u'.') && !text.contains(u'%'), qPrintable(text));
        checkSlides(explanationOf({Hint::Kind::Deduced, *deduction}, state, {Outcome::Proved, par},
                                  Labels::Own));
        QVERIFY(!GameOf<State>::findImpasse(state, par));
        for (const Deduction& other : GameOf<State>::deductionsAt(state, par)) {
            const State before = state;
            follow(other, state);
            QVERIFY(std::ranges::none_of(solutions, isLost));
            state = before;
        }
        follow(*deduction, state);
        QVERIFY2(std::ranges::none_of(solutions, isLost), qPrintable(text));
        QCOMPARE(std::set(state.marks.begin(), state.marks.end()).size(), state.marks.size());
    }
}

template <typename State>
QString firstHint(const State& state, int par) {
    Namer names(GameOf<State>::notationOf(GameOf<State>::puzzleOf(state), Labels::Chess),
                Namer::Style::Coordinates);
    QStringList texts;
    for (const Slide& slide : GameOf<State>::explain(
             GameOf<State>::nextDeduction(state, par, {}).value(), state, par, names))
        texts << slide.text;
    return texts.front() + " / " + texts.sliced(1).join(u' ');
}

class DeductionsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(this)); }

    void flipRulesAreSound() {
        SeededRandom random({});
        RuleCounts used;
        for (int round = 0; round < testing::rounds(3000) && !QTest::currentTestFailed(); ++round) {
            flip::Picture picture(1 + round % 6);
            for (int moves = 1 + random.below(5); moves > 0; --moves) {
                const int side = 1 + random.below(picture.side());
                const int places = picture.side() - side + 1;
                picture.apply({{random.below(places), random.below(places)}, side});
            }
            checkSoundness(FlipState{picture}, {}, random, used);
        }
        QCOMPARE(used.size(), 3U);
    }

    void turretsRulesAreSound() {
        SeededRandom random({});
        RuleCounts used;
        for (int round = 0; round < testing::rounds(4000) && !QTest::currentTestFailed(); ++round) {
            turrets::Panel panel(1 + round % 9);
            const BoardSize size{panel.side(), panel.side()};
            for (const Square square : someSquares(size, 10 + round % 31, random))
                panel.setBlocked(square, true);
            if (round % 4 == 0)
                panel.place({random.below(panel.side()), random.below(panel.side())});
            std::vector<Square> open = queens::uncovered(size, {});
            std::erase_if(open, [&](Square square) { return panel.isBlocked(square); });
            checkSoundness(TurretsState{{panel}}, open, random, used);
        }
        QCOMPARE(used.size(), 3U);
    }

    void queensRulesAreSound() {
        SeededRandom random({});
        RuleCounts used;
        // The rarest rule does not come up in a shortened run, which must go on until it does.
        const auto rounds = [&] { return used.size() < 4 ? 4000 : testing::rounds(4000); };
        for (int round = 0; round < rounds() && !QTest::currentTestFailed(); ++round) {
            queens::Puzzle puzzle{.size = {1 + random.below(8), 1 + random.below(8)},
                                  .independent = round % 3 == 0};
            std::vector<Square> open = someSquares(puzzle.size, 25 + round % 50, random);
            for (const Square square : queens::uncovered(puzzle.size, {}))
                if (std::ranges::count(open, square) == 0)
                    puzzle.forbidden.push_back(square);
            if (round % 4 == 0 && !open.empty())
                puzzle.pinned = {random.draw(open)};
            checkSoundness(QueensState{puzzle}, open, random, used);
        }
        QCOMPARE(used.size(), 4U);
    }

    void hintsSayWhatTheyDraw() {
        const TurretsState panel = TurretsGame::lessons()[2].state;
        QCOMPARE(
            firstHint(panel, 5),
            "Look at the free squares of row 5. Could one turret attack them all? / The turret "
            "of row 5 must go on a5 or c5. A turret on b4, a3 or c3 would attack both. So cross "
            "out those 3 squares.");
        const Grounds why = TurretsGame::nextDeduction(panel, 5, {})->why;
        QCOMPARE(why.squares, (std::vector<Square>{{0, 0}, {0, 2}}));
        QCOMPARE(why.sights.size(), 6U);
        QVERIFY(std::ranges::all_of(why.sights, [](Ray ray) { return sees(ray.from, ray.to); }));

        QCOMPARE(firstHint(QueensGame::lessons()[1].state, 2),
                 "Look at square d4. Which open seats see it? / Square d4 must be covered, and "
                 "only one open seat sees it. So a queen goes on a4.");
        QCOMPARE(firstHint(QueensGame::lessons()[2].state, 2),
                 "Two queens are left. Could one queen cover both d4 and d3? / No open seat sees "
                 "both d4 and d3, so each needs a queen of its own. That uses up your two queens, "
                 "and leaves none for a seat that sees neither. So cross out the seat on a2.");
        QCOMPARE(firstHint(FlipGame::lessons()[2].state, 2),
                 "Look at the dot at the top left of c5. Which squares have it as a corner? / Your "
                 "2 moves have 8 corners for 6 dots. The spare corners meet in pairs and vanish, "
                 "so every move is a square with at least 3 corners on dots. Only one such square "
                 "uses the dot at the top left of c5. So invert the square from a5 to b4.");
    }

    void theLargestBoardsAreAnswered() {
        turrets::Panel panel = *turrets::complete(turrets::Panel(turrets::maxSide)).panel;
        const std::vector<Square> solution = panel.turrets();
        for (int row = 0; row < panel.side(); row += 20)
            panel.clearRow(row);
        TurretsState state{{panel}};
        QCOMPARE(solutionsOf(state).size(), 1U);
        followHints(state, panel.side());
        QCOMPARE(piecesOf(state), solution);
        QVERIFY(
            !TurretsGame::nextDeduction(TurretsState{{turrets::Panel(turrets::maxSide)}}, 0, {}));

        QVERIFY(!QueensGame::nextDeduction(
            QueensState{{.size = {queens::maxSide, queens::maxSide}}}, 17, {}));
        QVERIFY(!QueensGame::nextDeduction(QueensState{{.size = {5, queens::maxSide}}}, 5, {}));

        flip::Picture picture(flip::maxSide);
        for (int row = 0; row < picture.side(); row += 2)
            for (int column = 0; column < picture.side(); column += 2)
                picture.setBlack({row, column}, true);
        QVERIFY(
            !FlipGame::nextDeduction(FlipState{picture}, picture.side() * picture.side() / 4, {}));
    }
};

} // namespace reasoning

using reasoning::DeductionsTest;
GRIDWRIGHT_TEST(DeductionsTest)
#include "deductions_test.moc"
