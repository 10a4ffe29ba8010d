#include "ui/files/migration.h"

#include "formats/file_name.h"
#include "formats/input_file.h"
#include "ui/model/preferences.h"
#include "ui/shelf/record.h"
#include "ui/shelf/stored_path.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace gridwright::ui {

class Migration {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Migration)
};

namespace {

void moveIn(Shelf& shelf, Entry entry) {
    const std::optional<Finding> finding = takeAnswer(entry.file);
    if (finding)
        shelf.keep(*finding);
    entry.stage = stageOf(entry.file, finding ? finding->result : nullptr);
    entry.isListed = entry.stage != Stage::Set || entry.isModified || !entry.path.empty();
    entry.isModified &= !entry.path.empty();
    shelf.keep(Revision{std::make_shared<Entry>(std::move(entry))});
}

void moveRecentFilesIn(Shelf& shelf, QStringList names) {
    std::ranges::reverse(names);
    for (const QString& name : names) {
        try {
            const Path path = storedPath(name);
            const QByteArray bytes = formats::loadBytes(path);
            const formats::Reading reading = formats::read(bytes);
            moveIn(shelf,
                   {reading.file, formats::titleOf(path), path, reading.form, digestOf(bytes)});
        } catch (const formats::FileError&) { // It was only a name in a menu.
        }
    }
}

void moveRecordIn(Shelf& shelf, QSettings& settings) {
    std::vector<record::Line> sums;
    settings.beginGroup("record");
    for (const QString& group : settings.childGroups()) {
        const int best = settings.value(group + "/best").toInt();
        if (const std::optional<PuzzleId> series = PuzzleId::parse(group + "-R0"))
            sums.push_back(
                {*series,
                 std::clamp(settings.value(group + "/solved").toInt(), 0, PuzzleId::largestSeed),
                 best > 0 ? std::optional(best) : std::nullopt});
    }
    record::addSums(shelf, sums, settings.value("ids").toStringList());
    settings.endGroup();
}

/// Throws FileError, once it has taken every tab that it can.
void moveWindowIn(Shelf& shelf, const QString& path) {
    // It holds every tab, so the limit on one puzzle's file is not for it.
    formats::InputFile file(formats::pathOf(path));
    QJsonParseError parsing;
    const QJsonObject root = QJsonDocument::fromJson(file.take(file.size()), &parsing).object();
    if (parsing.error != QJsonParseError::NoError)
        throw formats::FileError(Migration::tr("the file is damaged"));
    if (root["version"] != 1)
        throw formats::FileError(
            Migration::tr("the file is not in a form that this version knows"));
    preferences::setLayout(
        {QByteArray::fromBase64(root["geometry"].toString().toLatin1()), root["current"].toInt()});

    std::exception_ptr damage;
    for (const auto& value : root["tabs"].toArray()) {
        const QJsonObject tab = value.toObject();
        const int form = std::clamp(tab["form"].toInt(), 0, static_cast<int>(formats::Form::Other));
        try {
            moveIn(shelf, {formats::read(tab["file"].toString().toUtf8()).file,
                           formats::printable(tab["title"].toString()),
                           storedPath(tab["path"].toString()), static_cast<formats::Form>(form),
                           tab["digest"].toString().toLatin1(), tab["modified"].toBool()});
        } catch (const formats::FileError&) {
            damage = std::current_exception();
        }
    }
    if (damage)
        std::rethrow_exception(damage);
}

} // namespace

QStringList moveOldDataIn(Shelf& shelf) {
    QSettings settings;
    moveRecordIn(shelf, settings);
    moveRecentFilesIn(shelf, settings.value("recentFiles").toStringList());

    QStringList notices;
    QStringList moved;
    QDir folder(QFileInfo(shelf.path()).dir().filePath("windows"));
    for (const QString& name :
         folder.entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        try {
            moveWindowIn(shelf, folder.filePath(name));
            moved << name;
        } catch (const formats::FileError& error) {
            const QString aside =
                name + '.' + QString::number(QDateTime::currentMSecsSinceEpoch()) + ".damaged";
            const bool isAside = shelf.flush() && folder.rename(name, aside);
            notices << Migration::tr("Not all of the last session could be restored. Its data is "
                                     "kept in this file.") +
                           u'\n' + error.describe(folder.filePath(isAside ? aside : name));
        }
    }
    if (shelf.flush()) {
        settings.remove("record");
        settings.remove("recentFiles");
        for (const QString& name : moved)
            folder.remove(name);
    }
    return notices;
}

} // namespace gridwright::ui
