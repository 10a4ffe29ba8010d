#include "ui/shelf/entries.h"

#include "formats/writer.h"
#include "ui/shelf/stored_path.h"

#include <QRandomGenerator>

namespace gridwright::ui {

namespace {

/// For each game. They are kept at all for their clocks, and to come back after a restart.
constexpr int mostUnlisted = 100;

/// The columns by which an entry is found.
Database::Row keysOf(const Entry& entry) {
    return {{"kind", keyOf(kindOf(entry.file.state))},
            {"key", entry.idOrKey()},
            {"path", storedText(entry.path)},
            {"digest", QString::fromLatin1(entry.digest)}};
}

Database::Row rowOf(const Entry& entry) {
    Database::Row row = keysOf(entry);
    row.insert({{"revision", QRandomGenerator::global()->bounded(qint64{1}, qint64{1} << 62)},
                {"used", entry.used},
                {"work", QString::fromLatin1(digestOf(formats::toJson({entry.file.state})))},
                {"form", static_cast<int>(entry.form)},
                {"modified", entry.isModified},
                {"title", entry.title},
                {"name", entry.name},
                {"stage", static_cast<int>(entry.stage)},
                {"edited", entry.isEdited},
                {"listed", entry.isListed()},
                {"body", formats::toJson(entry.file)}});
    return row;
}

/// A puzzle, its steps and its file. Time and playback make no revision.
QString workOf(const Database::Row& row) {
    return row["work"].toString() + row["digest"].toString() + row["path"].toString();
}

/// Throws FileError.
Entry entryIn(const Database::Row& row) {
    Entry entry{formats::read(row["body"].toByteArray()).file,
                row["title"].toString(),
                storedPath(row["path"].toString()),
                static_cast<formats::Form>(row["form"].toInt()),
                row["digest"].toByteArray(),
                row["modified"].toBool(),
                row["name"].toString(),
                row["key"].toString(),
                static_cast<Stage>(row["stage"].toInt()),
                row["edited"].toBool(),
                row["used"].toLongLong()};
    entry.hold->number = EntryNumber{row["number"].toLongLong()};
    entry.hold->revision = row["revision"].toLongLong();
    entry.hold->work = workOf(row);
    return entry;
}

void write(Database& database, const Entry& entry, bool isLeft) {
    Hold& hold = *entry.hold;
    auto number = static_cast<qint64>(hold.number.load());
    qint64 revision = hold.revision;
    Database::Row row;
    database.transact([&] {
        row = rowOf(entry);
        const Database::Rows rows = database.run(
            "SELECT revision, used, name, work, digest, path FROM entries WHERE number = ?",
            {number});
        const Database::Row old = rows.empty() ? Database::Row() : rows.front();
        const bool isOurs = !rows.empty() && old["revision"].toLongLong() == revision;
        const bool isSame = workOf(old) == workOf(row);
        if (!rows.empty() && !isOurs && !isLeft && workOf(row) == hold.work)
            return; // Another window has gone on, and this one has nothing new.
        if (isSame && !isLeft)
            row["revision"] = old["revision"];
        if (isOurs || isSame)
            row.insert({{"number", number}, {"name", old["name"]}});
        if (!isOurs && isSame && old["used"].toLongLong() >= entry.used)
            database.run("UPDATE entries SET revision = ? WHERE number = ?",
                         {row["revision"], number});
        else
            number = database.put("entries", row);
        if (isOurs || !isSame) // Or both have left it so, and neither may replace it.
            revision = row["revision"].toLongLong();
        // The plus keeps SQLite from going by the index of kinds, which is long.
        database.run("DELETE FROM entries WHERE number IN (SELECT number FROM entries WHERE "
                     "listed = 0 AND +kind = ? ORDER BY used DESC LIMIT -1 OFFSET ?)",
                     {row["kind"], mostUnlisted});
    });
    hold.number = EntryNumber{number};
    hold.revision = revision;
    hold.work = workOf(row);
}

} // namespace

void Entries::keep(Entry entry, bool isWork, bool isLeft) {
    const auto shared = std::make_shared<const Entry>(std::move(entry));
    const std::scoped_lock lock(mutex_);
    std::erase_if(waiting_, [](const auto& old) { return old.expired(); });
    waiting_.insert(waiting_.begin(), shared);
    store_.write([=](Database& database) { write(database, *shared, isLeft); },
                 QString::number(reinterpret_cast<quintptr>(shared->hold.get())), isWork);
}

void Entries::release(const Path& path, const QByteArray& digest) {
    store_.write([=](Database& database) {
        database.run(
            "UPDATE entries SET path = '', digest = '', title = '', key = '', modified = 0, "
            "listed = edited OR stage > 0 WHERE path = ? AND digest <> ?",
            {storedText(path), QString::fromLatin1(digest)});
    });
}

void Entries::rename(EntryNumber number, const QString& name) {
    store_.write([=](Database& database) {
        database.run("UPDATE entries SET name = ? WHERE number = ?",
                     {name, static_cast<qint64>(number)});
    });
}

void Entries::remove(EntryNumber number) {
    store_.write([=](Database& database) {
        database.run("DELETE FROM entries WHERE number = ?", {static_cast<qint64>(number)});
    });
}

std::optional<Entry> Entries::find(const Database::Row& wanted, const std::stop_token& stop) {
    const auto rows =
        store_.read("SELECT * FROM entries WHERE number = (SELECT number FROM entries WHERE " +
                        wanted.keys().join(" = ? AND ") + " = ? ORDER BY used DESC LIMIT 1)",
                    wanted.values(), stop);
    // What could not be written is newer than anything that was.
    std::unique_lock lock(mutex_);
    const auto waiting = waiting_;
    lock.unlock();
    for (const auto& each : waiting) {
        if (const auto entry = each.lock()) {
            Database::Row keys = keysOf(*entry);
            keys.insert(wanted);
            if (keys == keysOf(*entry))
                return *entry;
        }
    }
    try {
        if (rows && !rows->empty())
            return entryIn(rows->front());
    } catch (const formats::FileError&) { // One damaged entry must not cost the others.
    }
    return std::nullopt;
}

std::optional<Entry> Entries::numbered(EntryNumber number, const std::stop_token& stop) {
    return find({{"number", static_cast<qint64>(number)}}, stop);
}

std::optional<Entry> Entries::newest(Kind kind, const std::stop_token& stop) {
    return find({{"kind", keyOf(kind)}}, stop);
}

std::optional<Entry> Entries::visited(const Entry& opened, const std::stop_token& stop) {
    Database::Row wanted = keysOf(opened);
    wanted.remove(opened.path.empty() ? "digest" : "key");
    return find(wanted, stop);
}

std::vector<EntryNumber> Entries::listed(const std::stop_token& stop) {
    const auto rows =
        store_.read("SELECT number FROM entries WHERE listed = 1 ORDER BY used", {}, stop);
    std::vector<EntryNumber> numbers;
    for (const Database::Row& row : rows.value_or(Database::Rows()))
        numbers.push_back(EntryNumber{row["number"].toLongLong()});
    return numbers;
}

} // namespace gridwright::ui
