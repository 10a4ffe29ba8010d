#include "queens/matching.h"
#include "queens/methods.h"
#include "queens/peeling.h"
#include "support.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::queens;

namespace {

PlacementList listedBy(Method method, const Puzzle& puzzle, int queens) {
    PlacementList listed;
    Solver(puzzle, Goal::List, {}, {}, {.method = method}).listShard({queens}, appendTo(listed));
    return listed;
}

bool isHurried() {
    return testing::rounds(10) < 10;
}

} // namespace

class LargeBoardsTest : public QObject {
    Q_OBJECT

private slots:
    void framesAndLinesAgreeOnPlainBoards() {
        std::size_t placements = 0;
        for (int rows = 7; rows <= 12; ++rows) {
            for (int columns = rows; rows + columns <= (isHurried() ? 20 : 24); ++columns) {
                // The most queens that leave the frame a budget of 6 or less.
                const int queens = (rows + columns + 1) / 4;
                for (const bool independent : {false, true}) {
                    const Puzzle puzzle{.size = {rows, columns}, .independent = independent};
                    const PlacementList byLines = listedBy(Method::ByLines, puzzle, queens);
                    QVERIFY2(listedBy(Method::ByFrames, puzzle, queens) == byLines,
                             describe(puzzle).c_str());
                    placements += byLines.size();
                }
            }
        }
        QVERIFY(placements > 0);
    }

    void framesAndLinesAgreeUnderConstraints() {
        Random random(11);
        std::size_t placements = 0;
        for (int trial = 0; trial < testing::rounds(100); ++trial) {
            const Puzzle puzzle = randomPuzzle(random, {9, 10});
            const int queens = 3 + random.below(3);
            if (std::min(puzzle.size.rows, puzzle.size.columns) < queens + 2)
                continue;
            const PlacementList byLines = listedBy(Method::ByLines, puzzle, queens);
            QVERIFY2(listedBy(Method::ByFrames, puzzle, queens) == byLines,
                     describe(puzzle).c_str());
            placements += byLines.size();
        }
        QVERIFY(placements > 0 || isHurried());
    }

    // The widths give the cycle every kind of common factor with the number of empty columns.
    void theCycleAndTheEdgesAgree() {
        const std::vector<std::pair<BoardSize, int>> rounds{
            {{9, 11}, 5},  {{9, 12}, 6},  {{10, 12}, 6}, {{14, 10}, 7},
            {{10, 15}, 7}, {{13, 13}, 7}, {{11, 16}, 8}, {{15, 16}, 8},
            {{12, 18}, 8}, {{17, 18}, 9}, {{14, 25}, 10}};
        std::size_t placements = 0;
        for (const auto& [size, queens] :
             std::span(rounds).first(isHurried() ? 3 : rounds.size())) {
            for (const bool independent : {false, true}) {
                const Puzzle puzzle{.size = size, .independent = independent};
                const PlacementList byLines = listedBy(Method::ByLines, puzzle, queens);
                QVERIFY2(listedBy(Method::ByCycle, puzzle, queens) == byLines,
                         describe(puzzle).c_str());
                placements += byLines.size();
            }
        }
        QVERIFY(placements > 0);
    }

    void peelingNeverAsksForMoreThanTheMatching() {
        Random random(12);
        const Problem widest(Puzzle{{maxSide, maxSide}});
        const auto someLines = [&](int most) {
            Mask lines = 1;
            for (int left = random.below(most); left > 0; --left)
                lines |= bit(random.below(maxSide));
            return lines;
        };
        int equal = 0;
        const int trials = testing::rounds(1000);
        for (int trial = 0; trial < trials; ++trial) {
            const Mask rows = someLines(12);
            const Mask columns = someLines(12);
            Crossings crossings(widest);
            crossings.setEmptyRows(rows);
            Matching matching;
            for (const int column : BitsOf(columns)) {
                crossings.toggleColumn(column);
                matching.grow(crossings, crossings.diagonalsThrough(column), 2 * maxSide);
            }
            Peeling peeling;
            peeling.setEmptyRows(rows);
            Peeling::Lanes lanes{};
            lanes[trial % Peeling::width] = columns;
            const int bound = peeling.queensNeeded(lanes)[trial % Peeling::width];
            QVERIFY(bound <= matching.queensNeeded(0) + matching.queensNeeded(1));
            equal += bound == matching.queensNeeded(0) + matching.queensNeeded(1) ? 1 : 0;
        }
        QVERIFY(2 * equal > trials);
    }

    void slidingLosesNothing() {
        // A forbidden square keeps the patterns from sliding.
        for (const BoardSize size : {BoardSize{9, 9}, {7, 10}, {11, 9}}) {
            PlacementList slid = listedBy(Method::ByLines, {size}, 5);
            std::erase_if(slid, [](const Placement& it) { return it.front() == Square{0, 0}; });
            QVERIFY(!slid.empty() && slid == listedBy(Method::ByLines, {size, {}, {{0, 0}}}, 5));
        }
    }

    void furtherEmptyRowsAreFoundOnce() {
        // A queen to spare lets two share a row.
        for (const auto& [size, queens] :
             {std::pair{BoardSize{7, 7}, 5}, {{8, 8}, 5}, {{9, 10}, 6}}) {
            const PlacementList byLines = listedBy(Method::ByLines, {size}, queens);
            QVERIFY(std::ranges::any_of(byLines, [](const Placement& it) {
                return std::ranges::adjacent_find(it, {}, &Square::row) != it.end();
            }));
            QVERIFY(byLines == listedBy(Method::BySquares, {size}, queens));
        }
    }

    void theFrameSearchGivesThePublishedCount() {
        const PlacementList listed = listedBy(Method::ByFrames, {{18, 18}}, 9);
        QCOMPARE(listed.size(), 16U);
    }

    // The least numbers are those of OEIS A075458, and the counts those of A002568.
    void theFrameSearchHoldsOnTwentyRowsAndMore() {
        for (const int side : {20, 21})
            QVERIFY(listedBy(Method::ByFrames, {{side, side}}, 10).empty());
        if (isHurried())
            return;
        // The frame search rules out 10 queens here, and the line search counts those of 11.
        QCOMPARE(solve({.size = {20, 20}, .independent = true}, Goal::Count).total, 312U);
        const Puzzle apart{.size = {21, 21}, .independent = true};
        const PlacementList listed = listedBy(Method::ByFrames, apart, 11);
        QCOMPARE(listed.size(), 72U);
        QVERIFY(listed == listedBy(Method::ByLines, apart, 11));
    }

    void aCountByFormulaMatchesTheList() {
        for (const auto& [size, queens] : {std::pair{BoardSize{5, 8}, 5},
                                           {{5, 10}, 5},
                                           {{9, 5}, 5},
                                           {{6, 9}, 5},
                                           {{10, 6}, 5},
                                           {{6, 13}, 6},
                                           {{7, 12}, 6},
                                           {{7, 13}, 6}}) {
            // Only a search that counts, in one part, uses the formula.
            const Result counted = listShard({size}, {queens}, {}, {});
            const Result first = listShard({size}, {queens, 0, 2}, {}, {});
            const Result second = listShard({size}, {queens, 1, 2}, {}, {});
            QCOMPARE(counted.total, first.total + second.total);
            QCOMPARE(counted.classes, first.classes + second.classes);
            QVERIFY(std::ssize(counted.best) == queens && satisfies({size}, counted.best));
        }
    }

    void aLatticeReachesThePublishedNumbers() {
        for (const auto& [side, queens] : {std::pair{25, 13}, {26, 14}, {30, 15}, {32, 17}}) {
            const Puzzle puzzle{{side, side}};
            const Placement found = placeRegularly(puzzle, queens, [] { return false; });
            QCOMPARE(std::ssize(found), queens);
            QVERIFY(satisfies(puzzle, found));
        }
    }

    void mirroredLinesServeOblongBoardsEitherWayUp() {
        for (const BoardSize size : {BoardSize{16, 29}, {29, 16}}) {
            const Placement found = placeRegularly({size}, 13, [] { return false; });
            QCOMPARE(found.size(), 13U);
            QVERIFY(satisfies({size}, found));
        }
    }
};

GRIDWRIGHT_TEST(LargeBoardsTest)
#include "large_boards_test.moc"
