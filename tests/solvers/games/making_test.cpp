#include "games/any_game.h"
#include "games/making.h"
#include "reasoning.h"
#include "test_main.h"

namespace reasoning {

class MakingTest : public QObject {
    Q_OBJECT

    std::mt19937 random_{1};

    Square anySquare(int side) {
        return {static_cast<int>(random_() % side), static_cast<int>(random_() % side)};
    }

    FlipState randomPicture() {
        flip::Picture picture(5);
        for (int count = 0; count < 5; ++count)
            if (const flip::Move move{anySquare(5), static_cast<int>(1 + random_() % 3)};
                picture.fits(move))
                picture.apply(move);
        return {picture};
    }

    TurretsState randomPanel() {
        turrets::Panel panel(7);
        for (auto count = random_() % 24; count > 0; --count)
            panel.setBlocked(anySquare(7), true);
        if (random_() % 3 == 0)
            panel.place(anySquare(7));
        return {{panel}};
    }

    QueensState randomBoard() {
        queens::Puzzle puzzle{.size = {7, 7}, .independent = random_() % 3 == 0};
        for (auto count = random_() % 70; count > 0; --count)
            puzzle = afterForbidding(puzzle, std::vector{anySquare(7)});
        if (const Square pin = anySquare(7); random_() % 3 == 0)
            puzzle = afterPinning(puzzle, pin, pin);
        return {puzzle};
    }

    /// The hardest rule that the hints use, if they finish it.
    template <typename State>
    static std::optional<Level> levelByHints(State state) {
        const auto solutions = solutionsOf(state);
        const std::vector<Deduction> chain =
            followHints(state, static_cast<int>(solutions.at(0).size()));
        if (solutions.size() > 1 || piecesOf(state) != solutions[0])
            return std::nullopt;
        return std::ranges::max(chain, {}, &Deduction::level).level;
    }

    template <typename State>
    static void checkGrade(const State& state, std::set<Grade::Solutions>& seen) {
        using enum Grade::Solutions;
        const Grade grade = gradeOf(any::puzzleOf(state), {});
        const auto solutions = solutionsOf(state);
        seen.insert(grade.solutions);
        if (grade.solutions == Given)
            return;
        QCOMPARE(grade.solutions,
                 (std::array{None, One, Several}[std::min<std::size_t>(solutions.size(), 2)]));
        if (grade.solutions != None)
            QCOMPARE(grade.level, levelByHints(state));
        if (grade.solutions != Several)
            return;
        // Trading the one's steps for the other's turns some solution into another.
        const auto& [own, other] = grade.differences;
        std::set<std::vector<Region>> all;
        for (const auto& solution : solutions)
            all.insert(regionsOf(solution));
        const auto isTradable = [&all, &grade](std::vector<Region> steps) {
            std::erase_if(steps, [&](Region step) { return contains(grade.differences[0], step); });
            steps.insert(steps.end(), grade.differences[1].begin(), grade.differences[1].end());
            std::ranges::sort(steps);
            return all.contains(steps);
        };
        QVERIFY(!own.empty() && own.size() == other.size() && own != other);
        QVERIFY(std::ranges::any_of(all, isTradable));
    }

    template <typename State>
    static State checkedFair(const State& state, Level level) {
        State fair = std::get<State>(madeFair(state, level, 1, {}).value());
        const std::optional<Level> found = levelByHints(fair);
        QTest::qVerify(found && *found <= level, "The hints finish it", "", __FILE__, __LINE__);
        return fair;
    }

    /// The share of its tries that the obvious steps win, with other dice than those that chose it.
    template <typename Game>
    double luckOn(const PuzzleId& first) {
        constexpr int tries = 40;
        const int puzzles = testing::rounds(12);
        int wins = 0;
        PuzzleId id = first;
        for (int count = 0; count < puzzles; ++count, ++id.seed) {
            const Generated made = grant({id, true}, {}).value();
            id = made.id;
            const auto start = std::get<typename Game::State>(made.state);
            const auto solution = solutionsOf(start).at(0);
            for (int attempt = 0; attempt < tries; ++attempt) {
                auto state = start;
                for (std::size_t step = 0; step < solution.size(); ++step)
                    if (const std::vector<Region> steps = Game::obviousSteps(state); !steps.empty())
                        state = Game::withStep(state, steps[random_() % steps.size()]);
                wins += piecesOf(state) == solution ? 1 : 0;
            }
        }
        return static_cast<double>(wins) / (puzzles * tries);
    }

private slots:
    void gradesAgreeWithBruteForceAndWithTheHints() {
        std::array<std::set<Grade::Solutions>, 3> seen;
        for (int round = 0; round < testing::rounds(300) && !QTest::currentTestFailed(); ++round) {
            checkGrade(randomPicture(), seen[0]);
            checkGrade(randomPanel(), seen[1]);
            checkGrade(randomBoard(), seen[2]);
        }
        for (const auto& own : seen)
            QVERIFY(own.contains(Grade::Solutions::One) && own.contains(Grade::Solutions::Several));
    }

    void aFairPuzzleKeepsWhatItsMakerSetAndIsSolvedByItsHints() {
        flip::Picture picture(5);
        for (const Square cell :
             {Square{0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {3, 0}, {3, 1}, {4, 4}, {3, 4}})
            picture.setBlack(cell, true);
        turrets::Panel panel(8);
        panel.place({0, 3});
        panel.setBlocked({5, 5}, true);
        for (const Level level : levels) {
            const FlipState flip = checkedFair(FlipState{picture}, level);
            QVERIFY(flip.picture == picture && !flip.given.empty());
            const turrets::Panel turrets = checkedFair(TurretsState{{panel}}, level).panel();
            QVERIFY(turrets.turrets() == panel.turrets() && turrets.isBlocked({5, 5}));
            const queens::Puzzle board =
                checkedFair(QueensState{{{8, 9}, {{0, 0}}, {{4, 4}}, level == Level::Medium}},
                            level)
                    .puzzle;
            QVERIFY(contains(board.pinned, {0, 0}) && contains(board.forbidden, {4, 4}));
        }
    }

    void aFinishedBoardBecomesTheSolution() {
        const turrets::Panel full = turrets::complete(turrets::Panel(6)).panel.value();
        QCOMPARE(solutionsOf(checkedFair(TurretsState{{full}}, Level::Easy)).at(0), full.turrets());
        const queens::Placement cover = queens::solve({{6, 6}}).best;
        QCOMPARE(solutionsOf(checkedFair(QueensState{{{6, 6}, cover}}, Level::Easy)).at(0), cover);
    }

    void pinsThatAreNeedlessAreDropped() {
        const QueensState crowded{{{6, 6}, squaresAlong({{0, 0}, {1, 5}})}};
        QVERIFY(solutionsOf(checkedFair(crowded, Level::Easy)).at(0).size() <= 6);
    }

    void nothingComesOfNoSolutionOrOfAStop() {
        QVERIFY(!madeFair(TurretsState{{turrets::Panel(3)}}, Level::Easy, 1, {}));
        const Deadline passed({.timeLimit = std::chrono::seconds(0)});
        QCOMPARE(gradeOf(queens::Puzzle{{31, 31}}, passed).solutions, Grade::Solutions::Unknown);
        QVERIFY(!grant({{u'F', 12, Level::Hard}, true}, passed));
    }

    void theObviousStepsSeldomWinAChosenPuzzle() {
        Games::forEach([this]<typename Game>(Game) {
            QVERIFY(luckOn<Game>({Game::idLetter, Game::usualSize, Level::Hard}) < 0.1);
            QVERIFY(luckOn<Game>({Game::idLetter, Game::usualSize, Level::Medium}) < 0.5);
        });
    }

    // Everyone must get the same daily. If this fails, undo the change to the obvious steps.
    void theDailiesKeepTheirSeeds() {
        QStringList ids;
        for (const QDate day : {QDate(2027, 1, 31), QDate(2027, 2, 1)}) {
            Games::forEach([&]<typename Game>(Game) {
                for (const Level level : {Level::Medium, Level::Hard}) {
                    const PuzzleId id =
                        grant(puzzleOfTheDay(kind<Game>, day, level), {}).value().id;
                    QCOMPARE(dayOf(id), day);
                    ids << id.text();
                }
            });
        }
        QCOMPARE(ids.join(u' '), "F6M-R20270131 F6H-R20270131 T8M-R20270131 T8H-R20270131 "
                                 "Q8M-R20270131 Q8H-R20270131 F6M-R270201013 F6H-R270201010 "
                                 "T8M-R270201001 T8H-R270201006 Q8M-R270201000 Q8H-R270201000");
    }
};

} // namespace reasoning

using reasoning::MakingTest;
GRIDWRIGHT_TEST(MakingTest)
#include "making_test.moc"
