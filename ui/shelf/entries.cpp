#include "ui/shelf/entries.h"

#include "formats/writer.h"
#include "ui/shelf/findings.h"
#include "ui/shelf/stored_path.h"

#include <QDateTime>

namespace gridwright::ui::entries {

namespace {

/// For each game. They are kept at all for their clocks, and to come back after a restart.
constexpr int mostUnlisted = 100;

QString workDigestOf(const AnyState& state) {
    return QString::fromLatin1(digestOf(formats::toJson({state})));
}

std::vector<Entry> where(Database& database, const QString& condition, const QVariantList& values,
                         int most = -1) {
    std::vector<Entry> found;
    for (const Database::Row& row :
         database.run("SELECT body, title, path, form, digest, modified, name, stage, listed, used "
                      "FROM entries WHERE " +
                          condition + " ORDER BY used DESC LIMIT ?",
                      values + QVariantList{most})) {
        try {
            found.push_back({formats::read(row[0].toByteArray()).file, row[1].toString(),
                             storedPath(row[2].toString()),
                             static_cast<formats::Form>(row[3].toInt()), row[4].toByteArray(),
                             row[5].toBool(), row[6].toString(), static_cast<Stage>(row[7].toInt()),
                             row[8].toBool(), row[9].toLongLong()});
        } catch (const formats::FileError&) { // One damaged entry must not cost the others.
        }
    }
    return found;
}

std::optional<Entry> stored(Database& database, const Entry& entry) {
    std::vector<Entry> found = where(database, "work = ? AND path = ?",
                                     {workDigestOf(entry.file.state), storedText(entry.path)});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

void put(Database& database, const Entry& entry) {
    const AnyState& state = entry.file.state;
    database.run("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {entry.used, keyOf(kindOf(state)), puzzleDigestOf(state), workDigestOf(state),
                  storedText(entry.path), static_cast<int>(entry.form),
                  QString::fromLatin1(entry.digest), entry.isModified, entry.title, entry.name,
                  static_cast<int>(entry.stage), entry.isListed, formats::toJson(entry.file)});
}

void erase(Database& database, const Entry& entry) {
    database.run("DELETE FROM entries WHERE used = ?", {entry.used});
}

/// Whether an entry has work that its next revision, which is of another puzzle, leaves behind.
bool outlives(const Entry& old, const Entry& next) {
    if (samePuzzle(old.file.state, next.file.state))
        return hasGame(old.file.state) &&
               any::puzzleOf(old.file.state) != any::puzzleOf(next.file.state);
    return old.stage != Stage::Set || old.file.effort != formats::Effort();
}

void absorb(Database& database, const Entry& old, Entry& entry) {
    if (samePuzzle(old.file.state, entry.file.state)) {
        entry.file.effort = mostOf(entry.file.effort, old.file.effort);
        if (old.stage < Stage::Playing || old.file.state == entry.file.state)
            entry.stage = std::max(entry.stage, old.stage);
    }
    if (old.file.state == entry.file.state && old.file.effort == entry.file.effort &&
        old.stage == entry.stage)
        entry.used = old.used;
    entry.isListed |= old.isListed;
    if (!old.name.isEmpty())
        entry.name = old.name;
    erase(database, old);
}

/// A file has one entry. The last one stays without it, if it has work that the file does not.
void releaseFile(Database& database, Entry old) {
    erase(database, old);
    if (old.stage != Stage::Set || old.isModified)
        keep(database, {std::make_shared<Entry>(Entry{.file = std::move(old.file),
                                                      .name = old.name,
                                                      .stage = old.stage,
                                                      .isListed = true})});
}

} // namespace

std::vector<Entry> withPuzzle(Database& database, const AnyState& state) {
    return where(database, "puzzle = ?", {puzzleDigestOf(state)});
}

std::vector<Entry> withPath(Database& database, const Path& path) {
    return path.empty() ? std::vector<Entry>() : where(database, "path = ?", {storedText(path)});
}

std::vector<Entry> newest(Database& database, Kind kind) {
    return where(database, "kind = ?", {keyOf(kind)}, 1);
}

std::vector<Entry> listedBefore(Database& database, qint64 used, int most) {
    return where(database, "listed = 1 AND used < ?", {used}, most);
}

void keep(Database& database, const Revision& revision) {
    Entry entry = *revision.entry;
    const AnyState& state = entry.file.state;
    if (const EntryPtr& from = revision.from) {
        const std::optional<Entry> source = stored(database, *from);
        if (source && !outlives(*source, entry))
            absorb(database, *source, entry);
        // Another window has played on, while this one has only counted time and hints.
        if (!source && from->file.state == state) {
            for (Entry& ahead : withPuzzle(database, state)) {
                if (ahead.path == entry.path) {
                    ahead.file.effort = mostOf(ahead.file.effort, entry.file.effort);
                    return put(database, ahead);
                }
            }
        }
    }
    for (const Entry& old : withPuzzle(database, state))
        if (old.path == entry.path && (old.file.state == state || !hasGame(old.file.state)))
            absorb(database, old, entry);
    for (const Entry& old : withPath(database, entry.path))
        releaseFile(database, old);

    // An unchanged entry that is still its tab's newest keeps its time, as it does at each start.
    const Database::Row latest =
        database
            .run("SELECT (SELECT max(used) FROM entries WHERE kind = ?), max(used) FROM entries",
                 {keyOf(kindOf(state))})
            .front();
    if (entry.used <= latest[0].toLongLong())
        entry.used = std::max(QDateTime::currentMSecsSinceEpoch(), latest[1].toLongLong() + 1);
    put(database, entry);
    // The plus keeps SQLite from going by the index of kinds, which is long.
    database.run("DELETE FROM entries WHERE used IN (SELECT used FROM entries WHERE listed = 0 AND "
                 "+kind = ? ORDER BY used DESC LIMIT -1 OFFSET ?)",
                 {keyOf(kindOf(state)), mostUnlisted});
}

void rename(Database& database, const Entry& entry, const QString& name) {
    if (std::optional<Entry> old = stored(database, entry)) {
        old->name = name;
        put(database, *old);
    }
}

void remove(Database& database, const Entry& entry) {
    if (const std::optional<Entry> old = stored(database, entry))
        erase(database, *old);
    if (withPuzzle(database, entry.file.state).empty())
        findings::remove(database, any::puzzleOf(entry.file.state));
}

} // namespace gridwright::ui::entries
