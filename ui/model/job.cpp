#include "ui/model/job.h"

#include "formats/file_error.h"

#include <QCursor>
#include <QGuiApplication>

#include <algorithm>
#include <system_error>
#include <utility>

namespace gridwright::ui {

namespace {

/// For the window's thread alone.
std::vector<Job*>& allJobs() {
    static std::vector<Job*> jobs;
    return jobs;
}

} // namespace

Job::Job(QObject* parent) : QObject(parent) {
    allJobs().push_back(this);
    connect(this, &Job::woken, this, &Job::collect, Qt::QueuedConnection);
    connect(this, &Job::told, this, &Job::showNews, Qt::QueuedConnection);
}

Job::~Job() {
    stop();
    runs_.clear();
    std::erase(allJobs(), this);
}

void Job::finishAll() {
    std::ranges::for_each(allJobs(), &Job::stop);
    std::ranges::for_each(allJobs(), &Job::wait);
}

void Job::cancelAndWait() {
    cancel();
    wait();
}

void Job::wait() {
    for (Run& run : runs_)
        if (run.thread.joinable())
            run.thread.join();
}

void Job::cancel() {
    stop();
    ++number_;
    if (std::exchange(running_, false))
        emit runningChanged();
}

void Job::launch(const std::function<Delivery(const std::stop_token&)>& work) {
    stop();
    stop_ = {};
    Run& run = runs_.emplace_back();
    run.number = ++number_;
    run.work = work;
    try {
        run.thread = std::jthread([this, &run, stop = stop_.get_token()] { perform(run, stop); });
    } catch (const std::system_error&) {
        failForLackOfThreads(run);
        end(run);
    }
    running_ = true;
    emit runningChanged();
}

// Only our own errors have a text for the user. Telling of a shortage allocates nothing.
void Job::perform(Run& run, const std::stop_token& stop) {
    const auto failWith = [&](const std::exception& error) {
        run.delivery = [this, cause = QString::fromUtf8(error.what())] { emit failed(cause); };
    };
    try {
        run.delivery = run.work(stop);
    } catch (const Refusal& refusal) {
        failWith(refusal);
    } catch (const formats::FileError& error) {
        failWith(error);
    } catch (const std::bad_alloc&) {
        run.delivery = [this] { emit failed(tr("There was not enough memory to finish that.")); };
    } catch (const std::system_error&) {
        failForLackOfThreads(run);
    } catch (const std::exception& error) {
        qWarning("%s", error.what());
        run.delivery = [this] { emit failed(tr("That failed because of a bug in Gridwright.")); };
    }
    end(run);
}

void Job::failForLackOfThreads(Run& run) {
    run.delivery = [this] {
        emit failed(tr("There is too little memory, or there are too many threads, to do that."));
    };
}

void Job::end(Run& run) {
    run.work = nullptr; // What it holds may take a while to free.
    run.isOver = true;
    emit woken(QPrivateSignal());
}

void Job::tell(const std::stop_token& stop, std::function<void()> show) {
    {
        const std::scoped_lock lock(newsMutex_);
        news_.push_back({stop, std::move(show)});
    }
    emit told(QPrivateSignal());
}

void Job::showNews() {
    std::vector<News> arrived;
    {
        const std::scoped_lock lock(newsMutex_);
        arrived.swap(news_);
    }
    for (const News& news : arrived)
        if (running_ && news.from == stop_.get_token())
            news.show();
}

// Each run wakes this once, so there is always one that is over.
void Job::collect() {
    const auto run = std::ranges::find_if(runs_, [](const Run& it) { return it.isOver.load(); });
    const Delivery delivery = std::move(run->delivery);
    const bool isLatest = run->number == number_;
    runs_.erase(run);
    if (isLatest) {
        running_ = false;
        delivery();
        emit runningChanged();
    }
    emit threadEnded();
}

void keepAliveUntil(const std::function<bool(std::chrono::milliseconds)>& isDone) {
    constexpr std::chrono::milliseconds patience{8};
    if (isDone(patience))
        return;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    do
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
    while (!isDone(patience));
    QGuiApplication::restoreOverrideCursor();
}

} // namespace gridwright::ui
