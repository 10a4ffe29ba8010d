#include "test_main.h"
#include "ui/model/job.h"

#include <QSignalSpy>

#include <pthread.h>

class JobTest : public QObject {
    Q_OBJECT

    using Job = gridwright::ui::Job;

private slots:
    void onlyTheLatestRunDelivers() {
        Job job;
        const QSignalSpy ended(&job, &Job::threadEnded);
        std::vector<int> delivered;
        for (int run = 0; run < 20; ++run)
            job.start([run](const std::stop_token&) { return std::vector(100, run); },
                      [&](const std::vector<int>& result) { delivered.push_back(result.back()); });
        QTRY_COMPARE(ended.size(), 20);
        QCOMPARE(delivered, std::vector{19});
    }

    void aStoppedRunStillDelivers() {
        Job job;
        bool wasStopped = false;
        job.start(
            [](const std::stop_token& stop) {
                while (!stop.stop_requested())
                    std::this_thread::yield();
                return true;
            },
            [&](bool result) { wasStopped = result; });
        job.stop();
        QTRY_VERIFY(wasStopped && !job.isRunning());
    }

    void onlyTheLatestRunsNewsIsShownAndBeforeItsResult() {
        Job job;
        const QSignalSpy ended(&job, &Job::threadEnded);
        std::vector<int> seen;
        for (int run = 0; run < 20; ++run)
            job.start(
                [&, run](const std::stop_token& stop) {
                    job.tell(stop, [&, news = std::vector(100, run)] { seen.push_back(news[0]); });
                    return -run;
                },
                [&](int result) { seen.push_back(result); });
        QTRY_COMPARE(ended.size(), 20);
        QCOMPARE(seen, (std::vector{19, -19}));
    }

    void runningOutOfMemoryIsTold() {
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        job.start([](const std::stop_token&) -> int { throw std::bad_alloc(); }, [](int) {});
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains("memory") && !job.isRunning());
    }

    void onlyOurOwnErrorsAreToldInTheirOwnWords() {
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        job.start(
            [](const std::stop_token&) -> int { throw gridwright::ui::Refusal("Ask for fewer."); },
            [](int) {});
        QTRY_COMPARE(failed.size(), 1);
        QCOMPARE(failed[0][0].toString(), "Ask for fewer.");
        QTest::ignoreMessage(QtWarningMsg, "vector::at");
        job.start([](const std::stop_token&) -> int { throw std::out_of_range("vector::at"); },
                  [](int) {});
        QTRY_COMPARE(failed.size(), 2);
        QCOMPARE(failed[1][0].toString(), "That failed because of a bug in Gridwright.");
    }

    void aThreadsOwnObjectsAreWholeWhenDestroyed() {
        static std::atomic<bool> wasWhole = false;
        struct Local {
            ~Local() { wasWhole = std::ranges::count(values, 7) == std::ssize(values); }
            std::array<int, 8> values{};
        };
        std::thread([] {
            thread_local Local local;
            local.values.fill(7);
        }).join();
        QVERIFY(wasWhole);
    }

    void aThreadThatCannotStartIsTold() {
#ifdef __GLIBC__
        if (gridwright::testing::rounds(10) < 10)
            QSKIP("The sanitizers choose their own stacks");
        Job job;
        const QSignalSpy failed(&job, &Job::failed);
        pthread_attr_t usual;
        pthread_attr_t impossible;
        pthread_getattr_default_np(&usual);
        pthread_attr_init(&impossible);
        pthread_attr_setstacksize(&impossible, std::size_t{1} << 60);
        pthread_setattr_default_np(&impossible);
        job.start([](const std::stop_token&) { return 0; }, [](int){});
        pthread_setattr_default_np(&usual);
        QTRY_COMPARE(failed.size(), 1);
        QVERIFY(failed[0][0].toString().contains("threads") && !job.isRunning());
#else
        QSKIP("Only glibc can be made to refuse a thread.");
#endif
    }
};

GRIDWRIGHT_TEST(JobTest)
#include "job_test.moc"
