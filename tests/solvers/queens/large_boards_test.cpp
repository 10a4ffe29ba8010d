#include "queens/methods.h"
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
