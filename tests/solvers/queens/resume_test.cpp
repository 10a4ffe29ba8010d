#include "queens/checkpoint.h"
#include "support.h"
#include "test_main.h"

#include <stdexcept>

using namespace gridwright;
using namespace gridwright::queens;

namespace {

using Search = std::function<Result(const Control&, const Resume&)>;

/// Runs a search in bursts until it ends. Each burst is stopped at a random checkpoint, and the
/// next has other threads. A killed burst leaves that checkpoint, and not the one of its stop.
Result inBursts(Random& random, const Search& search, int& bursts) {
    Checkpoint kept;
    for (int longest = 4;; longest += 1 + longest / 4, ++bursts) {
        std::stop_source source;
        int untilStop = 1 + random.below(longest);
        const bool killed = random.below(2) == 0;
        const Resume resume{.checkpoint = kept,
                            .onCheckpoint =
                                [&](const Checkpoint& checkpoint) {
                                    if (!killed || untilStop > 0)
                                        kept = checkpoint;
                                    if (--untilStop == 0)
                                        source.request_stop();
                                },
                            .interval = std::chrono::seconds(0)};
        Result result =
            search({.stop = source.get_token(), .threads = 1 + random.below(3)}, resume);
        if (result.outcome != Outcome::Stopped)
            return result;
    }
}

Checkpoint lastCheckpointOf(const Puzzle& puzzle, Goal goal, const Control& control = {}) {
    Checkpoint last;
    resume({.onCheckpoint = [&](const Checkpoint& it) { last = it; }}, puzzle, goal, control);
    return last;
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchStoppedAtRandomEndsTheSame() {
        Random random(3);
        std::vector<Puzzle> puzzles{{{8, 8}},
                                    {{12, 12}},
                                    {{11, 8}},
                                    {{6, 13}},
                                    {{6, 14}},
                                    {{9, 10}, {{0, 0}, {8, 9}}},
                                    {.size = {7, 12}, .independent = true, .unique = true}};
        for (int trial = 0; trial < testing::rounds(20); ++trial)
            puzzles.push_back(randomPuzzle(random, {9, 10}));
        int bursts = 0;
        for (const Puzzle& puzzle : puzzles) {
            for (const Goal goal : {Goal::One, Goal::Count, Goal::List}) {
                const Result whole = solve(puzzle, goal);
                const Result resumed = inBursts(
                    random,
                    [&](const Control& control, const Resume& resume) {
                        return queens::resume(resume, puzzle, goal, control);
                    },
                    bursts);
                QVERIFY2(resumed.outcome == whole.outcome, describe(puzzle).c_str());
                QVERIFY2(resumed.best.size() == whole.best.size(), describe(puzzle).c_str());
                QVERIFY2(resumed.total == whole.total && resumed.classes == whole.classes,
                         describe(puzzle).c_str());
                QVERIFY2(resumed.placements.usage() == whole.placements.usage(),
                         describe(puzzle).c_str());
                if (goal == Goal::List && whole.total < 100'000)
                    QVERIFY(contentsOf(resumed.placements) == contentsOf(whole.placements));
            }
        }
        QVERIFY(bursts > 30);
    }

    void eachMethodIsResumedInItsOwnWay() {
        Random random(5);
        for (const Method method : allMethods) {
            for (const Puzzle& puzzle : {Puzzle{{9, 10}}, Puzzle{{9, 10}, {}, {{1, 3}}}}) {
                int bursts = 0;
                const auto search = [&](const Control& control, const Resume& resume) {
                    return Solver(puzzle, Goal::Count, control, {},
                                  {.method = method, .filters = true}, resume)
                        .listShard({6}, {});
                };
                QCOMPARE(inBursts(random, search, bursts).total,
                         listShard(puzzle, {6}, {}, {}).total);
                QVERIFY(bursts > 3);
            }
        }
    }

    // On this board each task of the cycle is a run of sets of rows.
    void theCyclesRunsAreShardedAndResumed() {
        Random random(6);
        const Puzzle puzzle{{13, 16}};
        std::uint64_t total = 0;
        int bursts = 0;
        for (int index = 0; index < 3; ++index) {
            const auto search = [&](const Control& control, const Resume& resume) {
                return Solver(puzzle, Goal::Count, control, {}, {.method = Method::ByCycle}, resume)
                    .listShard({8, index, 3}, {});
            };
            total += inBursts(random, search, bursts).total;
        }
        QCOMPARE(total, listShard(puzzle, {8}, {}, {}).total);
        QVERIFY(total > 0 && bursts > 3);
    }

    void aShardWithALongListIsResumedWhole() {
        Random random(4);
        const Puzzle puzzle{{8, 11}};
        const Shard shard{6, 1, 3};
        PlacementList whole;
        listShard(puzzle, shard, {}, appendTo(whole));
        for (const std::size_t memory : {40'000, 1'000'000}) {
            PlacementList resumed;
            int bursts = 0;
            const auto search = [&](const Control& control, const Resume& resume) {
                resumed.clear();
                return Solver(puzzle, Goal::List, control, {}, {.maxListBytes = memory}, resume)
                    .listShard(shard, appendTo(resumed));
            };
            QCOMPARE(inBursts(random, search, bursts).total, whole.size());
            QVERIFY(bursts > 0 && resumed == whole);
        }
    }

    void aFinishedSearchIsNotRepeated() {
        const Puzzle puzzle{{12, 12}};
        const Resume resume{.checkpoint = lastCheckpointOf(puzzle, Goal::Count)};
        const Result result =
            queens::resume(resume, puzzle, Goal::Count, {.timeLimit = std::chrono::seconds(0)});
        QCOMPARE(result.outcome, Outcome::Proved);
        QCOMPARE(result.total, 8U);
    }

    void whatIsKnownIsKept() {
        const Puzzle puzzle{{13, 13}};
        const Resume known{.best = solve(puzzle, Goal::One).best, .lowerBound = 7};
        const Control noTime{.timeLimit = std::chrono::seconds(0)};
        const Result stopped = queens::resume(known, puzzle, Goal::List, noTime);
        QCOMPARE(stopped.lowerBound, 7);
        QVERIFY(stopped.best == known.best);
        QCOMPARE(queens::resume(known, puzzle, Goal::One, noTime).outcome, Outcome::Proved);
        for (const Resume& wrong : {Resume{.best = {{0, 0}}}, Resume{known.best, 8},
                                    Resume{.checkpoint = "something else"}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument,
                                     queens::resume(wrong, puzzle, Goal::One, {}));
    }

    void aFaultNamesItsCause() {
        const Puzzle puzzle{{6, 6}, {}, {{0, 1}, {0, 0}}};
        const Checkpoint good = lastCheckpointOf(puzzle, Goal::List);
        QVERIFY(!faultOf(good, {{6, 6}, {}, {{0, 0}, {0, 1}}}, Goal::List));
        QVERIFY(faultOf(good, {{6, 6}}, Goal::List) == CheckpointFault::OtherPuzzle);
        QVERIFY(faultOf(good, puzzle, Goal::Count) == CheckpointFault::OtherGoal);
        QVERIFY(faultOf(good, puzzle, Goal::List, Shard{3}) == CheckpointFault::OtherShard);
        QVERIFY(faultOf("6 6\n", puzzle, Goal::List) == CheckpointFault::NotACheckpoint);
        for (std::size_t index = good.find('\n') + 1; index < good.size(); ++index) {
            Checkpoint changed = good;
            changed[index] ^= 4;
            QVERIFY(faultOf(changed, puzzle, Goal::List) == CheckpointFault::Damaged);
            QVERIFY(faultOf(good.substr(0, index), puzzle, Goal::List) == CheckpointFault::Damaged);
        }
    }

    void checkpointsKeepToTheirSize() {
        std::vector<std::size_t> sizes;
        const Resume resume{
            .onCheckpoint = [&](const Checkpoint& it) { sizes.push_back(it.size()); },
            .interval = std::chrono::seconds(0),
            .maxCheckpointBytes = 5000};
        QCOMPARE(queens::resume(resume, {{8, 11}}, Goal::List, {}).placements.size(), 42951U);
        QVERIFY(!sizes.empty() && std::ranges::max(sizes) <= 5000);
    }

    void aSearchWhoseListOutgrowsItsCheckpointStillEnds() {
        const Puzzle puzzle{{8, 11}};
        const Result whole = solve(puzzle);
        constexpr std::size_t limit = 200'000;
        Random random(1);
        int bursts = 0;
        const Result cut = inBursts(
            random,
            [&](const Control& control, Resume from) {
                from.maxCheckpointBytes = limit;
                return resume(from, puzzle, Goal::List, control);
            },
            bursts);
        QCOMPARE(cut.total, whole.total);
        QCOMPARE(cut.classes, whole.classes);
        const std::uint64_t last = cut.placements.size() - 1;
        QVERIFY(cut.placements.at(last) == whole.placements.at(last));

        Checkpoint end;
        resume(
            {.onCheckpoint = [&](const Checkpoint& it) { end = it; }, .maxCheckpointBytes = limit},
            puzzle);
        QVERIFY(end.size() <= limit);
        QVERIFY(headwayOf(end, puzzle, Goal::List) == (Headway{6, true, whole.total}));
    }

    void aCheckpointThatAPlacementContradictsIsGivenUp() {
        const Puzzle puzzle{{8, 8}};
        const Placement six{{0, 0}, {0, 1}, {0, 2}, {0, 6}, {2, 5}, {6, 4}};
        const Placement five = solve(puzzle, Goal::One).best;
        const SavedSearch needsSix{6, six, {6, true, {}, {1, 1}, 0, six}};
        const SavedSearch missesFive{5, five, {5, true}};
        for (const SavedSearch& lie : {needsSix, missesFive}) {
            for (const Goal goal : {Goal::Count, Goal::List}) {
                const Result result =
                    resume({.checkpoint = encode({puzzle, goal}, lie)}, puzzle, goal);
                QCOMPARE(result.outcome, Outcome::Proved);
                QCOMPARE(result.lowerBound, 5);
                QCOMPARE(result.total, 4860U);
            }
        }
    }

    void progressGoesToBothCallbacks() {
        std::stop_source source;
        std::vector<int> bounds;
        const auto note = [&](const Progress& progress, auto... /*timeLeft*/) {
            bounds.push_back(progress.lowerBound);
            source.request_stop();
        };
        queens::resume({.onProgress = note}, {{24, 24}}, Goal::List,
                       {.stop = source.get_token(), .onProgress = note});
        QVERIFY(bounds.size() >= 2 && bounds[0] == 12 && bounds[1] == 12);
    }
};

GRIDWRIGHT_TEST(ResumeTest)
#include "resume_test.moc"
