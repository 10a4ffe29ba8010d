#include "ui/files/session.h"

#include "format/atomic_file.h"
#include "format/writer.h"

#include <QDateTime>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::ui {

namespace {

constexpr int sessionVersion = 1;
constexpr std::chrono::milliseconds saveDelay{500};

/// Takes the file's newer contents in place of a copy that had no changes of its own.
void catchUpWithFile(format::PuzzleFile& file, Origin& origin) {
    try {
        const QByteArray bytes = format::loadBytes(origin.path);
        if (digestOf(bytes) == origin.digest)
            return;
        const format::Reading reading = format::read(bytes, {.required = kindOf(file.sheet)});
        file = reading.file;
        origin = {origin.title, origin.path, reading.form, digestOf(bytes), file.sheet};
    } catch (const format::FileError&) {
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
    writer_.setMaxThreadCount(1); // So that an older state never lands on a newer one.
    delay_.setSingleShot(true);
    delay_.setInterval(saveDelay);
    connect(&delay_, &QTimer::timeout, this, &Session::saveInBackground);
    connect(&tabs, &QTabWidget::currentChanged, this, &Session::scheduleSave);
    for (PuzzleTab* tab : tabs.all()) {
        connect(&tab->bench().document(), &Document::changed, this, &Session::scheduleSave);
        connect(&tab->bench().document(), &Document::saved, this, &Session::scheduleSave);
        connect(&tab->bench(), &Workbench::changed, this, [this, tab] {
            if (!tab->bench().isBusy())
                scheduleSave();
        });
    }
}

void Session::restore() {
    if (QFile file(slot_->path()); file.exists()) {
        try {
            if (!file.open(QIODevice::ReadOnly))
                throw format::FileError(file.errorString());
            restoreFrom(file.readAll());
        } catch (const format::FileError& error) {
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
        throw format::FileError(parsing.errorString());
    if (root["version"] != sessionVersion)
        throw format::FileError(tr("it is not in a form that this version knows"));
    tabs_.window()->restoreGeometry(QByteArray::fromBase64(root["geometry"].toString().toLatin1()));
    tabs_.setCurrentIndex(root["current"].toInt());

    // One damaged tab must not cost the others.
    std::exception_ptr damage;
    const QJsonArray saved = root["tabs"].toArray();
    for (int index = 0; index < std::min<qsizetype>(saved.size(), tabs_.count()); ++index) {
        try {
            restoreTab(*tabs_.all()[index], saved[index].toObject());
        } catch (const format::FileError&) {
            damage = std::current_exception();
        }
    }
    if (damage)
        std::rethrow_exception(damage);
}

void Session::restoreTab(PuzzleTab& tab, const QJsonObject& saved) {
    Workbench& bench = tab.bench();
    format::PuzzleFile file = format::read(saved["file"].toString().toUtf8(),
                                           {.required = kindOf(bench.document().sheet())})
                                  .file;
    const int form = std::clamp(saved["form"].toInt(), 0, static_cast<int>(format::Form::Other));
    Origin origin{saved["title"].toString(), saved["path"].toString(),
                  static_cast<format::Form>(form), saved["digest"].toString().toLatin1()};
    if (!saved["modified"].toBool()) {
        origin.unchanged = file.sheet;
        if (!origin.path.isEmpty())
            catchUpWithFile(file, origin);
    }
    bench.open({}, file, origin);
    bench.document().history().clear();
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
        tabs << QJsonObject{{"file", QString::fromUtf8(format::toJson(snapshot.toFile()))},
                            {"title", origin.title},
                            {"path", origin.path},
                            {"form", static_cast<int>(origin.form)},
                            {"digest", QString::fromLatin1(origin.digest)},
                            {"modified", modified}};
    const QJsonObject root{{"version", sessionVersion},
                           {"geometry", QString::fromLatin1(state.geometry.toBase64())},
                           {"current", state.current},
                           {"tabs", tabs}};
    try {
        format::saveBytes(path, QJsonDocument(root).toJson());
        return std::nullopt;
    } catch (const format::FileError& error) {
        return error.describe(path);
    }
}

void Session::scheduleSave() {
    if (keeping_ && !delay_.isActive())
        delay_.start();
}

void Session::saveInBackground() {
    writer_.clear();
    writer_.start([this, state = capture(), path = slot_->path()] {
        QMetaObject::invokeMethod(this, [this, error = write(state, path)] {
            if (error && !failing_)
                messenger_.notice(
                    tr("Unsaved work cannot be kept for the next start. %1").arg(*error));
            failing_ = error.has_value();
        });
    });
}

bool Session::close() {
    if (!keeping_)
        return true;
    const auto writeNow = [this](const State& state) {
        delay_.stop();
        writer_.waitForDone();
        return !write(state, slot_->path());
    };
    // Only the last window to close comes back, so the others must ask about everything.
    const bool last = !slot_->otherWindowsAreOpen();
    const bool comesBack = last && writeNow(capture());
    for (PuzzleTab* tab : tabs_.all())
        if ((!comesBack || !tab->bench().document().origin().path.isEmpty()) &&
            !saver_.mayLeave(*tab))
            return false;

    keeping_ = false;
    State state = capture();
    for (State::Tab& tab : state.tabs) {
        // These changes were just given up, so the next start reads the file again.
        if (tab.modified && !tab.origin.path.isEmpty()) {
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
