#include "common/random.h"
#include "panels.h"
#include "test_main.h"
#include "turrets/complete.h"
#include "turrets/refuter.h"

using namespace gridwright;
using namespace gridwright::turrets;

namespace {

/// What a seed has always meant: attempts one after another, which share one stream of numbers.
struct ReleasedSearch {
    Panel panel;
    Random random;
    int attempts = 0;
    std::uint64_t nodesLeft = 0;

    std::optional<Panel> run() {
        const FreeSquares free = *FreeSquares::of(panel);
        Outcome outcome = Outcome::Stopped;
        while (outcome == Outcome::Stopped) {
            nodesLeft = std::uint64_t{512} << attempts++;
            outcome = attempt(free);
        }
        return outcome == Outcome::Proved ? std::optional(panel) : std::nullopt;
    }

    Outcome attempt(const FreeSquares& free) {
        if (free.emptyRows() == 0)
            return Outcome::Proved;
        if (--nodesLeft == 0)
            return Outcome::Stopped;
        for (Line line = free.tightestLine(); !line.empty();) {
            const Square turret = line.take(random.below(line.size()));
            const Outcome outcome = attempt(free.after(turret));
            if (outcome == Outcome::Proved)
                panel.place(turret);
            if (outcome != Outcome::Impossible)
                return outcome;
        }
        return Outcome::Impossible;
    }
};

/// Each row keeps about `kept` squares, and the first keeps about `keptInFirst`.
Panel mostlyBlocked(int side, int kept, int keptInFirst, Random& random) {
    Panel panel(side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            panel.setBlocked({row, column}, random.below(side) >= (row == 0 ? keptInFirst : kept));
    return panel;
}

template <typename Word>
Outcome verdictOn(const FreeSquares& free, int threads) {
    const SparsePanel<Word> table(free);
    Refuter refuter(table);
    const Control control;
    Monitor monitor(control);
    runWorkers(threads, monitor, [&](int) {
        while (refuter.verdict() == Outcome::Stopped)
            refuter.advance(3);
    });
    return refuter.verdict();
}

} // namespace

class CompleteTest : public QObject {
    Q_OBJECT

private slots:
    void theRefuterAgreesWithCounting() {
        Random random(1);
        int possible = 0;
        const int rounds = testing::rounds(400);
        for (int round = 0; round < rounds; ++round) {
            const int side = 1 + round % 16;
            const Panel panel = mostlyBlocked(side, 4 + round % 3, side, random);
            const Outcome expected = count(panel, Listing::All, {.threads = 1}).outcome;
            possible += expected == Outcome::Proved;
            QCOMPARE(verdictOn<std::uint16_t>(*FreeSquares::of(panel), 1), expected);
            QCOMPARE(verdictOn<std::uint32_t>(*FreeSquares::of(panel), 3), expected);
        }
        QVERIFY(possible > rounds / 5 && possible < rounds * 4 / 5);
    }

    // The first row's length chooses between short words, long words and no table.
    void everyPathNamesTheReleasedCompletion() {
        Random random(2);
        int lateCompletions = 0;
        int lateRefutations = 0;
        for (int round = 0; round < testing::rounds(36); ++round) {
            const int side = 34;
            const Panel panel = mostlyBlocked(side, 7, std::array{7, 24, side}[round % 3], random);
            ReleasedSearch released{panel, Random(round)};
            const std::optional<Panel> expected = released.run();
            (expected ? lateCompletions : lateRefutations) += released.attempts > 2;
            for (const int threads : {1, 2, 5}) {
                const Control control{.threads = threads};
                Monitor monitor(control);
                Panel filled = panel;
                QCOMPARE(fill(filled, *FreeSquares::of(panel), monitor, round, 0),
                         expected ? Outcome::Proved : Outcome::Impossible);
                QCOMPARE(filled, expected.value_or(panel));
            }
            QCOMPARE(complete(panel, {}, round).panel, expected);
        }
        QVERIFY(lateCompletions > 0 && lateRefutations > 0);
    }

    void aTableTakesLinesUpToTheLengthOfItsWord() {
        QVERIFY(SparsePanel<std::uint16_t>::suits(*FreeSquares::of(Panel(16))));
        QVERIFY(!SparsePanel<std::uint16_t>::suits(*FreeSquares::of(Panel(17))));
        for (const int side : {16, 17, 32, 33}) {
            const Control control;
            Monitor monitor(control);
            Panel filled(side);
            QCOMPARE(fill(filled, *FreeSquares::of(filled), monitor, 5, 0), Outcome::Proved);
            QCOMPARE(filled, (ReleasedSearch{Panel(side), Random(5)}.run()));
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
