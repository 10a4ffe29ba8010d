#include "ui/shelf/database.h"

#include <QCoreApplication>
#include <QDir>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace gridwright::ui {

class ShelfFile {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ShelfFile)
};

namespace {

using ErrorKind = Database::Error::Kind;

// docs/formats.md says what each column holds. The defaults are for a column that was lost.
constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY AUTOINCREMENT, revision, "
    "used DEFAULT 0, kind, key, work, path DEFAULT '', form, digest, modified, title, name, stage, "
    "edited, listed DEFAULT 1, body)",
    "CREATE INDEX IF NOT EXISTS entriesByKind ON entries (kind, used)",
    "CREATE INDEX IF NOT EXISTS entriesByPath ON entries (path, key)",
    "CREATE INDEX IF NOT EXISTS entriesByListed ON entries (listed, used)",
    "CREATE TABLE IF NOT EXISTS results (used INTEGER PRIMARY KEY, key UNIQUE, size, body)",
    "CREATE INDEX IF NOT EXISTS resultSizes ON results (used, size)",
    "CREATE TABLE IF NOT EXISTS wins (id PRIMARY KEY, series, count DEFAULT 1, best)",
    "CREATE TABLE IF NOT EXISTS notes (key PRIMARY KEY, body)"};

Database::Error errorOf(const QSqlError& error) {
    // SQLite's codes. The first is what a missing table or column gives.
    enum Code {
        General = 1,
        Busy = 5,
        ReadOnly = 8,
        InputOutput = 10,
        Corrupt = 11,
        Full = 13,
        CannotOpen = 14,
        Constraint = 19,
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case General:
    case Corrupt:
    case Constraint:
    case NotADatabase:
        return {ErrorKind::Faulty, ShelfFile::tr("The file is damaged.")};
    case ReadOnly:
        return {ErrorKind::Faulty, ShelfFile::tr("The file is read-only.")};
    case Busy:
        return {ErrorKind::Locked, ShelfFile::tr("Another program has locked the file.")};
    case Full:
        return {.cause = ShelfFile::tr("The disk is full.")};
    case InputOutput:
        return {.cause = ShelfFile::tr("The disk could not be read or written.")};
    case CannotOpen:
        return {.cause = ShelfFile::tr("The file cannot be opened.")};
    default:
        return {.cause =
                    ShelfFile::tr("SQLite gave the error number %1.").arg(error.nativeErrorCode())};
    }
}

} // namespace

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(name);
}

Database::Database(const QString& path, std::chrono::milliseconds patience)
    : connection_{QUuid::createUuid().toString()} {
    if (!QSqlDatabase::isDriverAvailable("QSQLITE"))
        throw Error{.cause = ShelfFile::tr("Qt's driver for SQLite is not installed.")};
    QFileInfo(path).dir().mkpath(".");
    QSqlDatabase file = QSqlDatabase::addDatabase("QSQLITE", connection_.name);
    file.setDatabaseName(path);
    file.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count()));
    if (!file.open())
        throw errorOf(file.lastError());
}

void Database::requireShelf() const {
    const int found = run("PRAGMA user_version").front().first().toInt();
    if (found > version)
        throw Error{.cause = ShelfFile::tr("A newer Gridwright wrote the file.")};
    if (found == 0)
        transact([this] {
            for (const char* statement : schema)
                run(statement);
            run(QStringLiteral("PRAGMA user_version = %1").arg(version));
        });
    else if (found < version)
        throw Error{ErrorKind::Older, ShelfFile::tr("The file cannot be replaced.")};
}

void Database::forEach(const QString& sql, const QVariantList& values,
                       const std::function<void(const Row&)>& visit) const {
    QSqlQuery query(QSqlDatabase::database(connection_.name, false));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        // Qt would store a QString that was never set as NULL, which equals nothing.
        for (const QVariant& value : values)
            query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isEmpty()
                                   ? QString("")
                                   : value);
        query.exec();
    }
    while (query.next()) {
        const QSqlRecord record = query.record();
        Row row;
        for (int column = 0; column < record.count(); ++column)
            row[record.fieldName(column)] = record.value(column);
        visit(row);
    }
    if (query.lastError().isValid())
        throw errorOf(query.lastError());
}

Database::Rows Database::run(const QString& sql, const QVariantList& values) const {
    Rows rows;
    forEach(sql, values, [&](const Row& row) { rows.push_back(row); });
    return rows;
}

qint64 Database::put(const QString& table, const Row& row) const {
    run(QStringLiteral("INSERT OR REPLACE INTO %1 (%2) VALUES (%3)")
            .arg(table, row.keys().join(u','), QStringList(row.size(), "?").join(u',')),
        row.values());
    return run("SELECT last_insert_rowid()").front().first().toLongLong();
}

void Database::transact(const std::function<void()>& work) const {
    run("BEGIN IMMEDIATE");
    work();
    run("COMMIT");
}

} // namespace gridwright::ui
