#include "samples.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::flip;

namespace {

/// Every result of a search that is stopped at its `count`th answer, ending with the one returned.
std::vector<Result> resultsUntil(const Picture& picture, int count, int threads) {
    std::stop_source stop;
    std::vector<Result> results;
    const Result last =
        solve(picture, {.stop = stop.get_token(), .threads = threads}, [&](const Result& result) {
            results.push_back(result);
            if (std::ssize(results) == count)
                stop.request_stop();
        });
    results.push_back(last);
    return results;
}

bool isHonest(const Result& result, const Picture& picture) {
    const auto length = std::ssize(result.moves);
    return makes(result.moves, picture) && result.lowerBound <= length &&
           result.outcome == (result.lowerBound == length ? Outcome::Proved : Outcome::Stopped);
}

} // namespace

class ControlTest : public QObject {
    Q_OBJECT

private slots:
    void answersAtAnySizeWhenStoppedBeforeItStarts() {
        Random random(1);
        std::stop_source stop;
        stop.request_stop();
        for (int side = 1; side <= maxSide; ++side) {
            const Picture picture = noise(side, random);
            QVERIFY(isHonest(solve(picture, {.stop = stop.get_token()}), picture));
        }
    }

    void stopsAtTheTimeLimit() {
        Random random(2);
        const Picture picture = noise(24, random);
        // Wherever the limit falls, the search must leave off cleanly.
        for (const int milliseconds : {0, 1, 3, 10, 30, 100, 300}) {
            const Result result =
                solve(picture, {.timeLimit = std::chrono::milliseconds(milliseconds)});
            QCOMPARE(result.outcome, Outcome::Stopped);
            QVERIFY(isHonest(result, picture));
        }
    }

    void reportsShorterAnswersAsTheyCome() {
        for (const auto& [side, count, atMost] : {std::array{16, 3, 52}, {40, 3, 270}}) {
            Random random(3);
            const Picture picture = noise(side, random);
            const std::vector<Result> results = resultsUntil(picture, count, 3);
            QCOMPARE(std::ssize(results), count + 1);
            for (const Result& result : results)
                QVERIFY(isHonest(result, picture));
            for (int index = 1; index < count; ++index) {
                QVERIFY(results[index].moves.size() < results[index - 1].moves.size());
                QVERIFY(results[index].lowerBound >= results[index - 1].lowerBound);
            }
            QVERIFY(results[count].moves == results[count - 1].moves);
            QVERIFY(std::ssize(results.back().moves) <= atMost);
        }
    }

    void neverBoundsAboveTheMovesThatMadeThePicture() {
        Random random(4);
        for (const int squares : {20, 40, 60}) {
            const Picture picture = randomSquares(20, squares, random);
            for (const Result& result : resultsUntil(picture, 2, 2)) {
                QVERIFY(isHonest(result, picture));
                QVERIFY(result.lowerBound <= squares);
            }
        }
    }

    void provesTheSameMovesOnAnyNumberOfThreads() {
        Random random(5);
        for (int sample = 0; sample < testing::rounds(10); ++sample) {
            const Picture picture = noise(sample == 0 ? 13 : 9 + sample % 3, random);
            const Result alone = solve(picture, {.threads = 1});
            QCOMPARE(alone.outcome, Outcome::Proved);
            for (const int threads : {2, 100})
                QVERIFY(solve(picture, {.threads = threads}).moves == alone.moves);
        }
    }

    void reportsProgressWithinTheFinalBounds() {
        Random random(6);
        const Picture picture = noise(20, random);
        std::stop_source stop;
        std::vector<Progress> reports;
        const auto record = [&](const Progress& progress) {
            reports.push_back(progress);
            if (progress.fraction)
                stop.request_stop();
        };
        const Result result =
            solve(picture, {.stop = stop.get_token(), .threads = 2, .onProgress = record});
        QVERIFY(isHonest(result, picture));
        for (const Progress& progress : reports) {
            QVERIFY(progress.lowerBound <= result.lowerBound);
            QVERIFY(progress.best.value_or(0) >= std::ssize(result.moves));
            QVERIFY(progress.fraction.value_or(0) >= 0 && progress.fraction.value_or(0) <= 1);
        }
    }
};

GRIDWRIGHT_TEST(ControlTest)
#include "control_test.moc"
