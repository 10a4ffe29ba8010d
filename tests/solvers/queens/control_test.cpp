#include "support.h"
#include "test_main.h"

#include <stdexcept>

using namespace gridwright;
using namespace gridwright::queens;

namespace {

void checkStopped(const Puzzle& puzzle, const Result& result) {
    QCOMPARE(result.outcome, Outcome::Stopped);
    QVERIFY(satisfies(puzzle, result.best));
    QVERIFY(result.lowerBound >= 1 && result.lowerBound <= std::ssize(result.best));
    const PlacementList held = contentsOf(result.placements);
    QVERIFY(!held.empty() && held.size() <= result.total);
    QVERIFY(std::ranges::is_sorted(held));
    for (const Placement& placement : held)
        QVERIFY(placement.size() == result.best.size() && satisfies(puzzle, placement));
}

} // namespace

class ControlTest : public QObject {
    Q_OBJECT

private slots:
    void threadsDoNotChangeTheAnswer() {
        for (const Puzzle& puzzle :
             {Puzzle{{8, 8}}, Puzzle{{12, 12}}, Puzzle{{14, 6}, {{3, 3}}}, Puzzle{{6, 6}, {{0, 1}}},
              Puzzle{.size = {11, 12}, .independent = true, .unique = true}}) {
            for (const Goal goal : {Goal::One, Goal::Count, Goal::List}) {
                const Result alone = solve(puzzle, goal, {.threads = 1});
                for (const int threads : {2, 5}) {
                    const Result shared = solve(puzzle, goal, {.threads = threads});
                    QVERIFY2(shared.best == alone.best, describe(puzzle).c_str());
                    QCOMPARE(shared.total, alone.total);
                    QCOMPARE(shared.classes, alone.classes);
                    QVERIFY(contentsOf(shared.placements) == contentsOf(alone.placements));
                }
            }
        }
    }

    void aSearchStoppedBeforeItStartsStillAnswers() {
        std::stop_source source;
        source.request_stop();
        for (const Puzzle& puzzle : {Puzzle{{32, 32}}, Puzzle{{12, 30}}, Puzzle{{15, 15}, {{0, 0}}},
                                     Puzzle{.size = {25, 31}, .independent = true}}) {
            checkStopped(puzzle, solve(puzzle, Goal::List, {.stop = source.get_token()}));
            checkStopped(puzzle, solve(puzzle, Goal::List, {.timeLimit = std::chrono::seconds(0)}));
        }
    }

    void answersImproveUntilStopped() {
        const Puzzle puzzle{{32, 32}};
        std::stop_source source;
        std::vector<Result> reported;
        const Result result =
            solve(puzzle, Goal::List, {.stop = source.get_token()}, [&](const Result& latest) {
                reported.push_back(latest);
                if (latest.best.size() <= 20)
                    source.request_stop();
            });
        checkStopped(puzzle, result);
        QVERIFY(result.best.size() <= 20);
        for (std::size_t index = 0; index < reported.size(); ++index) {
            checkStopped(puzzle, reported[index]);
            QVERIFY(index == 0 || reported[index].best.size() < reported[index - 1].best.size());
        }
    }

    void aStopInTheLastRoundKeepsWhatWasSeen() {
        const Puzzle puzzle{{9, 18}};
        std::stop_source source;
        const Result result =
            solve(puzzle, Goal::List, {.stop = source.get_token()}, [&](const Result& latest) {
                if (latest.placements.size() > 1)
                    source.request_stop();
            });
        checkStopped(puzzle, result);
        QCOMPARE(result.lowerBound, std::ssize(result.best));
        QVERIFY(result.placements.size() > 1);
    }

    void progressIsReportedAndCanStopTheSearch() {
        std::stop_source source;
        std::vector<Progress> reports;
        const auto onProgress = [&](const Progress& progress) {
            reports.push_back(progress);
            if (progress.fraction)
                source.request_stop();
        };
        const Control control{.stop = source.get_token(), .threads = 3, .onProgress = onProgress};
        QCOMPARE(solve({{28, 28}}, Goal::Count, control).outcome, Outcome::Stopped);
        for (const Progress& progress : reports) {
            QVERIFY(progress.lowerBound >= 14 && progress.best >= progress.lowerBound);
            QVERIFY(progress.fraction.value_or(0) >= 0 && progress.fraction.value_or(0) <= 1);
        }
    }

    void aStreamEndsWhenTheVisitorDeclines() {
        int visits = 0;
        const Result result =
            list({{7, 32}}, {}, [&](std::span<const Square>) { return ++visits < 5; });
        QCOMPARE(result.outcome, Outcome::Stopped);
        QCOMPARE(visits, 5);
    }

    void aStreamEndsWhenStopped() {
        std::stop_source source;
        const Result result =
            list({{7, 32}}, {.stop = source.get_token()}, [&](std::span<const Square>) {
                source.request_stop();
                return true;
            });
        QCOMPARE(result.outcome, Outcome::Stopped);
    }

    void aStoppedStreamGivesTheBestFound() {
        for (const Puzzle& puzzle : {Puzzle{{20, 20}}, Puzzle{{11, 29}}}) {
            PlacementList streamed;
            const Result result =
                list(puzzle, {.timeLimit = std::chrono::seconds(0)}, appendTo(streamed));
            QCOMPARE(result.outcome, Outcome::Stopped);
            QVERIFY(streamed == PlacementList{result.best});
        }
    }

    void anExceptionInACallbackReachesTheCaller() {
        const auto onProgress = [](const Progress& progress) {
            if (progress.fraction)
                throw std::runtime_error("from the caller");
        };
        const Control control{.threads = 3, .onProgress = onProgress};
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, solve({{28, 28}}, Goal::Count, control));
    }
};

GRIDWRIGHT_TEST(ControlTest)
#include "control_test.moc"
