#include "flip/batch_bound.h"
#include "flip/branching.h"
#include "samples.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::flip;

namespace {

/// Searches the whole tree, and sets it aside after every `maxWork`.
std::optional<std::vector<MoveId>> answerInBatches(const Root& root, int budget,
                                                   std::int64_t maxWork, bool forgetWeights) {
    const Control control;
    Monitor monitor(control);
    Exploration found{.answer = {}, .unfinished = {Subtree{}}};
    while (!found.answer && !found.unfinished.empty()) {
        if (forgetWeights)
            for (Subtree& subtree : found.unfinished)
                subtree.ready.reset();
        found = exploreInBatch(root, found.unfinished, budget, maxWork, monitor);
    }
    return found.answer;
}

/// Weights that are often at their limits, where an overflow would show.
Weights extremeWeights(const SearchNode& position, Random& random) {
    Weights weights;
    for (int point = 0; point < position.pointCount(); ++point) {
        const int most = position.isOdd(point) ? mostOddWeight : mostEvenWeight;
        const int value = std::clamp(random.below(3 * most) - most, 0, most);
        const auto moves = position.openAt(point);
        weights.push_back({value * (wholeMove / laneMove),
                           moves.empty() ? 0 : moves[random.below(std::ssize(moves))]});
    }
    return weights;
}

} // namespace

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void comparesAndConvertsEachLane() {
        Random random(1);
        for (int sample = 0; sample < testing::rounds(1000); ++sample) {
            Lanes a;
            Lanes b;
            int same = 0;
            int more = 0;
            for (int lane = 0; lane < laneCount; ++lane) {
                a.values[lane] = static_cast<std::int16_t>(random.below(1 << 16));
                b.values[lane] = random.below(3) == 0
                                     ? a.values[lane]
                                     : static_cast<std::int16_t>(random.below(1 << 16));
                same |= static_cast<int>(a.values[lane] == b.values[lane]) << lane;
                more |= static_cast<int>(a.values[lane] > b.values[lane]) << lane;
            }
            QCOMPARE(setOf(equal(a, b)), same);
            QCOMPARE(setOf(greater(a, b)), more);
            QCOMPARE(setOf(maskOf(more)), more);
        }
    }

    void noWeightsGiveABoundAboveTheFewestMoves() {
        Random random(2);
        for (int sample = 0; sample < testing::rounds(100); ++sample) {
            const Lattice lattice(2 + sample % 5);
            Batch batch(SearchNode(lattice.moves(), Parities(lattice.pointCount())));
            std::vector<Result> results;
            for (int lane = 0; lane < laneCount; ++lane) {
                const Picture picture = noise(lattice.side(), random);
                results.push_back(solve(picture));
                // Barring moves outside the answer leaves it the shortest, and raises the bound.
                SearchNode position(lattice.moves(), lattice.paritiesOf(picture));
                for (MoveId move = 0; move < position.moveCount(); ++move)
                    if (random.below(laneCount) < lane &&
                        std::ranges::count(results.back().moves,
                                           lattice.moveOf(position.corners(move))) == 0)
                        position.bar(move);
                batch.load(lane, laneStateOf(position, extremeWeights(position, random)));
            }
            batch.gather();
            BatchBound bound(batch.moveCount());
            bound.find(batch);
            QCOMPARE(bound.stuck(), 0);
            for (int lane = 0; lane < laneCount; ++lane) {
                const int room = results[lane].lowerBound * laneMove - bound.cost(lane);
                QVERIFY(room >= 0);
                for (const Move move : results[lane].moves)
                    QVERIFY(bound.slack(lattice.indexOf(move)).values[lane] <= room);
            }
        }
    }

    void agreesWithTheSearchOfOneNodeAtATime() {
        Random random(3);
        const Control control;
        Monitor monitor(control);
        for (int sample = 0; sample < testing::rounds(100); ++sample) {
            const int side = 1 + sample % 10;
            const Picture picture = sample % 3 == 0 ? symmetricNoise(side, random)
                                                    : noise(side, random, 10 + random.below(80));
            const Lattice lattice(side);
            Root root(lattice.moves(), lattice.paritiesOf(picture));
            root.mirrors = mirrorsOf(lattice, root.position);
            int fewest = 0;
            while (!explore(root, {}, fewest, INT64_MAX, monitor).answer)
                ++fewest;

            const bool forgetWeights = random.below(2) == 0;
            const std::int64_t maxWork = forgetWeights ? 30'000 : 1 + random.below(30'000);
            QVERIFY(!answerInBatches(root, fewest - 1, maxWork, forgetWeights));
            const auto answer = answerInBatches(root, fewest, maxWork, forgetWeights);
            QVERIFY(answer);
            std::vector<Move> moves;
            for (const MoveId move : *answer)
                moves.push_back(lattice.moveOf(root.position.corners(move)));
            QCOMPARE(std::ssize(moves), fewest);
            QVERIFY(makes(moves, picture));
        }
    }
};

GRIDWRIGHT_TEST(BatchTest)
#include "batch_test.moc"
