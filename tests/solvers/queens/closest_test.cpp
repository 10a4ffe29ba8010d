#include "queens/closest.h"
#include "support.h"
#include "test_main.h"

#include <gridwright/queens.h>

#include <random>

using namespace gridwright;
using namespace gridwright::queens;

namespace {

/// Tries every set of squares, and knows only the rules.
class EverySet {
public:
    EverySet(const Puzzle& puzzle, int queens) : puzzle_(puzzle), queens_(queens) { extend(0); }

    std::optional<int> uncovered;
    std::vector<Placement> placements;

    /// Those that no symmetry of the puzzle makes smaller.
    std::vector<Placement> leastOfClasses() const {
        std::vector<Placement> least = placements;
        for (const Symmetry symmetry : allSymmetries) {
            const BoardSize size = puzzle_.size;
            const auto image = [&](std::vector<Square> squares) {
                for (Square& square : squares)
                    square = transformed(square, symmetry, size);
                std::ranges::sort(squares);
                return squares;
            };
            const bool tradesAxes = transformed({0, 0}, symmetry, {2, 2}).row !=
                                    transformed({0, 1}, symmetry, {2, 2}).row;
            if ((!tradesAxes || size.rows == size.columns) &&
                std::ranges::is_permutation(image(puzzle_.pinned), puzzle_.pinned) &&
                std::ranges::is_permutation(image(puzzle_.forbidden), puzzle_.forbidden))
                std::erase_if(least, [&](const auto& each) { return image(each) < each; });
        }
        return least;
    }

private:
    void extend(int from) {
        if (std::ssize(chosen_) == queens_)
            return judge();
        for (int cell = from; cell < puzzle_.size.rows * puzzle_.size.columns; ++cell) {
            const Square square{cell / puzzle_.size.columns, cell % puzzle_.size.columns};
            const auto attacks = [&](Square queen) {
                const int down = square.row - queen.row;
                const int across = std::abs(square.column - queen.column);
                return down == 0 || across == 0 || down == across;
            };
            if (std::ranges::count(puzzle_.forbidden, square) > 0 ||
                (puzzle_.independent && std::ranges::any_of(chosen_, attacks)))
                continue;
            chosen_.push_back(square);
            extend(cell + 1);
            chosen_.pop_back();
        }
    }

    void judge() {
        for (const Square pin : puzzle_.pinned)
            if (std::ranges::count(chosen_, pin) == 0)
                return;
        const int left =
            static_cast<int>(gridwright::queens::uncovered(puzzle_.size, chosen_).size());
        if (left < uncovered.value_or(left + 1)) {
            uncovered = left;
            placements.clear();
        }
        if (left == uncovered)
            placements.push_back(chosen_);
    }

    const Puzzle& puzzle_;
    int queens_;
    Placement chosen_;
};

Puzzle randomlyConstrained(std::mt19937& random) {
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    Puzzle puzzle{{1 + below(7), 1 + below(7)}};
    puzzle.independent = below(3) == 0;
    puzzle.unique = below(2) == 0;
    const int closedInTen = below(2) * below(10);
    for (int row = 0; row < puzzle.size.rows; ++row) {
        for (int column = 0; column < puzzle.size.columns; ++column) {
            if (below(10) < closedInTen)
                puzzle.forbidden.push_back({row, column});
            else if (below(60) == 0)
                puzzle.pinned.push_back({row, column});
        }
    }
    return puzzle;
}

} // namespace

class ClosestTest : public QObject {
    Q_OBJECT

private slots:
    void theChessboardIsTwoSquaresShortWithFour() {
        const Closest four = findClosest({{8, 8}}, 4, {});
        QCOMPARE(four.outcome, Outcome::Proved);
        QCOMPARE(four.uncovered, 2);
        QCOMPARE(four.total, 64U);
        const Closest two = findClosest({{5, 5}}, 2, {});
        QCOMPARE(two.uncovered, 2);
        QCOMPARE(two.total, 18U);
        const Closest enough = findClosest({{8, 8}}, 5, {});
        QCOMPARE(enough.uncovered, 0);
        QCOMPARE(enough.total, 4860U);
        QCOMPARE(enough.classes, 638U);
    }

    void itAgreesWithTryingEverySet() {
        std::mt19937 random(11);
        for (int round = 0; round < testing::rounds(400); ++round) {
            const Puzzle puzzle = randomlyConstrained(random);
            const int area = puzzle.size.rows * puzzle.size.columns;
            const int queens = 1 + static_cast<int>(random() % (area > 30 ? 3 : 4));
            const EverySet expected(puzzle, queens);
            std::vector<Placement> listed;
            const Closest found =
                findClosest(puzzle, queens, {.threads = 1 + round % 3}, appendTo(listed));
            QCOMPARE(found.outcome, expected.uncovered ? Outcome::Proved : Outcome::Impossible);
            QCOMPARE(found.uncovered, expected.uncovered);
            QCOMPARE(found.total, expected.placements.size());
            QCOMPARE(found.classes, expected.leastOfClasses().size());
            QVERIFY(listed == (puzzle.unique ? expected.leastOfClasses() : expected.placements));
        }
    }

    void aStoppedSearchGivesItsBestAndClaimsNoMore() {
        const Puzzle puzzle{.size = {32, 32}, .pinned = {{3, 4}}};
        std::stop_source stop;
        std::vector<int> reported;
        std::vector<Placement> listed;
        const Closest found = findClosest(puzzle, 12, {.stop = stop.get_token()}, appendTo(listed),
                                          [&](int uncovered, const auto&) {
                                              reported.push_back(uncovered);
                                              stop.request_stop();
                                          });
        QCOMPARE(found.outcome, Outcome::Stopped);
        QCOMPARE(found.uncovered, reported.back());
        QCOMPARE(listed.size(), found.total);
        for (const Placement& placement : listed) {
            QCOMPARE(placement.size(), 12U);
            QVERIFY(std::ranges::binary_search(placement, puzzle.pinned.front()));
            QCOMPARE(std::ssize(uncovered(puzzle.size, placement)), *found.uncovered);
        }
    }

    void aCoveringListGetsAllTheTime() {
        // Only a lower bound on the time, which a slow machine cannot break.
        const Deadline clock;
        const Deadline::Seconds limit{1};
        const Closest found = findClosest({{12, 20}}, 9, {.timeLimit = limit});
        QVERIFY(found.outcome == Outcome::Proved || clock.elapsed() >= limit);
    }

    void squaresOutOfReachDoNotDelayTheFirstPlacement() {
        Puzzle puzzle{{16, 16}};
        for (const Square square : uncovered(puzzle.size, {}))
            if (square.row > 4 || square.column > 4)
                puzzle.forbidden.push_back(square);
        for (const int queens : {8, 25})
            QVERIFY(findClosest(puzzle, queens, {.timeLimit = std::chrono::seconds(0)}).uncovered);
    }

    void tiesPastTheMemoryLimitAreStillCounted() {
        const Problem problem(Puzzle{{1, 9}});
        const closest::OnCloser nobody;
        closest::Records records(problem, nobody, 2);
        for (int column = 0; column < 5; ++column)
            records.offer(1, records.imagesOf(std::vector{Square{0, column}}), true);
        const Closest found = records.finish(Outcome::Proved, false, {});
        QCOMPARE(found.total, 9U);
        QCOMPARE(found.classes, 5U);
        QVERIFY(!found.isListWhole);
    }
};

GRIDWRIGHT_TEST(ClosestTest)
#include "closest_test.moc"
