#include "flip/annealer.h"
#include "flip/greedy.h"
#include "samples.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::flip;

namespace {

/// The shortest answer after `parts` calls that share the steps, or none.
std::vector<Move> annealed(const Picture& picture, int steps, int goal = 0, int parts = 1) {
    const Lattice lattice(picture.side());
    const Control control;
    Monitor monitor(control);
    Annealer annealer(lattice, lattice.paritiesOf(picture), 1, 100);
    std::vector<Move> best;
    for (int known = lattice.pointCount(); parts > 0; steps -= steps / parts--) {
        if (const std::optional<Moves> found =
                annealer.advance(steps / parts, known, goal, monitor)) {
            known = static_cast<int>(found->size());
            best.clear();
            for (const Corners& move : *found)
                best.push_back(lattice.moveOf(move));
        }
    }
    return best;
}

} // namespace

class AnnealerTest : public QObject {
    Q_OBJECT

private slots:
    // Prices at their limits, and much noise, take a draft to every edge of the grid.
    void aDraftKnowsItsFaultsAtEverySize() {
        Random random(1);
        for (int side = 1; side <= maxSide; ++side) {
            const Lattice lattice(side);
            Parities odd = lattice.paritiesOf(noise(side, random));
            Draft draft(lattice, odd);
            const auto energy = [&](int least, int most) {
                return Draft::Energy(least + random.below((most - least) / Draft::grain + 1) *
                                                 Draft::grain);
            };
            std::vector<Draft::Energy> jolts(2 * Draft::noiseInStep);
            for (Draft::Energy& jolt : jolts)
                jolt = energy(-2 * Draft::farthest, Draft::farthest);
            for (int step = 0; step < testing::rounds(3000); ++step) {
                draft.setPrices(random.below(lattice.pointCount()),
                                energy(-Draft::farthest, Draft::farthest),
                                energy(-Draft::farthest, Draft::farthest));
                const std::uint64_t bits =
                    std::uint64_t(random.below(1 << 24)) << 24 | random.below(1 << 24);
                draft.step(bits, &jolts[random.below(Draft::noiseInStep)], Draft::farthest);
            }
            for (const Corners& move : draft.moves()) {
                QVERIFY(Picture(side).fits(lattice.moveOf(move)));
                QVERIFY(lattice.cornersOf(lattice.moveOf(move)) == move);
                toggle(odd, move);
            }
            for (const Point fault : draft.faults())
                odd[fault] ^= 1;
            QCOMPARE(oddCount(odd), 0);
        }
    }

    void reachesTheProvedNumberOnSmallPictures() {
        Random random(2);
        for (int round = 0; round < testing::rounds(30); ++round) {
            const Picture picture = noise(3 + round % 8, random, 20 + round % 4 * 10);
            const int fewest = static_cast<int>(solve(picture).moves.size());
            const std::vector<Move> moves = annealed(picture, 3'000'000, fewest);
            QVERIFY(makes(moves, picture));
            QCOMPARE(std::ssize(moves), fewest);
        }
    }

    void isFarAheadOfTheFirstAnswerOnALargePicture() {
        Random random(3);
        for (const int side : {31, 48, 64}) {
            const Picture picture = noise(side, random);
            const Lattice lattice(side);
            const std::vector<Move> moves = annealed(picture, 60 * side * side, 0, 7);
            QVERIFY(makes(moves, picture));
            QVERIFY(4 * moves.size() <
                    3 * greedyMoves(lattice, lattice.paritiesOf(picture)).size());
        }
    }

    void theMovesAreTheSameOnEverySystem() {
        Random random(4);
        int sum = 0;
        for (const Move move : annealed(noise(40, random, 20), 150'000))
            sum += Lattice(40).indexOf(move);
        QCOMPARE(sum, 2632253);
    }
};

GRIDWRIGHT_TEST(AnnealerTest)
#include "annealer_test.moc"
