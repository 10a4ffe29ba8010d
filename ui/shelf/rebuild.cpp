#include "ui/shelf/rebuild.h"

#include "formats/writer.h"
#include "ui/shelf/results.h"

#include <QDateTime>
#include <QFile>
#include <QScopeGuard>

#include <map>

namespace gridwright::ui {

namespace {

using Row = Database::Row;

/// Makes a row of version 1 into one of today's. It must meet the results before the entries.
class Upgrade {
public:
    void operator()(const QString& table, Row& row) try {
        if (table == "results" && row.contains("own"))
            upgradeResult(row);
        if (table == "entries" && row.contains("puzzle"))
            upgradeEntry(row);
    } catch (const formats::FileError&) { // The bytes stay, and no reader will take them.
    }

private:
    void upgradeResult(Row& row) {
        const formats::PuzzleFile file = formats::read(row["body"].toByteArray()).file;
        const Saved saved = file.answer.value_or(Saved());
        Result result = restored(saved);
        if (row["own"].toBool() && file.answer) {
            std::swap(result.proved, result.claimed);
            if (saved.answers.empty() && saved.claim.checkpoint.empty())
                result.proved = {endlessCost, true};
        }
        row["key"] = resultKeyOf(any::puzzleOf(file.state));
        row["body"] = packed(result);
        row["size"] = row["body"].toByteArray().size();
        if (!saved.answers.empty())
            shown_[row["key"].toString()] = saved.answers.at(saved.shown);
    }

    // A lesson or a picture of the book is found by the key of its puzzle.
    void upgradeEntry(Row& row) {
        row["edited"] = row["listed"];
        formats::PuzzleFile file = formats::read(row["body"].toByteArray()).file;
        const QString key = resultKeyOf(any::puzzleOf(file.state));
        row["key"] =
            file.puzzleId.isEmpty() && (file.mode == formats::Mode::Play || hasGame(file.state))
                ? key
                : file.puzzleId;
        if (const auto shown = shown_.find(key);
            shown != shown_.end() && file.mode == formats::Mode::Edit) {
            file.answer = Saved{{shown->second}};
            row["body"] = formats::toJson(file);
        }
    }

    std::map<QString, Answer> shown_;
};

/// Returns whether the work met no damage. Any other failure may pass, so it is thrown.
bool isSound(const std::function<void()>& work) try {
    work();
    return true;
} catch (const Database::Error& error) {
    if (error.kind != Database::Error::Kind::Faulty)
        throw;
    return false;
}

/// Reads no index, and feels its way past a bad page in growing strides.
bool copyTable(Database& old, Database& fresh, const QString& table, Upgrade& upgrade) {
    const Database::Rows columns = fresh.run("PRAGMA table_info(" + table + ')');
    qint64 after = 0;
    qint64 stride = 0;
    const auto copy = [&](Row row) {
        after = row["place"].toLongLong();
        stride = 0;
        upgrade(table, row);
        Row known;
        for (const Row& column : columns)
            if (const QString name = column["name"].toString(); row.contains(name))
                known[name] = row[name];
        fresh.put(table, known);
    };
    const QString rest =
        "SELECT rowid AS place, * FROM " + table + " NOT INDEXED WHERE rowid > ? ORDER BY rowid";
    bool isWhole = true;
    constexpr qint64 farthest = qint64{1} << 60;
    while (std::max(after, stride) < farthest &&
           !isSound([&] { old.forEach(rest, {after + stride}, copy); })) {
        isWhole = false;
        stride += 1 + stride / 8;
    }
    return isWhole;
}

} // namespace

std::optional<QString> rebuild(const QString& path, bool isFaulty) {
    const QString copy = path + "-new";
    const auto removeCopy = [&] { QFile::remove(copy); };
    removeCopy();
    const QScopeGuard tidy(removeCopy);
    {
        constexpr std::chrono::seconds patience{2};
        Database old(path, patience);
        Database fresh(copy, patience);
        fresh.requireShelf();
        isSound([&] { old.run("PRAGMA writable_schema = ON"); }); // It reads a file cut short.
        Upgrade upgrade;
        fresh.transact([&] {
            for (const char* table : {"results", "entries", "wins", "notes"})
                isFaulty |= !copyTable(old, fresh, table, upgrade);
        });
        if (fresh.run("PRAGMA integrity_check").front().first() != "ok")
            throw Database::Error{.cause = Store::tr("The disk could not be read or written.")};
    }
    const QString aside = path + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmsszzz");
    if (!QFile::rename(path, aside))
        throw Database::Error{.cause = Store::tr("The file cannot be replaced.")};
    QFile::rename(path + "-journal", aside + "-journal");
    // Another window may begin a file in this very moment, and the old one is then all there is.
    if (QFile::rename(copy, path) && !isFaulty && QFile::remove(aside))
        return std::nullopt;
    return aside;
}

} // namespace gridwright::ui
