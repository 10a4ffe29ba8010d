#include "games/queens/board_table.h"
#include "test_main.h"

#include <stdexcept>

using namespace gridwright;

class BoardTableTest : public QObject {
    Q_OBJECT

private slots:
    void eachEntryIsWhatItsBoardGivesAlone() {
        for (const bool count : {false, true}) {
            for (const bool independent : {false, true}) {
                games::BoardTable table({{3, 12}, {1, 9}, count, independent});
                table.fill({}, {});
                QVERIFY(table.isSettled());
                for (const BoardSize size : table.boards()) {
                    const queens::Puzzle puzzle{.size = size, .independent = independent};
                    const queens::Result alone =
                        queens::solve(puzzle, count ? queens::Goal::Count : queens::Goal::One);
                    const games::TableEntry entry = table.at(size);
                    QCOMPARE(entry.lowerBound, alone.lowerBound);
                    QVERIFY(entry.isLeastProved() && queens::satisfies(puzzle, entry.best));
                    QCOMPARE(entry.counts.has_value(), count);
                    if (entry.counts)
                        QCOMPARE(entry.counts->total, alone.total);
                }
            }
        }
    }

    void easyBoardsComeFirstAndTransposesTogether() {
        games::BoardTable table({{2, 8}, {2, 8}});
        std::vector<BoardSize> order;
        table.fill({}, {[&](const games::TableEntry& entry) { order.push_back(entry.size); }});
        QCOMPARE(order.size(), 49U);
        QVERIFY(order.front() == (BoardSize{2, 2}) && order.back() == (BoardSize{8, 8}));
        QVERIFY(order[1] == (BoardSize{2, 3}) && order[2] == (BoardSize{3, 2}));
    }

    void aHurriedFillIsSoundAndTheNextGoesOn() {
        games::BoardTable table({{8, 12}, {8, 12}});
        table.fill({.timeLimit = std::chrono::seconds(0)}, {});
        QVERIFY(!table.isSettled());
        const games::BoardTable hurried = table;
        table.fill({}, {});
        QVERIFY(table.isSettled());
        for (const BoardSize size : table.boards()) {
            QVERIFY(queens::satisfies({size}, hurried.at(size).best));
            QVERIFY(hurried.at(size).lowerBound <= table.at(size).lowerBound);
        }
        QCOMPARE(table.at({8, 11}).lowerBound, 6);
        QCOMPARE(table.at({11, 9}).lowerBound, 5);
    }

    void aStopLeavesTheRestUntouched() {
        games::BoardTable table({{4, 20}, {4, 20}});
        std::stop_source source;
        table.fill({.stop = source.get_token()},
                   {[&](const games::TableEntry&) { source.request_stop(); }});
        QVERIFY(table.isSettled({4, 4}));
        QVERIFY(table.at({4, 5}).best.empty());
    }

    void badRangesAreRefused() {
        for (const games::SizeRange bad : {games::SizeRange{0, 3}, {5, 4}, {1, 33}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, games::BoardTable({{1, 2}, bad}));
    }
};

GRIDWRIGHT_TEST(BoardTableTest)
#include "board_table_test.moc"
