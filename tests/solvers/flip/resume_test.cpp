#include "flip/snapshot.h"
#include "samples.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::flip;

namespace {

/// The checkpoints after each round of a search, up to `most` of them.
std::vector<Checkpoint> checkpointsOf(const Picture& picture, Resume known, int most) {
    std::stop_source stop;
    std::vector<Checkpoint> saved;
    known.interval = {};
    known.onCheckpoint = [&](const Checkpoint& checkpoint) {
        saved.push_back(checkpoint);
        if (std::ssize(saved) == most)
            stop.request_stop();
    };
    resume(known, picture, {.stop = stop.get_token(), .threads = 1});
    return saved;
}

struct Resumable {
    Result result;
    Checkpoint checkpoint;
};

Resumable keepingLast(const Picture& picture, Resume known, const Control& control) {
    Resumable end;
    known.onCheckpoint = [&](const Checkpoint& checkpoint) { end.checkpoint = checkpoint; };
    end.result = resume(known, picture, control);
    return end;
}

Resumable resumeStopped(const Picture& picture, const Resume& known) {
    std::stop_source stop;
    stop.request_stop();
    return keepingLast(picture, known, {.stop = stop.get_token()});
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT

private slots:
    void aCheckpointThatAnAnswerContradictsIsGivenUp() {
        Picture picture(2);
        picture.apply({{0, 0}, 2});
        const Lattice lattice(2);
        Snapshot lie{.lowerBound = 4};
        for (const Square cell : {Square{0, 0}, {0, 1}, {1, 0}, {1, 1}})
            lie.best.push_back(lattice.cornersOf({cell, 1}));
        const Result result = resume({.checkpoint = checkpointOf(picture, lie)}, picture);
        QCOMPARE(result.moves.size(), 1U);
        QCOMPARE(result.lowerBound, 1);
    }

    void endsWithTheSameNumberWhenStoppedAtRandomMoments() {
        Random random(1);
        int stops = 0;
        for (int sample = 0; sample < testing::rounds(20); ++sample) {
            // The large ones get as far as batches, once the stops are far enough apart.
            const int side = sample % 10 < 8 ? 11 : 12;
            const Picture picture =
                sample % 2 == 0 ? noise(side, random) : symmetricNoise(side, random);
            Resumable last = resumeStopped(picture, {});
            for (int longest = 1000; last.result.outcome != Outcome::Proved;
                 longest += longest / 4) {
                QVERIFY(!faultOf(last.checkpoint, picture));
                const std::chrono::microseconds limit(random.below(longest));
                const Resumable next = keepingLast(picture, {.checkpoint = last.checkpoint},
                                                   {.timeLimit = limit, .threads = 1 + sample % 3});
                QVERIFY(makes(next.result.moves, picture));
                QVERIFY(next.result.moves.size() <= last.result.moves.size());
                QVERIFY(next.result.lowerBound >= last.result.lowerBound);
                last = next;
                ++stops;
            }
            QVERIFY(last.checkpoint.empty());
            QCOMPARE(last.result.lowerBound, solve(picture).lowerBound);
        }
        QVERIFY(stops > testing::rounds(20));
    }

    void endsWithTheSameNumberFromEachCheckpointOfALongSearch() {
        Random random(6);
        const Picture picture = noise(13, random);
        const int fewest = solve(picture).lowerBound;
        const std::vector<Checkpoint> saved = checkpointsOf(picture, {}, 5);
        QVERIFY(saved.size() > 2);
        for (std::size_t index = 2; index < saved.size(); ++index)
            QCOMPARE(resume({.checkpoint = saved[index]}, picture).lowerBound, fewest);
    }

    void finishesInStepsOfOneRound() {
        Random random(2);
        const Picture picture = noise(12, random);
        Resume known;
        int steps = 0;
        for (; steps < 2000; ++steps) {
            const std::vector<Checkpoint> saved = checkpointsOf(picture, known, 1);
            if (saved.empty())
                break;
            known.checkpoint = saved.front();
            QVERIFY(known.checkpoint.size() < 20'000);
        }
        QVERIFY(steps > 3 && steps < 2000);
        QCOMPARE(resume(known, picture).lowerBound, solve(picture).lowerBound);
    }

    void keepsTheKnownMovesAndBound() {
        Random random(3);
        const Picture picture = noise(10, random);
        const Result best = solve(picture);
        const Result stopped = resumeStopped(picture, {best.moves, best.lowerBound - 1}).result;
        QVERIFY(stopped.moves == best.moves);
        QCOMPARE(stopped.lowerBound, best.lowerBound - 1);
        QCOMPARE(stopped.outcome, Outcome::Stopped);
        QCOMPARE(resumeStopped(picture, {best.moves, best.lowerBound}).result.outcome,
                 Outcome::Proved);
        QVERIFY(resume({best.moves}, picture).moves == best.moves);
        QCOMPARE(std::ssize(resume({{}, best.lowerBound}, picture).moves), best.lowerBound);
    }

    void refusesWrongMovesAndIgnoresABoundThatAnAnswerBeats() {
        Random random(4);
        const Picture picture = noise(8, random);
        const Result best = solve(picture);
        for (const Resume& wrong : {Resume{{{{0, 0}, 1}}}, Resume{{{{7, 7}, 9}}}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resume(wrong, picture));
        for (const Resume& known :
             {Resume{{}, -1}, Resume{{}, 1000}, Resume{best.moves, best.lowerBound + 1}}) {
            const Result result = resume(known, picture);
            QVERIFY(makes(result.moves, picture));
            QCOMPARE(result.lowerBound, best.lowerBound);
        }
    }

    void refusesADamagedOrForeignCheckpoint() {
        Random random(5);
        const Picture picture = noise(16, random);
        const Checkpoint whole = checkpointsOf(picture, {}, 2).back();
        QVERIFY(!faultOf(whole, picture));
        QVERIFY(checkpointOf(picture, snapshotOf(picture, whole).value()) == whole);
        for (std::size_t index = 0; index < whole.size(); ++index) {
            Checkpoint damaged = whole;
            damaged[index] ^= 1 << random.below(8);
            QVERIFY(faultOf(damaged, picture) == CheckpointFault::Damaged);
            QVERIFY(faultOf({whole.begin(), whole.begin() + index}, picture) ==
                    CheckpointFault::Damaged);
        }
        Picture other = picture;
        other.apply({{3, 3}, 1});
        QVERIFY(faultOf(whole, other) == CheckpointFault::Damaged);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, resume({.checkpoint = whole}, other));
    }

    void aCheckpointThatIsTooLargeIsNotHandedOut() {
        QVERIFY(resumeStopped(fromHex("2 7 2"), {.maxCheckpointBytes = 8}).checkpoint.empty());
    }

    void refusesNonsenseUnderAGoodChecksum() {
        const Picture picture = fromHex("2 7 2");
        const Snapshot good = snapshotOf(picture, resumeStopped(picture, {}).checkpoint).value();
        std::vector<Snapshot> bad(4, good);
        bad[0].best.pop_back();
        bad[1].lowerBound = 100;
        bad[2].pending.clear();
        bad[3].pending = {{{14, true}}};
        for (const Snapshot& snapshot : bad)
            QVERIFY(faultOf(checkpointOf(picture, snapshot), picture) == CheckpointFault::Damaged);
    }
};

GRIDWRIGHT_TEST(ResumeTest)
#include "resume_test.moc"
