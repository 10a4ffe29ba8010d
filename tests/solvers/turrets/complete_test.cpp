#include "common/random.h"
#include "panels.h"
#include "test_main.h"
#include "turrets/sparse_search.h"

using namespace gridwright;
using namespace gridwright::turrets;

namespace {

/// Each row keeps about `kept` squares, and the first keeps about `keptInFirst`.
Panel mostlyBlocked(int side, int kept, int keptInFirst, Random& random) {
    Panel panel(side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            panel.setBlocked({row, column}, random.below(side) >= (row == 0 ? keptInFirst : kept));
    return panel;
}

bool completes(const Panel& full, const Panel& given) {
    return full.isFull() && clashes(full).empty() && full.blocked() == given.blocked();
}

template <typename Word>
Completion sparseCompletion(Panel panel, int threads) {
    const Control control{.threads = threads};
    Monitor monitor(control);
    Random random(0);
    const Outcome outcome =
        SparseSearch<Word>(*FreeSquares::of(panel)).fill(panel, monitor, random);
    return {outcome, panel};
}

} // namespace

class CompleteTest : public QObject {
    Q_OBJECT

private slots:
    void theSparseSearchAgreesWithCounting() {
        Random random(1);
        int possible = 0;
        const int rounds = testing::rounds(400);
        for (int round = 0; round < rounds; ++round) {
            const int side = 1 + round % 16;
            const Panel panel = mostlyBlocked(side, 4 + round % 3, side, random);
            const Outcome expected = count(panel, Listing::All, {.threads = 1}).outcome;
            possible += expected == Outcome::Proved;
            for (const Completion& found : {sparseCompletion<std::uint16_t>(panel, 1),
                                            sparseCompletion<std::uint32_t>(panel, 3),
                                            sparseCompletion<std::uint64_t>(panel, 2)}) {
                QCOMPARE(found.outcome, expected);
                QCOMPARE(completes(*found.panel, panel), expected == Outcome::Proved);
            }
        }
        QVERIFY(possible > rounds / 5 && possible < rounds * 4 / 5);
    }

    // The first row's length chooses the length of the words.
    void threadsChangeNoCompletionOfAHardPanel() {
        Random random(2);
        int possible = 0;
        const int rounds = testing::rounds(60);
        for (int round = 0; round < rounds; ++round) {
            const int side = 36;
            const Panel panel = mostlyBlocked(side, 7, std::array{7, 24, side}[round % 3], random);
            const Completion alone = complete(panel, {.threads = 1}, round);
            possible += alone.outcome == Outcome::Proved;
            QVERIFY(!alone.panel || completes(*alone.panel, panel));
            for (const int threads : {2, 5})
                QCOMPARE(complete(panel, {.threads = threads}, round).panel, alone.panel);
            // Its turned image is searched in another order.
            QCOMPARE(complete(image(panel, Symmetry::Rotate90)).outcome, alone.outcome);
        }
        QVERIFY(possible > 0 && possible < rounds);
    }

    void aTableTakesLinesUpToTheLengthOfItsWord() {
        QVERIFY(SparsePanel<std::uint16_t>::suits(*FreeSquares::of(Panel(16))));
        QVERIFY(!SparsePanel<std::uint16_t>::suits(*FreeSquares::of(Panel(17))));
        QVERIFY(completes(*sparseCompletion<std::uint16_t>(Panel(16), 1).panel, Panel(16)));
        QVERIFY(completes(*sparseCompletion<std::uint32_t>(Panel(32), 1).panel, Panel(32)));
        QVERIFY(completes(*sparseCompletion<std::uint64_t>(Panel(64), 1).panel, Panel(64)));
    }

    void aTimeLimitEndsAHardPanelOnManyThreads() {
        Random random(3);
        const Control control{.timeLimit = std::chrono::milliseconds(50), .threads = 40};
        // One row in every two is held to the same 49 columns, which no short search can see.
        Panel panel = mostlyBlocked(100, 20, 20, random);
        for (int row = 0; row < 100; row += 2)
            for (int column = 49; column < 100; ++column)
                panel.setBlocked({row, column}, true);
        const Completion result = complete(panel, control);
        QCOMPARE(result.outcome, Outcome::Stopped);
        QVERIFY(!result.panel);
    }
};

GRIDWRIGHT_TEST(CompleteTest)
#include "complete_test.moc"
