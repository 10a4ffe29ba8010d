#include "panels.h"
#include "test_main.h"
#include "turrets/sweep.h"

#include <algorithm>
#include <memory>
#include <random>

using namespace gridwright;
using namespace gridwright::turrets;

namespace {

std::vector<Panel> listed(const Panel& panel, Listing listing) {
    std::vector<Panel> found;
    list(panel, listing, {}, [&](const Panel& completion) {
        found.push_back(completion);
        return true;
    });
    return found;
}

Panel withEmptyRows(int side, int emptyRows, unsigned seed) {
    std::mt19937 random(seed);
    Panel panel = *complete(Panel(side), {}, seed).panel;
    while (std::ssize(panel.turrets()) > side - emptyRows)
        panel.clearRow(static_cast<int>(random() % side));
    return panel;
}

void compareWithPlainSearch(const Panel& panel) {
    std::vector<Panel> all;
    addCompletions(panel, 0, all);
    std::vector<Panel> least = all;
    std::erase_if(least, [&](const Panel& full) {
        return std::ranges::any_of(symmetries(panel), [&](Symmetry symmetry) {
            return image(full, symmetry).turrets() < full.turrets();
        });
    });
    const Outcome outcome = all.empty() ? Outcome::Impossible : Outcome::Proved;

    QCOMPARE(listed(panel, Listing::All), all);
    QCOMPARE(listed(panel, Listing::OnePerClass), least);
    QCOMPARE(count(panel).outcome, outcome);
    QCOMPARE(count(panel).completions, all.size());
    QCOMPARE(count(panel, Listing::OnePerClass).completions, least.size());
    const Completion one = complete(panel);
    QCOMPARE(one.outcome, outcome);
    QCOMPARE(std::ranges::count(all, one.panel), all.empty() ? 0 : 1);
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    // OEIS A000170 and A002562.
    void countsMatchThePublishedOnes() {
        const std::vector<std::uint64_t> all{1,  0,   0,   2,    10,    4,     40,
                                             92, 352, 724, 2680, 14200, 73712, 365596};
        const std::vector<std::uint64_t> classes{1,  0,  0,  1,   2,    1,    6,
                                                 12, 46, 92, 341, 1787, 9233, 45752};
        for (int side = 1; side <= std::ssize(all); ++side) {
            QCOMPARE(count(Panel(side)).completions, all[side - 1]);
            QCOMPARE(count(Panel(side), Listing::OnePerClass).completions, classes[side - 1]);
        }
        QCOMPARE(listed(Panel(12), Listing::OnePerClass).size(), classes[11]);
    }

    void everyPanelOfTwoTurretsAgreesWithThePlainSearch() {
        for (int side = 1; side <= 6; ++side) {
            for (int first = 0; first < side * side; ++first) {
                for (int second = first; second < side * side; ++second) {
                    Panel panel(side);
                    panel.place({first / side, first % side});
                    panel.place({second / side, second % side});
                    compareWithPlainSearch(panel);
                }
            }
        }
    }

    void symmetricPanelsAgreeWithThePlainSearch() {
        compareWithPlainSearch(Panel(8));
        compareWithPlainSearch(panelOf({-1, -1, -1, -1, 4, -1, -1, -1, -1}));
        compareWithPlainSearch(panelOf({4, -1, -1, -1, -1, -1, -1, -1, -1}));
        compareWithPlainSearch(panelOf({-1, 2, -1, -1, -1, -1, -1, -1, 7, -1}));
    }

    void blockedSquaresAgreeWithThePlainSearch() {
        std::mt19937 random(1);
        for (int round = 0; round < testing::rounds(400); ++round) {
            const int side = 4 + round % 4;
            const auto anySquare = [&] {
                return Square{static_cast<int>(random() % side), static_cast<int>(random() % side)};
            };
            Panel panel(side);
            if (round % 5 == 0)
                panel.place(anySquare());
            // Whole orbits, so that many of the panels keep a symmetry.
            const Symmetry symmetry = allSymmetries[random() % allSymmetries.size()];
            for (int orbits = 1 + round % 3; orbits > 0; --orbits)
                for (Square square = anySquare(); !panel.isBlocked(square);
                     square = transformed(square, symmetry, {side, side}))
                    panel.setBlocked(square, true);
            compareWithPlainSearch(panel);
        }
        for (const int side : {32, 70}) {
            Panel wide = withEmptyRows(side, 7, side);
            for (int row = 0; row < side; ++row)
                wide.setBlocked({row, side - 1 - row}, !wide.column(row));
            compareWithPlainSearch(wide);
        }
    }

    void blockingBothDiagonalsKeepsEverySymmetry() {
        Panel panel(8);
        for (int row = 0; row < 8; ++row) {
            panel.setBlocked({row, row}, true);
            panel.setBlocked({row, 7 - row}, true);
        }
        QCOMPARE(symmetries(panel).size(), allSymmetries.size());
        compareWithPlainSearch(panel);
    }

    void aSquareIsNeverBothBlockedAndHeld() {
        Panel panel = panelOf({1, -1, -1});
        panel.setBlocked({2, 0}, true);
        panel.setBlocked({0, 1}, true);
        QVERIFY(panel.turrets().empty());
        QCOMPARE(panel.blocked(), (std::vector<Square>{{0, 1}, {2, 0}}));
        QCOMPARE(image(panel, Symmetry::Rotate90).blocked(), (std::vector<Square>{{0, 0}, {1, 2}}));
        QCOMPARE(symmetries(panel), std::vector{Symmetry::Identity});
        panel.place({0, 1});
        panel.setBlocked({2, 0}, false);
        panel.setBlocked({0, 1}, false);
        QCOMPARE(panel, panelOf({1, -1, -1}));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, panel.setBlocked({0, 3}, true));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, panel.isBlocked({-1, 0}));
    }

    void widePanelsAgreeWithThePlainSearch() {
        for (const int side : {20, 32, 33, 65})
            compareWithPlainSearch(withEmptyRows(side, side <= 33 ? 9 : 6, side));
    }

    void countingAgreesWithListingOnAnyNumberOfThreads() {
        for (const auto& panel : {withEmptyRows(20, 14, 1), withEmptyRows(100, 16, 2)}) {
            const std::size_t expected = listed(panel, Listing::All).size();
            for (const int threads : {1, 2, 5})
                QCOMPARE(count(panel, Listing::All, {.threads = threads}).completions, expected);
        }
    }

    // 14,200 and 1,787 are OEIS A000170 and A002562. A list this long comes in many batches.
    void aLongListIsWholeAndInOrder() {
        for (const auto& [listing, size] :
             {std::pair(Listing::All, 14'200), {Listing::OnePerClass, 1'787}}) {
            const std::vector<Panel> all = listed(Panel(12), listing);
            QCOMPARE(std::ssize(all), size);
            QVERIFY(std::ranges::adjacent_find(all, std::greater_equal(), &Panel::turrets) ==
                    all.end());
            QVERIFY(std::ranges::all_of(
                all, [](const Panel& each) { return each.isFull() && clashes(each).empty(); }));
        }
    }

    void thePortableSweepCountsToo() {
        const auto sweep = std::make_unique<Sweep>(Sweep::extendPortably);
        QCOMPARE(sweep->count(*FreeSquares::of(Panel(11))), 2680U);
        const Panel wide = withEmptyRows(32, 12, 3);
        QCOMPARE(sweep->count(*FreeSquares::of(wide)), listed(wide, Listing::All).size());
    }

    void everyEmptyPanelIsCompletedOrRefuted() {
        for (int side = 1; side <= maxSide; ++side) {
            const Completion result = complete(Panel(side), {}, side);
            const bool possible = side != 2 && side != 3;
            QCOMPARE(result.outcome, possible ? Outcome::Proved : Outcome::Impossible);
            QCOMPARE(result.panel.has_value(), possible);
            QVERIFY(!possible || (result.panel->isFull() && clashes(*result.panel).empty()));
        }
    }

    void aCompletionKeepsTheGivenTurrets() {
        const Panel given = withEmptyRows(100, 70, 4);
        const Panel full = *complete(given).panel;
        QVERIFY(full.isFull() && clashes(full).empty());
        QVERIFY(std::ranges::includes(full.turrets(), given.turrets()));
    }

    void aSeedNamesOnePanel() {
        QCOMPARE(complete(Panel(40), {.threads = 1}, 7).panel,
                 complete(Panel(40), {.threads = 4}, 7).panel);
        QVERIFY(complete(Panel(40), {}, 7).panel != complete(Panel(40), {}, 8).panel);
        // Puzzle IDs that people have shared depend on this staying as it is.
        QCOMPARE(complete(Panel(8), {}, 1).panel, panelOf({0, 6, 4, 7, 1, 3, 5, 2}));
    }

    void aStopFromTheFirstReportEndsEachSearch() {
        const auto stoppedAtOnce = [] {
            const std::stop_source source;
            return Control{.stop = source.get_token(), .onProgress = [source](const Progress&) {
                               std::stop_source(source).request_stop();
                           }};
        };
        const Completion completion = complete(Panel(100), stoppedAtOnce());
        QCOMPARE(completion.outcome, Outcome::Stopped);
        QVERIFY(!completion.panel);
        for (const int side : {30, 100}) {
            QCOMPARE(count(Panel(side), Listing::All, stoppedAtOnce()).outcome, Outcome::Stopped);
            const auto wantAll = [](const Panel&) { return true; };
            QCOMPARE(list(Panel(side), Listing::All, stoppedAtOnce(), wantAll).outcome,
                     Outcome::Stopped);
        }
    }

    void aTimeLimitEndsAnEndlessCount() {
        const Control control{.timeLimit = std::chrono::milliseconds(20), .threads = 2};
        QCOMPARE(count(Panel(32), Listing::All, control).outcome, Outcome::Stopped);
    }

    void aVisitorCanStopTheList() {
        int seen = 0;
        const Count result =
            list(Panel(24), Listing::All, {}, [&](const Panel&) { return ++seen < 3; });
        QCOMPARE(result.outcome, Outcome::Stopped);
        QCOMPARE(result.completions, 3U);
        QCOMPARE(seen, 3);
    }
};

GRIDWRIGHT_TEST(SearchTest)
#include "search_test.moc"
