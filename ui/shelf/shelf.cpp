#include "ui/shelf/shelf.h"

#include "ui/shelf/entries.h"
#include "ui/shelf/findings.h"

#include <QDateTime>
#include <QFile>
#include <QStandardPaths>

namespace gridwright::ui {

Shelf::Shelf()
    : path_(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
            "/gridwright/shelf.sqlite") {
    connect(this, &Shelf::told, this, &Shelf::showNotices, Qt::QueuedConnection);
    writer_ = std::jthread([this](const std::stop_token& stop) { writeInBackground(stop); });
}

void Shelf::keep(const Revision& revision) {
    enqueue({[revision](Database& database) { entries::keep(database, revision); }, revision});
}

void Shelf::write(Work work) {
    enqueue({std::move(work)});
}

void Shelf::enqueue(Write write) {
    const std::scoped_lock lock(mutex_);
    writes_.push_back(std::move(write));
    queued_.notify_one();
}

void Shelf::keep(const Finding& finding) {
    const AnyPuzzle puzzle = any::puzzleOfResult(*finding.result);
    const std::scoped_lock lock(mutex_);
    std::erase_if(findings_,
                  [&](const Finding& old) { return any::puzzleOfResult(*old.result) == puzzle; });
    findings_.push_back(finding);
    queued_.notify_one();
}

void Shelf::showNotices() {
    std::unique_lock lock(mutex_);
    const QStringList notices = std::exchange(notices_, {});
    const bool wasRenewed = std::exchange(wasRenewed_, false);
    lock.unlock();
    for (const QString& message : notices)
        emit notice(message);
    if (wasRenewed)
        emit renewed();
}

void Shelf::writeInBackground(const std::stop_token& stop) {
    constexpr Deadline::Seconds shortestPause{0.2};
    constexpr Deadline::Seconds longestPause{3};
    for (Deadline::Seconds pause = shortestPause;;) {
        std::unique_lock lock(mutex_);
        queued_.wait(lock, stop, [this] { return isWaiting(); });
        queued_.wait_for(lock, stop, pause, [] { return false; });
        if (stop.stop_requested())
            return;
        lock.unlock();
        // Writing a long list again and again must leave the search most of the time.
        const Deadline clock;
        try {
            pause = flush() ? std::clamp(10 * clock.elapsed(), shortestPause, longestPause)
                            : longestPause;
        } catch (const std::bad_alloc&) {
            pause = longestPause;
        }
    }
}

bool Shelf::flushWrites() {
    const std::scoped_lock turn(writing_);
    std::unique_lock lock(mutex_);
    const std::vector<Write> writes = writes_;
    lock.unlock();
    if (!writes.empty() && !attempt([&](Database& database) {
            database.transact([&] {
                for (const Write& each : writes)
                    each.work(database);
            });
        }))
        return false;
    lock.lock();
    writes_.erase(writes_.begin(), writes_.begin() + std::ssize(writes));
    return true;
}

bool Shelf::store(const Finding& finding) {
    const AnyPuzzle puzzle = any::puzzleOfResult(*finding.result);
    findings::Packed old;
    if (!attempt([&](Database& database) { old = findings::load(database, puzzle); }))
        return false;
    // Another window may write meanwhile, and what it found must then be packed in too.
    for (findings::Packed fresh; (fresh = findings::packed(finding, old)) != old;) {
        bool isStored = false;
        const bool isDone = attempt([&](Database& database) {
            database.transact([&] {
                const findings::Packed before =
                    std::exchange(old, findings::load(database, puzzle));
                isStored = before == old;
                if (isStored)
                    findings::store(database, puzzle, fresh);
            });
        });
        if (!isDone || isStored)
            return isDone;
    }
    return true;
}

bool Shelf::flush() {
    const std::scoped_lock turn(storing_);
    bool isDone = flushWrites();
    std::unique_lock lock(mutex_);
    // Each by itself, so that a long list which the disk cannot hold costs nothing else.
    for (const Finding& finding : std::vector(findings_)) {
        lock.unlock();
        const bool isStored = store(finding);
        lock.lock();
        if (isStored)
            std::erase(findings_, finding);
        isDone &= isStored;
    }
    isFailing_ = !isDone;
    return isDone;
}

bool Shelf::holdsUnwrittenWork() const {
    const auto isWork = [](const Write& write) {
        const auto& [entry, from] = write.revision;
        return from && (entry->file.state != from->file.state ||
                        entry->file.effort.hints != from->file.effort.hints);
    };
    const std::scoped_lock lock(mutex_);
    return !findings_.empty() || std::ranges::any_of(writes_, isWork);
}

bool Shelf::attempt(const Work& work) {
    QString cause;
    for (const bool maySetAside : {true, false}) {
        try {
            Database database(path_);
            work(database);
            return true;
        } catch (const Database::Error& error) {
            cause = error.cause;
            if (!maySetAside || !error.isTheFilesFault || !setAside(cause))
                break;
        }
    }
    const std::scoped_lock lock(mutex_);
    if (!std::exchange(isFailing_, true))
        notices_ <<
            //: %2 is a whole sentence with the cause.
            tr("Your puzzles cannot be kept in %1. %2 Gridwright keeps trying, and Save puts a "
               "puzzle in a file.")
                .arg(path_, cause);
    emit told(QPrivateSignal());
    return false;
}

bool Shelf::setAside(const QString& cause) {
    const QString aside = path_ + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmsszzz");
    if (!QFile::rename(path_, aside))
        return false;
    QFile::rename(path_ + "-journal", aside + "-journal");
    // Another window may begin a new file meanwhile, which renaming never replaces.
    QFile copy(aside + "-copy");
    bool isCopied = false;
    try {
        Database(aside).run("VACUUM INTO ?", {copy.fileName()});
        isCopied = copy.rename(path_);
    } catch (const Database::Error&) { // It is too damaged to copy.
    }
    if (!isCopied)
        copy.remove();
    const QString remedy = isCopied ? tr("It is set aside as %1, and a copy takes its place.")
                                    : tr("It is set aside as %1, and a new one begins.");
    const std::scoped_lock lock(mutex_);
    notices_ << QStringList{tr("The file that keeps your puzzles could not be used."), cause,
                            remedy.arg(aside)}
                    .join(u' ');
    wasRenewed_ = true;
    emit told(QPrivateSignal());
    return true;
}

// What could not be written is newer than anything that was.
std::vector<Entry> Shelf::find(const std::function<std::vector<Entry>(Database&)>& query,
                               const std::function<bool(const Entry&)>& matches) {
    std::vector<Entry> found = read(query);
    const std::scoped_lock lock(mutex_);
    for (const Write& each : writes_) {
        const EntryPtr& entry = each.revision.entry;
        if (!entry || !matches(*entry))
            continue;
        std::erase_if(found, [&revision = each.revision](const Entry& old) {
            return revision.from && old.file.state == revision.from->file.state;
        });
        found.insert(found.begin(), *entry);
    }
    return found;
}

std::vector<Entry> Shelf::entriesOf(const AnyState& state) {
    return find([&](Database& database) { return entries::withPuzzle(database, state); },
                [&](const Entry& entry) { return samePuzzle(entry.file.state, state); });
}

std::optional<Entry> Shelf::newest(Kind kind) {
    std::vector<Entry> found =
        find([&](Database& database) { return entries::newest(database, kind); },
             [&](const Entry& entry) { return kindOf(entry.file.state) == kind; });
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<Finding> Shelf::findingAbout(const AnyPuzzle& puzzle) {
    {
        const std::scoped_lock lock(mutex_);
        for (const Finding& waiting : findings_)
            if (any::puzzleOfResult(*waiting.result) == puzzle)
                return waiting;
    }
    return findings::unpacked(
        read([&](Database& database) { return findings::load(database, puzzle); }), puzzle);
}

Entry Shelf::asLeft(Entry opened) {
    formats::PuzzleFile& file = opened.file;
    if (!opened.path.empty()) {
        const std::vector<Entry> ofFile =
            find([&](Database& database) { return entries::withPath(database, opened.path); },
                 [&](const Entry& entry) { return entry.path == opened.path; });
        // An image or a text may have been read in another way.
        if (!ofFile.empty() && ofFile.front().digest == opened.digest &&
            kindOf(ofFile.front().file.state) == kindOf(file.state) &&
            (ofFile.front().isModified || samePuzzle(ofFile.front().file.state, file.state)))
            return ofFile.front();
    }
    for (const Entry& left : entriesOf(file.state)) {
        file.effort = mostOf(file.effort, left.file.effort);
        if (!hasGame(file.state) && hasGame(left.file.state)) {
            file.state = left.file.state;
            file.jottings = left.file.jottings;
            file.mode = std::max(file.mode, left.file.mode);
        }
        if (file.state == left.file.state && file.jottings == Jottings())
            file.jottings = left.file.jottings;
        if (file.puzzleId.isEmpty() && !left.file.puzzleId.isEmpty()) {
            file.puzzleId = left.file.puzzleId;
            opened.title = opened.path.empty() ? file.puzzleId : opened.title;
        }
        if (opened.name.isEmpty() && left.path == opened.path)
            opened.name = left.name;
    }
    return opened;
}

} // namespace gridwright::ui
