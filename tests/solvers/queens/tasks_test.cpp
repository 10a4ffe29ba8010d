#include "common/accelerated.h"
#include "support.h"
#include "test_main.h"

#include <map>

using namespace gridwright;
using namespace gridwright::queens;

namespace {

// A checkpoint names a task, a piece of it and a find in that piece, each by its number. So what a
// search has left to count from such a bookmark shows the order of all three.
std::uint64_t orderOf(const std::vector<std::pair<Puzzle, int>>& rounds,
                      const Settings& settings = {}) {
    Checksum order;
    for (const auto& [puzzle, queens] : rounds) {
        for (const std::uint64_t task : {0, 1, 3, 8, 21, 100, 400, 2000}) {
            for (const Bookmark& bookmark : {Bookmark{task}, {task, 1, 1}, {task, 5, 2}}) {
                const Checkpoint checkpoint =
                    encode({puzzle, Goal::Count, Shard{queens}},
                           {.round = {.queens = queens, .tasks = {task + 1, {bookmark}}}});
                order.add(Solver(puzzle, Goal::Count, {}, {}, settings, {.checkpoint = checkpoint})
                              .listShard({queens}, {})
                              .total);
            }
        }
    }
    return order.value;
}

} // namespace

/// Parts that were searched on different machines are merged, so every processor, compiler and
/// standard library must cut the work alike.
class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void theSwitchForcesThePlainCode() {
        QVERIFY(!(std::getenv("GRIDWRIGHT_PLAIN") && usesModernProcessor));
    }

    void eachPartHoldsWhatItDidInVersion11() {
        struct Cut {
            Puzzle puzzle;
            int queens;
            std::array<std::uint64_t, 5> totals;
        };
        const std::vector<Cut> cuts{
            {{{8, 8}}, 5, {620, 412, 1128, 2020, 680}},
            {{{13, 13}}, 7, {84, 64, 100, 32, 8}},
            {{{14, 14}}, 8, {1168, 932, 472, 860, 1200}},
            {{{17, 17}}, 9, {92, 16, 0, 16, 0}},
            {{{6, 14}}, 6, {7548722, 13664, 22554, 17926, 15378}},
            {{{7, 15}}, 6, {1244, 546, 522, 520, 735}},
            {{{11, 17}}, 8, {120, 76, 88, 84, 148}},
            {{.size = {12, 12}, .independent = true}, 7, {104, 72, 152, 216, 296}},
            {{{9, 10}, {{0, 0}, {8, 9}}}, 6, {78, 47, 55, 72, 52}},
            {{{9, 9}, {{0, 0}, {2, 7}, {4, 4}, {7, 1}}}, 7, {184, 267, 171, 199, 168}},
        };
        for (const auto& [puzzle, queens, totals] : cuts)
            for (int index = 0; index < 5; ++index)
                QVERIFY2(listShard(puzzle, {queens, index, 5}, {}, {}).total == totals[index],
                         describe(puzzle).c_str());
    }

    void theOrderOfTheWorkChangesOnlyWithTheVersion() {
        const std::map<int, std::uint64_t> orderOfVersion{{4, 5061116081146582745U}};
        const std::uint64_t order =
            orderOf({{{{13, 13}, {{1, 3}}}, 7}, {{{7, 15}, {}, {{1, 3}}}, 6}}) ^
            orderOf({{{{9, 12}}, 6}, {{{13, 16}}, 8}}, {.method = Method::ByCycle});
        QVERIFY2(orderOfVersion.contains(searchVersion) &&
                     orderOfVersion.at(searchVersion) == order,
                 ("Raise searchVersion, and add a row with " + std::to_string(order)).c_str());
    }

    // So a plain board's checkpoint of that version loses nothing.
    void roundsWithNoFilterAndNoCycleKeepTheOrderOfVersion2() {
        QCOMPARE(orderOf({{{{8, 8}}, 5},
                          {{{12, 12}}, 6},
                          {{{13, 13}}, 7},
                          {{{6, 14}}, 6},
                          {{{7, 15}}, 6},
                          {{.size = {9, 9}, .independent = true}, 5},
                          {{{9, 10}, {{0, 0}, {8, 9}}}, 6},
                          {{{9, 9}, {{0, 0}, {2, 7}, {4, 4}, {7, 1}}}, 7}}),
                 10328341040685366653U);
    }
};

GRIDWRIGHT_TEST(TasksTest)
#include "tasks_test.moc"
