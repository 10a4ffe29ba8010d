#include "flip/exact_search.h"
#include "plain_search.h"
#include "samples.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::flip;

class ExactSearchTest : public QObject {
    Q_OBJECT

private slots:
    void noWeightsGiveABoundAboveTheFewestMoves() {
        Random random(1);
        for (int sample = 0; sample < testing::rounds(300); ++sample) {
            const Picture picture = noise(2 + sample % 4, random);
            const Lattice lattice(picture.side());
            const SearchNode position(lattice.moves(), lattice.paritiesOf(picture));
            LivePoints points;
            Weights weights;
            for (int point = 0; point < position.pointCount(); ++point) {
                (position.isOdd(point) ? points.odd : points.even).push_back(point);
                weights.push_back(
                    {random.below(wholeMove / 2), random.below(position.moveCount())});
            }
            std::vector<Cost> slacks(position.moveCount());
            findSlacks(position, points, weights, slacks);
            const std::int64_t bound = lowerBound(position, points, weights, slacks);

            const std::int64_t fewest = plainFewest(picture) * wholeMove;
            QVERIFY(bound <= fewest);
            for (const Move move : solve(picture).moves)
                QVERIFY(bound + slacks[lattice.indexOf(move)] <= fewest);
        }
    }

    void findsEachSymmetryOfAPicture() {
        const auto mirrorCount = [](const Picture& picture) {
            const Lattice lattice(picture.side());
            return mirrorsOf(lattice, {lattice.moves(), lattice.paritiesOf(picture)}).size();
        };
        QCOMPARE(mirrorCount(fromHex("2 7 2")), 7U);
        QCOMPARE(mirrorCount(fromHex("5 7 5")), 3U);
        QCOMPARE(mirrorCount(fromHex("7 2 2")), 1U);
        QCOMPARE(mirrorCount(fromHex("6 0 0")), 0U);
    }

    void losesNoAnswerWhenSetAsideAtEveryNode() {
        Random random(2);
        const Control control;
        Monitor monitor(control);
        for (int sample = 0; sample < testing::rounds(200); ++sample) {
            const Picture picture = sample % 4 == 0 ? noise(7, random) : symmetricNoise(8, random);
            const Lattice lattice(picture.side());
            ExactSearch search(lattice, lattice.paritiesOf(picture), maxSide * maxSide, monitor);
            std::optional<Moves> answer;
            while (!answer) {
                std::vector<Exploration> explorations;
                for (const ExactSearch::Part& part : search.nextParts(3))
                    explorations.push_back(search.explore(part, 1, monitor));
                answer = search.settle(std::move(explorations));
            }
            QCOMPARE(std::ssize(*answer), search.lowerBound());
            QCOMPARE(search.lowerBound(), solve(picture).lowerBound);
        }
    }
};

GRIDWRIGHT_TEST(ExactSearchTest)
#include "exact_search_test.moc"
