#include "common/random.h"
#include "panels.h"
#include "test_main.h"
#include "turrets/complete.h"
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

/// Every completion, in order.
template <typename Word>
std::vector<Panel> sparseCompletions(const Panel& panel, int threads) {
    const Control control{.threads = threads};
    Monitor monitor(control);
    std::vector<Filling> found;
    const auto keep = [&](const Filling& filling) {
        found.push_back(filling);
        return true;
    };
    const FreeSquares free = *FreeSquares::of(panel);
    SparseSearch<Word>(free).visitAll(monitor, keep, nullptr);
    std::ranges::sort(found);
    std::vector<Panel> completions;
    for (const Filling& filling : found)
        free.place(filling, completions.emplace_back(panel));
    return completions;
}

} // namespace

class CompleteTest : public QObject {
    Q_OBJECT

private slots:
    void theSparseSearchAgreesWithBruteForce() {
        Random random(1);
        int possible = 0;
        const int rounds = testing::rounds(400);
        for (int round = 0; round < rounds; ++round) {
            const int side = 1 + round % 16;
            const Panel panel = mostlyBlocked(side, 4 + round % 3, side, random);
            std::vector<Panel> expected;
            addCompletions(panel, 0, expected);
            possible += !expected.empty();
            QVERIFY(sparseCompletions<std::uint16_t>(panel, 1) == expected);
            QVERIFY(sparseCompletions<std::uint32_t>(panel, 3) == expected);
            QVERIFY(sparseCompletions<std::uint64_t>(panel, 2) == expected);
            QCOMPARE(count(panel).completions, expected.size());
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
        for (const int side : {16, 17, 32, 33, longestSparseLine}) {
            Panel panel(side);
            const FreeSquares free = *FreeSquares::of(panel);
            QCOMPARE(free.longestLine(), side);
            const Control control;
            Monitor monitor(control);
            Random random(0);
            const auto keep = [&](const Filling& filling) {
                free.place(filling, panel);
                return false;
            };
            QVERIFY(!visitAll(free, monitor, keep, &random));
            QVERIFY(completes(panel, Panel(side)));
        }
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
