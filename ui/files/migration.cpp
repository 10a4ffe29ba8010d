#include "ui/files/migration.h"

#include "formats/file_name.h"
#include "formats/input_file.h"
#include "ui/shelf/stored_path.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace gridwright::ui {

Migration::Migration(Shelf& shelf) : shelf_(shelf) {
    QSettings settings;
    recentFiles_ = settings.value("recentFiles").toStringList();
    std::ranges::reverse(recentFiles_);
    std::vector<Record::Line> sums;
    settings.beginGroup("record");
    for (const QString& group : settings.childGroups()) {
        const int best = settings.value(group + "/best").toInt();
        if (const std::optional<PuzzleId> series = PuzzleId::parse(group + "-R0"))
            sums.push_back(
                {*series,
                 std::clamp(settings.value(group + "/solved").toInt(), 0, PuzzleId::largestSeed),
                 best > 0 ? std::optional(best) : std::nullopt});
    }
    shelf.record.addSums(sums, settings.value("ids").toStringList());
}

void Migration::moveIn(Entry entry, const std::stop_token& stop) {
    formats::PuzzleFile& file = entry.file;
    if (file.answer)
        shelf_.results.learn(resultKeyOf(any::puzzleOf(file.state)), restored(*file.answer));
    entry.stage = hasGame(file.state) ? Stage::Playing : file.answer ? Stage::Answered : Stage::Set;
    entry.isEdited = entry.isModified;
    entry.isModified &= !entry.path.empty();
    entry.used = nextMoment();
    // A file may be both in the menu and in a tab.
    if (const auto old = entry.path.empty() ? std::nullopt : shelf_.entries.visited(entry, stop);
        old && !old->isModified)
        entry.hold = old->hold;
    shelf_.entries.keep(std::move(entry));
}

/// Throws FileError, once it has taken every tab that it can.
void Migration::moveWindowIn(const QString& path, const std::stop_token& stop) {
    // It holds every tab, so the limit on one puzzle's file is not for it.
    formats::InputFile file(formats::pathOf(path));
    QJsonParseError parsing;
    const QJsonObject root = QJsonDocument::fromJson(file.take(file.size()), &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        throw formats::FileError(tr("the file is damaged"));
    if (root["version"] != 1)
        throw formats::FileError(tr("the file is not in a form that this version knows"));
    layout_ = {QByteArray::fromBase64(root["geometry"].toString().toLatin1()),
               root["current"].toInt()};

    std::exception_ptr damage;
    for (const auto& value : root["tabs"].toArray()) {
        const QJsonObject tab = value.toObject();
        const int form = std::clamp(tab["form"].toInt(), 0, static_cast<int>(formats::Form::Other));
        try {
            moveIn({formats::read(tab["file"].toString().toUtf8()).file,
                    formats::printable(tab["title"].toString()), storedPath(tab["path"].toString()),
                    static_cast<formats::Form>(form), tab["digest"].toString().toLatin1(),
                    tab["modified"].toBool()},
                   stop);
        } catch (const formats::FileError&) {
            damage = std::current_exception();
        }
    }
    if (damage)
        std::rethrow_exception(damage);
}

void Migration::moveFilesIn(const std::stop_token& stop) {
    for (const QString& name : recentFiles_) {
        try {
            moveIn(entryOfFile(storedPath(name)), stop);
        } catch (const formats::FileError&) { // It was only a name in a menu.
        }
    }
    QStringList moved;
    QDir folder(QFileInfo(shelf_.store.path()).dir().filePath("windows"));
    for (const QString& name :
         folder.entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        try {
            moveWindowIn(folder.filePath(name), stop);
            moved << name;
        } catch (const formats::FileError& error) {
            const QString aside =
                name + '.' + QString::number(QDateTime::currentMSecsSinceEpoch()) + ".damaged";
            const bool isAside = shelf_.store.flush() && folder.rename(name, aside);
            notices_ << tr("Not all of the last session could be restored. Its data is "
                           "kept in this file.") +
                            u'\n' + error.describe(folder.filePath(isAside ? aside : name));
        }
    }
    isStored_ = shelf_.store.flush();
    for (const QString& name : isStored_ ? moved : QStringList())
        folder.remove(name);
}

QStringList Migration::finish() const {
    if (layout_)
        preferences::setLayout(*layout_);
    if (QSettings settings; isStored_)
        for (const char* key : {"record", "recentFiles"})
            settings.remove(key);
    return notices_;
}

} // namespace gridwright::ui
