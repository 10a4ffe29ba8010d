#include "ui/model/job.h"

#include <QThread>

#include <memory>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace gridwright::ui {

namespace {

/// A search fills every core, so its threads, which inherit this, must give way to painting.
void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    // On Linux this is the calling thread's alone, and QThread's lower priorities do nothing.
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

Job::~Job() {
    stop();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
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
    const auto delivery = std::make_shared<Delivery>();
    QThread* thread = QThread::create([this, work, delivery, token = stop_.get_token()] {
        yieldToTheWindow();
        try {
            *delivery = work(token);
        } catch (const std::bad_alloc&) {
            *delivery = [this] { emit failed(tr("there is not enough memory")); };
        } catch (const std::exception& error) {
            *delivery = [this, cause = QString::fromUtf8(error.what())] { emit failed(cause); };
        }
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, delivery, number = ++number_] {
        thread->deleteLater();
        if (number != number_)
            return;
        running_ = false;
        (*delivery)();
        emit runningChanged();
    });
    thread->start();
    running_ = true;
    emit runningChanged();
}

} // namespace gridwright::ui
