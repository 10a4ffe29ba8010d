#include "plain_search.h"
#include "support.h"
#include "test_main.h"

#include <stdexcept>

using namespace gridwright;
using namespace gridwright::queens;

namespace {

/// Checks every goal of one method against the whole list of least placements.
void checkAgainst(const Puzzle& puzzle, const PlacementList& all, const Settings& settings = {}) {
    const std::string name = describe(puzzle);
    const PlacementList classes = plain::leastOfEachClass(puzzle, all);
    const PlacementList& listed = puzzle.unique ? classes : all;
    const Control control{.threads = 1};
    for (const Goal goal : {Goal::One, Goal::Count, Goal::List}) {
        const Result result = Solver(puzzle, goal, control, {}, settings).solve();
        if (all.empty()) {
            QVERIFY2(result.outcome == Outcome::Impossible && result.best.empty(), name.c_str());
            continue;
        }
        QVERIFY2(result.outcome == Outcome::Proved, name.c_str());
        QVERIFY2(result.lowerBound == std::ssize(all.front()), name.c_str());
        QVERIFY2(std::ranges::binary_search(listed, result.best), name.c_str());
        QVERIFY2(satisfies(puzzle, result.best), name.c_str());
        if (goal != Goal::One)
            QVERIFY2(result.total == all.size() && result.classes == classes.size(), name.c_str());
        if (goal == Goal::List)
            QVERIFY2(contentsOf(result.placements) == listed, name.c_str());
    }
}

PlacementList transposed(PlacementList placements) {
    for (Placement& placement : placements) {
        for (Square& queen : placement)
            std::swap(queen.row, queen.column);
        std::ranges::sort(placement);
    }
    std::ranges::sort(placements);
    return placements;
}

} // namespace

class AnswersTest : public QObject {
    Q_OBJECT

private slots:
    void smallBoardsMatchBruteForce() {
        std::vector<BoardSize> sizes{{1, 32}, {32, 1}, {2, 32}, {32, 2}, {3, 20}, {4, 11}, {11, 4}};
        for (int rows = 1; rows <= 7; ++rows)
            for (int columns = 1; columns <= 7; ++columns)
                sizes.push_back({rows, columns});
        for (const BoardSize size : sizes) {
            for (const bool independent : {false, true}) {
                const Puzzle puzzle{.size = size, .independent = independent};
                PlacementList all;
                for (int queens = 1; all.empty(); ++queens)
                    all = plain::bruteForce(puzzle, queens);
                for (const Method method : allMethods)
                    checkAgainst(puzzle, all, {.method = method});
            }
        }
    }

    void eightByElevenMatchesThePlainSearchBothWaysRound() {
        const PlacementList wide = plain::leastPlacements({{8, 11}});
        QCOMPARE(wide.size(), 42951U);
        QVERIFY(contentsOf(solve({{8, 11}}).placements) == wide);
        QVERIFY(contentsOf(solve({{11, 8}}).placements) == transposed(wide));
    }

    void randomPuzzlesMatchThePlainSearch() {
        Random random(2024);
        for (int trial = 0; trial < testing::rounds(300) && !QTest::currentTestFailed(); ++trial) {
            const Puzzle puzzle = randomPuzzle(random, {8, 10});
            const PlacementList all = plain::leastPlacements(puzzle);
            for (const Method method : allMethods)
                checkAgainst(puzzle, all, {.method = method});
            // With more queens, the plain board's list is vast.
            if (!all.empty() && all.front().size() <= 5)
                checkAgainst(puzzle, all,
                             {.method = allMethods.at(trial % allMethods.size()), .filters = true});
        }
    }

    void bothMethodsAgreeOnLargerBoardsWithPins() {
        Random random(7);
        for (const BoardSize size : {BoardSize{13, 13}, {16, 12}, {13, 22}, {20, 20}, {32, 32}}) {
            // Taking queens away from a placement leaves few enough to search for.
            Puzzle puzzle{size};
            while (!uncovered(size, puzzle.pinned).empty()) {
                const std::vector<Square> bare = uncovered(size, puzzle.pinned);
                puzzle.pinned.push_back(bare[random.below(static_cast<int>(bare.size()))]);
            }
            puzzle.pinned.resize(puzzle.pinned.size() - 5);
            const Result bySquares =
                Solver(puzzle, Goal::List, {}, {}, {.method = Method::BySquares}).solve();
            checkAgainst(puzzle, contentsOf(bySquares.placements), {.method = Method::ByLines});
        }
    }

    void countsMatchTheKnownOnes() {
        struct Known {
            BoardSize size;
            bool independent;
            int queens;
            std::uint64_t total;
        };
        for (const Known known : std::initializer_list<Known>{{{8, 8}, false, 5, 4860},
                                                              {{9, 9}, false, 5, 114},
                                                              {{10, 10}, false, 5, 8},
                                                              {{11, 11}, false, 5, 2},
                                                              {{12, 12}, false, 6, 8},
                                                              {{13, 13}, false, 7, 288},
                                                              {{8, 8}, true, 5, 728},
                                                              {{9, 9}, true, 5, 92},
                                                              {{10, 10}, true, 5, 8},
                                                              {{11, 11}, true, 5, 2},
                                                              {{12, 12}, true, 7, 840},
                                                              {{13, 13}, true, 7, 24},
                                                              {{6, 10}, false, 4, 4},
                                                              {{7, 12}, false, 5, 10},
                                                              {{9, 11}, false, 5, 2},
                                                              {{6, 14}, false, 6, 7618244},
                                                              {{18, 7}, false, 7, 612308348},
                                                              {{13, 11}, false, 7, 4978}}) {
            const Puzzle puzzle{.size = known.size, .independent = known.independent};
            const Result result = solve(puzzle, Goal::Count);
            QCOMPARE(result.outcome, Outcome::Proved);
            QCOMPARE(result.lowerBound, known.queens);
            QCOMPARE(result.total, known.total);
            QVERIFY(satisfies(puzzle, result.best));
        }
    }

    void classesMatchThePublishedOnes() {
        int side = 4;
        for (const std::uint64_t classes : {3, 37, 1, 13, 638, 21, 1, 1, 1, 41}) {
            const Result result = solve({.size = {side, side}, .unique = true});
            QCOMPARE(result.classes, classes);
            QCOMPARE(result.placements.size(), classes);
            ++side;
        }
    }

    void pinsMayOutnumberTheRows() {
        Puzzle puzzle{{3, 32}};
        for (int column = 0; column < 8; ++column)
            puzzle.pinned.push_back({0, column});
        checkAgainst(puzzle, plain::leastPlacements(puzzle));

        puzzle = {{32, 32}};
        for (int index = 0; index < 32 * 32; ++index)
            puzzle.pinned.push_back({index / 32, index % 32});
        checkAgainst(puzzle, {puzzle.pinned});
    }

    void contradictionsAreImpossible() {
        checkAgainst({.size = {4, 4}, .pinned = {{1, 1}}, .forbidden = {{1, 1}}}, {});
        checkAgainst({.size = {4, 4}, .pinned = {{0, 0}, {3, 3}}, .independent = true}, {});
        checkAgainst({.size = {1, 1}, .forbidden = {{0, 0}}}, {});
    }

    void badPuzzlesAreRefused() {
        for (const Puzzle& puzzle :
             {Puzzle{{0, 4}}, Puzzle{{4, 33}}, Puzzle{{-1, -1}}, Puzzle{{3, 5}, {{3, 0}}},
              Puzzle{{5, 3}, {}, {{0, 3}}}, Puzzle{{5, 3}, {{-1, 0}}}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, solve(puzzle));
    }

    void countsNeverOverflowSilently() {
        const Shard thirteenQueens{.queens = 13};
        QVERIFY_THROWS_EXCEPTION(std::overflow_error,
                                 listShard({{13, 32}}, thirteenQueens, {}, {}));
    }

    void theCheckerKnowsTheRules() {
        const Placement queens{{0, 0}, {2, 2}};
        QVERIFY(satisfies({{4, 4}}, queens));
        QVERIFY(!satisfies({{4, 5}}, queens));
        QVERIFY(!satisfies({{2, 2}}, queens));
        QVERIFY(!satisfies({.size = {4, 4}, .independent = true}, queens));
        QVERIFY(!satisfies({.size = {4, 4}, .pinned = {{1, 1}}}, queens));
        QVERIFY(!satisfies({.size = {4, 4}, .forbidden = {{2, 2}}}, queens));
        QVERIFY(!satisfies({{3, 3}}, Placement{{1, 1}, {1, 1}}));
        QVERIFY(uncovered({3, 3}, Placement{{0, 0}}) == (Placement{{1, 2}, {2, 1}}));
    }
};

GRIDWRIGHT_TEST(AnswersTest)
#include "answers_test.moc"
