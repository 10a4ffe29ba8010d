#include "plain_search.h"
#include "support.h"
#include "test_main.h"

#include <numeric>
#include <stdexcept>

using namespace gridwright;
using namespace gridwright::queens;

namespace {

/// Checks at(), indexOf() and usage() against forEach().
void checkAccess(const Puzzle& puzzle, const Placements& placements) {
    const std::string name = describe(puzzle);
    const PlacementList all = contentsOf(placements);
    QCOMPARE(placements.size(), all.size());
    std::vector<std::uint64_t> usage(puzzle.size.rows * puzzle.size.columns);
    for (const Placement& placement : all)
        for (const Square queen : placement)
            ++usage.at(queen.row * puzzle.size.columns + queen.column);
    QVERIFY2(all.empty() || placements.usage() == usage, name.c_str());

    for (std::size_t index = 0; index < all.size(); index += 1 + all.size() / 400) {
        QVERIFY2(placements.at(index) == all[index], name.c_str());
        QVERIFY2(placements.indexOf(all[index]) == index, name.c_str());
        Placement moved = all[index];
        ++moved.back().row;
        QVERIFY2(placements.indexOf(moved).has_value() == std::ranges::binary_search(all, moved),
                 name.c_str());
    }
    QVERIFY_THROWS_EXCEPTION(std::out_of_range, placements.at(all.size()));
}

std::vector<Puzzle> puzzlesWithLongLists() {
    return {{{5, 8}},
            {{7, 7}},
            {{4, 9}},
            {{9, 4}},
            {.size = {4, 9}, .unique = true},
            {.size = {9, 4}, .unique = true},
            {.size = {11, 5}, .pinned = {{0, 2}}, .forbidden = {{1, 1}}}};
}

} // namespace

class ListingTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayOfReadingAListAgrees() {
        std::vector<Puzzle> puzzles = puzzlesWithLongLists();
        Random random(11);
        while (puzzles.size() < 100)
            puzzles.push_back(randomPuzzle(random, {4, 12}));
        for (const Puzzle& puzzle : puzzles) {
            const Result result = solve(puzzle);
            checkAccess(puzzle, result.placements);
            PlacementList streamed;
            QCOMPARE(list(puzzle, {}, appendTo(streamed)).outcome, result.outcome);
            QVERIFY2(streamed == contentsOf(result.placements), describe(puzzle).c_str());
        }
    }

    void aHugeFamilyIsIndexedWithoutBeingStored() {
        for (const Puzzle& puzzle : {Puzzle{{7, 18}}, Puzzle{{32, 7}}}) {
            const Result result = solve(puzzle);
            const Placements& placements = result.placements;
            QCOMPARE(placements.size(), result.total);
            for (std::uint64_t index = 1; index < result.total; index += result.total / 100) {
                QVERIFY(satisfies(puzzle, placements.at(index)));
                QVERIFY(placements.at(index - 1) < placements.at(index));
                QCOMPARE(placements.indexOf(placements.at(index)), index);
            }
            const std::vector<std::uint64_t> usage = placements.usage();
            QCOMPARE(std::reduce(usage.begin(), usage.end()), 7 * result.total);
        }
    }

    void aListTooLongForMemoryKeepsItsStart() {
        for (const Puzzle& puzzle : puzzlesWithLongLists()) {
            const Result whole = solve(puzzle);
            const Result cut = Solver(puzzle, Goal::List, {}, {}, {.maxListBytes = 200}).solve();
            QCOMPARE(cut.outcome, Outcome::Proved);
            QCOMPARE(cut.total, whole.total);
            QVERIFY(cut.placements.size() > 0 && cut.placements.size() < whole.placements.size());
            PlacementList start = contentsOf(whole.placements);
            start.resize(cut.placements.size());
            QVERIFY2(contentsOf(cut.placements) == start, describe(puzzle).c_str());
            checkAccess(puzzle, cut.placements);
        }
    }

    void aListTooLongForMemoryIsStreamedWhole() {
        for (const Puzzle& puzzle : puzzlesWithLongLists()) {
            PlacementList streamed;
            const Result result =
                Solver(puzzle, Goal::List, {}, {}, {.maxListBytes = 200}).list(appendTo(streamed));
            const Result whole = solve(puzzle);
            QCOMPARE(result.outcome, Outcome::Proved);
            QCOMPARE(result.total, whole.total);
            QCOMPARE(result.placements.size(), 0U);
            QVERIFY2(streamed == contentsOf(whole.placements), describe(puzzle).c_str());
        }
    }

    void shardsAddUpToTheWhole() {
        Random random(5);
        for (int trial = 0; trial < testing::rounds(200); ++trial) {
            // More queens than the least are allowed here, so some of them are idle.
            const Puzzle puzzle = trial == 0 ? Puzzle{{8, 8}} : randomPuzzle(random, {5, 6});
            const int queens = trial == 0 ? 5 : 1 + random.below(5);
            const int count = 1 + random.below(7);
            const Settings settings{.method = allMethods.at(trial % allMethods.size()),
                                    .filters = trial % 3 == 1};
            PlacementList joined;
            Counts counts;
            for (int index = 0; index < count; ++index) {
                PlacementList part;
                const Control control{.threads = 1 + random.below(3)};
                const Result result = Solver(puzzle, Goal::List, control, {}, settings)
                                          .listShard({queens, index, count}, appendTo(part));
                QCOMPARE(result.outcome, Outcome::Proved);
                QVERIFY(std::ranges::is_sorted(part));
                joined.insert(joined.end(), part.begin(), part.end());
                counts.add({result.total, result.classes});
            }
            std::ranges::sort(joined);
            const PlacementList all = plain::bruteForce(puzzle, queens);
            const PlacementList classes = plain::leastOfEachClass(puzzle, all);
            QVERIFY2(joined == (puzzle.unique ? classes : all), describe(puzzle).c_str());
            QVERIFY2(counts.total == all.size() && counts.classes == classes.size(),
                     describe(puzzle).c_str());
        }
    }

    void shardsShareTheWorkOfCounting() {
        std::uint64_t total = 0;
        for (int index = 0; index < 3; ++index) {
            const Result part = listShard({{9, 9}}, {5, index, 3}, {}, {});
            QVERIFY(part.total < 114);
            total += part.total;
        }
        QCOMPARE(total, 114U);
    }

    void badShardsAreRefused() {
        for (const Shard shard : {Shard{0, 0, 1}, Shard{3, 2, 2}, Shard{3, -1, 2}, Shard{3, 0, 0}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, listShard({{5, 5}}, shard, {}, {}));
    }

    void aListCanBeMadeByHand() {
        const Placement first{{0, 0}, {2, 2}};
        const Placement second{{1, 1}, {1, 2}};
        const Placements placements({4, 4}, {second, first, second});
        QVERIFY(contentsOf(placements) == (PlacementList{first, second}));
        checkAccess({{4, 4}}, placements);
        checkAccess({{4, 4}}, Placements({4, 4}, {}));
        checkAccess({{4, 4}}, Placements());
        QVERIFY(!placements.forEach([](std::span<const Square>) { return false; }));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Placements({2, 2}, {first}));
    }
};

GRIDWRIGHT_TEST(ListingTest)
#include "listing_test.moc"
