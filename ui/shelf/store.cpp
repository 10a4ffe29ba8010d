#include "ui/shelf/store.h"

#include "ui/shelf/rebuild.h"

#include <gridwright/search.h>

#include <QLockFile>

namespace gridwright::ui {

using namespace std::chrono_literals;

Store::Store(const QString& dataFolder) : path_(dataFolder + "/gridwright/shelf.sqlite") {
    const auto showNews = [this] {
        std::unique_lock lock(mutex_);
        const auto arrived = std::exchange(news_, {});
        lock.unlock();
        for (const auto& show : arrived)
            show();
    };
    connect(this, &Store::told, this, showNews, Qt::QueuedConnection);
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void Store::write(Work work, const QString& name, bool isWork) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(writes_, [&](const auto& old) {
        const bool isReplaced = !name.isEmpty() && old->name == name;
        isWork |= isReplaced && old->isWork;
        return isReplaced;
    });
    writes_.push_back(std::make_shared<Write>(Write{std::move(work), name, isWork}));
    changed_.notify_all();
}

bool Store::holdsUnwrittenWork() const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(writes_, &Write::isWork);
}

std::optional<Database::Rows> Store::read(const QString& sql, const QVariantList& values,
                                          const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto read = reads_.emplace_back(std::make_shared<Read>(Read{sql, values}));
    changed_.notify_all();
    return changed_.wait(lock, stop, [&] { return read->isDone; }) ? read->rows : std::nullopt;
}

bool Store::flush() {
    read("SELECT 1", {}, {});
    const std::scoped_lock lock(mutex_);
    return writes_.empty();
}

void Store::tell(std::function<void()> news) {
    const std::scoped_lock lock(mutex_);
    news_.push_back(std::move(news));
    emit told(QPrivateSignal());
}

void Store::serve(const std::stop_token& stop) {
    constexpr Deadline::Seconds shortestPause = 200ms;
    constexpr Deadline::Seconds longestPause = 3s;
    for (Deadline::Seconds pause = shortestPause;;) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [this] { return !writes_.empty() || !reads_.empty(); });
        changed_.wait_for(lock, stop, pause, [this] { return !reads_.empty(); });
        if (stop.stop_requested())
            return;
        lock.unlock();
        // Writing a long list again and again must leave the search most of the time.
        const Deadline clock;
        serveRound();
        pause = failure_.isEmpty() ? std::clamp(10 * clock.elapsed(), shortestPause, longestPause)
                                   : longestPause;
    }
}

// Each write stands by itself, so that a long list which the disk cannot hold costs nothing else.
void Store::serveRound() {
    std::unique_lock lock(mutex_);
    auto writes = writes_;
    const auto reads = std::exchange(reads_, {});
    lock.unlock();
    bool hasFailed = false;
    for (const auto& write : writes) {
        const std::optional<Database::Error> error = attempt(write->work);
        hasFailed |= error.has_value();
        if (error && error->kind == Database::Error::Kind::Locked)
            break;
        const std::scoped_lock erasing(mutex_);
        if (!error)
            std::erase(writes_, write);
    }
    writes.clear();
    for (const auto& read : reads)
        hasFailed |= attempt([&](Database& database) {
                         read->rows = database.run(read->sql, read->values);
                     }).has_value();
    database_.reset();
    if (!hasFailed && !failure_.isEmpty())
        tell([this, message = std::exchange(failure_, {})] { emit withdrawn(message); });
    lock.lock();
    for (const auto& read : reads)
        read->isDone = true;
    changed_.notify_all();
}

std::optional<Database::Error> Store::perform(const Work& work,
                                              const std::function<void()>& first) try {
    first();
    if (!database_)
        database_.emplace(path_, failure_.isEmpty() ? 2000ms : 20ms).requireShelf();
    work(*database_);
    return std::nullopt;
} catch (const Database::Error& error) {
    database_.reset();
    return error;
} catch (const std::bad_alloc&) {
    database_.reset();
    return Database::Error{.cause = Store::tr("There was not enough memory to finish that.")};
}

void Store::renew(bool isFaulty) {
    if (const std::optional<QString> aside = rebuild(path_, isFaulty)) {
        hasSetAside_ = true;
        tell([this, aside] {
            emit notice(tr("The file that keeps your puzzles was damaged or read-only. It is set "
                           "aside as %1, and a new one has all that could be read.")
                            .arg(*aside));
            emit renewed();
        });
    }
}

std::optional<Database::Error> Store::attempt(const Work& work) {
    using enum Database::Error::Kind;
    std::optional<Database::Error> error = perform(work);
    const auto wantsRenewal = [&] {
        return error && (error->kind == Older || (error->kind == Faulty && !hasSetAside_));
    };
    QLockFile renewing(path_ + ".lock");
    renewing.setStaleLockTime(0);
    if (wantsRenewal() && renewing.tryLock(10'000)) {
        error = perform(work); // Another window may have just done it.
        if (wantsRenewal())
            error = perform(work, [&] { renew(error->kind == Faulty); });
    }
    if (error && failure_.isEmpty()) {
        //: %2 is a whole sentence with the cause.
        failure_ = tr("Your puzzles cannot be kept in %1. %2 Gridwright keeps trying, and "
                      "Save puts a puzzle in a file.")
                       .arg(path_, error->cause);
        tell([this, message = failure_] { emit notice(message); });
    }
    return error;
}

} // namespace gridwright::ui
