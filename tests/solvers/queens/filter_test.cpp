// Pins and forbidden squares as a filter on the plain board, against the searches that obey them.

#include "common/checkpoints.h"
#include "queens/strategy.h"
#include "support.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::queens;

namespace {

/// A few constraints, which a symmetry keeps in some of the puzzles.
Puzzle lightlyConstrained(Random& random, BoardSize size) {
    const std::vector<Symmetry> symmetries = Problem({size}).symmetries;
    const Symmetry symmetry = symmetries[random.below(static_cast<int>(symmetries.size()))];
    Puzzle puzzle{.size = size, .unique = random.below(3) == 0};
    for (int left = 1 + random.below(2); left > 0; --left) {
        std::vector<Square>& squares = random.below(2) == 0 ? puzzle.pinned : puzzle.forbidden;
        const Square square{random.below(size.rows), random.below(size.columns)};
        squares.insert(squares.end(), {square, transformed(square, symmetry, size)});
    }
    return puzzle;
}

Checkpoint finishedCheckpointOf(const Puzzle& puzzle, std::size_t mostBytes = SIZE_MAX) {
    Checkpoint last;
    resume(
        {.onCheckpoint = [&](const Checkpoint& it) { last = it; }, .maxCheckpointBytes = mostBytes},
        puzzle);
    return last;
}

Checkpoint ofVersion(int version, Checkpoint checkpoint) {
    checkpoint[checkpoint.find('\n') + 1] = static_cast<char>(version);
    checkpoint.resize(checkpoint.size() - checksumBytes);
    return checkpoint + checksumOf(checkpoint);
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT

private slots:
    // On the long boards, a count in one part uses the formula for one empty row.
    void aFilteredRoundIsTheDirectOne() {
        Random random(8);
        const std::vector<std::pair<BoardSize, int>> rounds{
            {{8, 8}, 5}, {{9, 9}, 5},  {{7, 10}, 5}, {{10, 7}, 5}, {{5, 9}, 5},
            {{9, 4}, 4}, {{5, 11}, 5}, {{6, 9}, 5},  {{10, 6}, 5}, {{3, 9}, 3}};
        std::uint64_t placements = 0;
        for (int trial = 0; trial < testing::rounds(200); ++trial) {
            const auto [size, queens] = rounds[trial % rounds.size()];
            const Puzzle puzzle = lightlyConstrained(random, size);
            const std::string name = describe(puzzle);
            PlacementList direct;
            const Result whole = Solver(puzzle, Goal::List, {}, {}, {.method = Method::BySquares})
                                     .listShard({queens}, appendTo(direct));
            placements += whole.total;
            PlacementList filtered;
            Solver(puzzle, Goal::List, {}, {}, {.method = Method::ByLines, .filters = true})
                .listShard({queens}, appendTo(filtered));
            QVERIFY2(filtered == direct, name.c_str());
            for (const bool filters : {false, true}) {
                const Result counted = Solver(puzzle, Goal::Count, {}, {},
                                              {.method = Method::ByLines, .filters = filters})
                                           .listShard({queens}, {});
                QVERIFY2(counted.total == whole.total && counted.classes == whole.classes,
                         name.c_str());
                QVERIFY2(whole.total == 0 || satisfies(puzzle, counted.best), name.c_str());
            }
        }
        QVERIFY(placements > 0);
    }

    void aFewConstraintsFilterAndManyDoNot() {
        Puzzle puzzle{{24, 24}, {{0, 0}, {2, 4}, {4, 8}}, {{1, 3}}};
        QVERIFY(suitsFilter(Problem(puzzle), 12) && suitsFilter(Problem(puzzle), 13));
        for (int row = 5; row < 10; ++row)
            puzzle.pinned.push_back({row, 2 * row});
        QVERIFY(!suitsFilter(Problem(puzzle), 13));
    }

    // No direct round of this board ends within a test.
    void oneAnswerIsAnImageOfAPlainOne() {
        Puzzle puzzle{{21, 21}};
        puzzle.forbidden = {solve(puzzle, Goal::One).best.front()};
        const Result result = solve(puzzle, Goal::One);
        QCOMPARE(result.outcome, Outcome::Proved);
        QCOMPARE(result.best.size(), 11U);
        QVERIFY(satisfies(puzzle, result.best));
    }

    void aPlainBoardsListFinishesTheRoundUnderAnyConstraints() {
        Random random(9);
        for (const BoardSize size : {BoardSize{8, 8}, {10, 7}, {6, 6}, {4, 9}}) {
            for (const bool unique : {false, true}) {
                const Puzzle plain{.size = size, .unique = unique};
                const Checkpoint known = finishedCheckpointOf(plain);
                const int least = solve(plain).lowerBound;
                for (int trial = 0; trial < testing::rounds(10); ++trial) {
                    const Puzzle puzzle = lightlyConstrained(random, size);
                    const Result afresh = solve(puzzle);
                    if (afresh.outcome == Outcome::Impossible)
                        continue;
                    const Checkpoint checkpoint = narrowed(known, puzzle);
                    const Headway headway = headwayOf(checkpoint, puzzle, Goal::List).value();
                    QCOMPARE(headway.lowerBound, least);
                    // The long board's list is a formula, which no checkpoint holds.
                    QCOMPARE(headway.isRoundOver, size.rows > 4);
                    const Result result = resume({.checkpoint = checkpoint}, puzzle);
                    QVERIFY2(result.total == afresh.total && result.classes == afresh.classes &&
                                 contentsOf(result.placements) == contentsOf(afresh.placements),
                             describe(puzzle).c_str());
                }
            }
        }
    }

    void aListThatIsCutGivesOnlyItsBound() {
        const Puzzle puzzle{{8, 11}, {{3, 3}}};
        const Checkpoint cut = narrowed(finishedCheckpointOf({puzzle.size}, 100'000), puzzle);
        QVERIFY(headwayOf(cut, puzzle, Goal::List) == Headway{6});
        QVERIFY(narrowed(finishedCheckpointOf({{8, 8}}), puzzle).empty());
    }

    void anEarlierVersionKeepsItsAnswerAndItsBound() {
        const Puzzle puzzle{{8, 8}, {}, {{1, 3}}};
        const Result whole = solve(puzzle, Goal::Count);
        const SavedSearch half{
            5, whole.best, {.queens = 5, .tasks = {9, {}}, .counts = {800, 800}}};
        const Checkpoint now = encode({puzzle, Goal::Count}, half);
        const Checkpoint earlier = ofVersion(2, now);
        QVERIFY(headwayOf(earlier, puzzle, Goal::Count) == (Headway{5, false, 0, 0, true}));
        const Result stopped = resume({.checkpoint = earlier}, puzzle, Goal::Count,
                                      {.timeLimit = std::chrono::seconds(0)});
        QVERIFY(stopped.best == whole.best && stopped.lowerBound == 5);
        QCOMPARE(resume({.checkpoint = earlier}, puzzle, Goal::Count).total, whole.total);

        QVERIFY(headwayOf(ofVersion(2, finishedCheckpointOf(puzzle)), puzzle, Goal::List)
                    .value()
                    .isRoundOver);
        QVERIFY(faultOf(ofVersion(searchVersion + 1, now), puzzle, Goal::Count) ==
                CheckpointFault::OtherVersion);
    }
};

GRIDWRIGHT_TEST(FilterTest)
#include "filter_test.moc"
