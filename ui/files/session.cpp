#include "ui/files/session.h"

#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "ui/model/stored_path.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFile>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::ui {

namespace {

constexpr int sessionVersion = 1;
constexpr std::chrono::milliseconds saveDelay{500};
constexpr std::chrono::seconds searchSaveDelay{2};

/// Takes the file's newer contents in place of a copy that had no changes of its own.
void catchUpWithFile(formats::PuzzleFile& file, Origin& origin) {
    try {
        const QByteArray bytes = formats::loadBytes(origin.path);
        if (digestOf(bytes) == origin.digest)
            return;
        const formats::Reading reading = formats::read(bytes, {.required = kindOf(file.state)});
        file = reading.file;
        origin = {origin.title, origin.path, reading.form, digestOf(bytes), file.state};
    } catch (const formats::FileError&) {
        origin.unchanged.reset(); // Ours is now the only copy.
    }
}

} // namespace

struct Session::State {
    struct Tab {
        Snapshot snapshot;
        Origin origin;
        bool modified = false;
    };

    QByteArray geometry;
    int current = 0;
    std::vector<Tab> tabs{};
};

Session::Session(std::unique_ptr<SessionSlot> slot, PuzzleTabs& tabs, Messenger& messenger,
                 Saver& saver)
    : slot_(std::move(slot)), tabs_(tabs), messenger_(messenger), saver_(saver) {
    delay_.setInterval(saveDelay);
    searchDelay_.setInterval(searchSaveDelay);
    for (QTimer* timer : {&delay_, &searchDelay_}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Session::saveInBackground);
    }
    connect(&writer_, &Job::failed, this, &Session::noteWritten);
    connect(&Termination::instance(), &Termination::imminent, this, &Session::keepBeforeTheEnd);
    // Windows and macOS ask before a log-out, which may yet be called off, and send no signal.
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, [this] {
        if (keeping_)
            writeNow(capture());
    });
    connect(&tabs, &QTabWidget::currentChanged, this, &Session::scheduleSave);
    for (PuzzleTab* tab : tabs.all())
        follow(tab->bench());
}

void Session::follow(Workbench& bench) {
    connect(&bench.document(), &Document::changed, this, &Session::scheduleSave);
    connect(&bench.document(), &Document::saved, this, &Session::scheduleSave);
    connect(&bench, &Workbench::changed, this, [this, &bench, seen = ResultPtr()]() mutable {
        const bool isNews = std::exchange(seen, bench.solver().result()) != bench.solver().result();
        if (!bench.isBusy())
            scheduleSave();
        else if (isNews && keeping_ && !searchDelay_.isActive())
            searchDelay_.start();
    });
}

void Session::restore() {
    if (QFile file(slot_->path()); file.exists()) {
        try {
            if (!file.open(QIODevice::ReadOnly))
                throw formats::FileError(file.errorString());
            restoreFrom(file.readAll());
        } catch (const formats::FileError& error) {
            const QString kept = slot_->path() + '.' +
                                 QString::number(QDateTime::currentMSecsSinceEpoch()) + ".damaged";
            file.rename(kept);
            messenger_.notice(tr("Not all of the last session could be restored. Its data is kept "
                                 "in %1")
                                  .arg(error.describe(file.fileName())));
        }
    }
    keeping_ = true;
}

void Session::restoreFrom(const QByteArray& bytes) {
    QJsonParseError parsing;
    const QJsonObject root = QJsonDocument::fromJson(bytes, &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        throw formats::FileError(parsing.errorString());
    if (root["version"] != sessionVersion)
        throw formats::FileError(tr("it is not in a form that this version knows"));
    tabs_.window()->restoreGeometry(QByteArray::fromBase64(root["geometry"].toString().toLatin1()));

    // One damaged tab must not cost the others.
    std::exception_ptr damage;
    const QJsonArray saved = root["tabs"].toArray();
    for (int index = 0; index < saved.size(); ++index) {
        try {
            if (PuzzleTab& tab = restoreTab(saved[index].toObject()); root["current"] == index)
                tabs_.setCurrentWidget(&tab);
        } catch (const formats::FileError&) {
            damage = std::current_exception();
        }
    }
    if (damage)
        std::rethrow_exception(damage);
}

// A saved tab goes to the tab of its puzzle, wherever either stands.
PuzzleTab& Session::restoreTab(const QJsonObject& saved) {
    formats::PuzzleFile file = formats::read(saved["file"].toString().toUtf8()).file;
    PuzzleTab& tab = tabs_.of(kindOf(file.state));
    const int form = std::clamp(saved["form"].toInt(), 0, static_cast<int>(formats::Form::Other));
    Origin origin{formats::printable(saved["title"].toString()),
                  storedPath(saved["path"].toString()), static_cast<formats::Form>(form),
                  saved["digest"].toString().toLatin1()};
    if (!saved["modified"].toBool()) {
        origin.unchanged = file.state;
        if (!origin.path.empty())
            catchUpWithFile(file, origin);
    }
    tab.bench().open({}, file, origin);
    tab.bench().document().history().clear();
    return tab;
}

Session::State Session::capture() const {
    State state{tabs_.window()->saveGeometry(), tabs_.currentIndex()};
    for (const PuzzleTab* tab : tabs_.all()) {
        const Document& document = tab->bench().document();
        state.tabs.push_back({tab->bench().snapshot(), document.origin(), document.isModified()});
    }
    return state;
}

std::optional<QString> Session::write(const State& state, const QString& path) {
    QJsonArray tabs;
    for (const auto& [snapshot, origin, modified] : state.tabs)
        tabs << QJsonObject{{"file", QString::fromUtf8(formats::toJson(snapshot.toFile()))},
                            {"title", origin.title},
                            {"path", storedText(origin.path)},
                            {"form", static_cast<int>(origin.form)},
                            {"digest", QString::fromLatin1(origin.digest)},
                            {"modified", modified}};
    const QJsonObject root{{"version", sessionVersion},
                           {"geometry", QString::fromLatin1(state.geometry.toBase64())},
                           {"current", state.current},
                           {"tabs", tabs}};
    try {
        formats::saveBytes(formats::pathOf(path), QJsonDocument(root).toJson());
        return std::nullopt;
    } catch (const formats::FileError& error) {
        return error.describe(path);
    }
}

void Session::scheduleSave() {
    if (keeping_ && !delay_.isActive())
        delay_.start();
}

void Session::saveInBackground() {
    if (writer_.isRunning()) // An older state must never land on a newer one.
        return scheduleSave();
    if (keeping_)
        writer_.start([state = capture(),
                       path = slot_->path()](const std::stop_token&) { return write(state, path); },
                      [this](const std::optional<QString>& error) { noteWritten(error); });
}

void Session::noteWritten(const std::optional<QString>& error) {
    if (error && !failing_)
        messenger_.notice(tr("Unsaved work cannot be kept for the next start. %1").arg(*error));
    failing_ = error.has_value();
}

bool Session::writeNow(const State& state) {
    writer_.cancelAndWait();
    return !write(state, slot_->path());
}

void Session::endSearches() {
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    for (PuzzleTab* tab : tabs_.all())
        tab->bench().stop();
    const auto isSearching = [](PuzzleTab* tab) { return tab->bench().solver().isRunning(); };
    // A running search has a timer, so there are always more events.
    while (std::ranges::any_of(tabs_.all(), isSearching) && !deadline.hasExpired())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents |
                                        QEventLoop::WaitForMoreEvents);
}

void Session::keepBeforeTheEnd() {
    if (!std::exchange(keeping_, false))
        return;
    writeNow(capture()); // SIGKILL may follow at any moment.
    endSearches();
    writeNow(capture());
}

bool Session::close() {
    if (!keeping_)
        return true;
    // Only the last window to close comes back, so the others must ask about everything.
    const bool last = !slot_->otherWindowsAreOpen();
    const bool comesBack = last && writeNow(capture());
    for (PuzzleTab* tab : tabs_.all())
        if ((!comesBack || !tab->bench().document().origin().path.empty()) &&
            !saver_.mayLeave(*tab))
            return false;

    keeping_ = false;
    endSearches();
    State state = capture();
    for (State::Tab& tab : state.tabs) {
        // These changes were just given up, so the next start reads the file again.
        if (tab.modified && !tab.origin.path.empty()) {
            tab.modified = false;
            tab.origin.digest.clear();
        }
    }
    writeNow(state);
    if (!last)
        QFile::remove(slot_->path());
    slot_->release();
    return true;
}

} // namespace gridwright::ui
