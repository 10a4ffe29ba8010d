#include "ui/shelf/database.h"

#include <QCoreApplication>
#include <QDir>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>

namespace gridwright::ui {

class ShelfFile {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ShelfFile)
};

namespace {

constexpr int shelfVersion = 1;
constexpr const char* connectionName = "shelf";

// docs/formats.md says what each column holds.
constexpr std::array schema{
    "CREATE TABLE IF NOT EXISTS entries (used INTEGER PRIMARY KEY, kind, puzzle, work, path, form, "
    "digest, modified, title, name, stage, listed, body, UNIQUE (work, path))",
    "CREATE INDEX IF NOT EXISTS entriesByKind ON entries (kind)",
    "CREATE INDEX IF NOT EXISTS entriesByPuzzle ON entries (puzzle)",
    "CREATE INDEX IF NOT EXISTS entriesByPath ON entries (path)",
    "CREATE INDEX IF NOT EXISTS entriesByListed ON entries (listed)",
    "CREATE TABLE IF NOT EXISTS results (used INTEGER PRIMARY KEY, puzzle UNIQUE, own, size, body)",
    "CREATE INDEX IF NOT EXISTS resultSizes ON results (used, size)",
    "CREATE TABLE IF NOT EXISTS wins (id PRIMARY KEY, series, count, best)",
    "CREATE TABLE IF NOT EXISTS notes (key PRIMARY KEY, body)"};

std::mutex& connectionTurn() {
    static std::mutex turn;
    return turn;
}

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
        NotADatabase = 26
    };
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case General:
    case Corrupt:
    case NotADatabase:
        return {ShelfFile::tr("The file is damaged."), true};
    case ReadOnly:
        return {ShelfFile::tr("The file is read-only."), true};
    case Busy:
        return {ShelfFile::tr("Another program has locked the file.")};
    case Full:
        return {ShelfFile::tr("The disk is full.")};
    case InputOutput:
        return {ShelfFile::tr("The disk could not be read or written.")};
    case CannotOpen:
        return {ShelfFile::tr("The file cannot be opened.")};
    default:
        return {ShelfFile::tr("SQLite gave the error number %1.").arg(error.nativeErrorCode())};
    }
}

} // namespace

Database::Connection::~Connection() {
    QSqlDatabase::removeDatabase(connectionName);
}

Database::Database(const QString& path) : turn_(connectionTurn()) {
    QFileInfo(path).dir().mkpath(".");
    QSqlDatabase file = QSqlDatabase::addDatabase("QSQLITE", connectionName);
    file.setDatabaseName(path);
    if (!file.open())
        throw errorOf(file.lastError());
    const int version = run("PRAGMA user_version").front().front().toInt();
    if (version > shelfVersion)
        throw Error{ShelfFile::tr("A newer Gridwright wrote the file.")};
    if (version < shelfVersion)
        transact([this] {
            for (const char* statement : schema)
                run(statement);
            run(QStringLiteral("PRAGMA user_version = %1").arg(shelfVersion));
        });
}

std::vector<Database::Row> Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(connectionName, false));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        // Qt would store a QString that was never set as NULL, which equals nothing.
        for (const QVariant& value : values)
            query.addBindValue(value.typeId() == QMetaType::QString && value.toString().isEmpty()
                                   ? QString("")
                                   : value);
        query.exec();
    }
    std::vector<Row> rows;
    while (query.next()) {
        Row& row = rows.emplace_back(query.record().count());
        for (int column = 0; column < row.size(); ++column)
            row[column] = query.value(column);
    }
    if (query.lastError().isValid())
        throw errorOf(query.lastError());
    return rows;
}

void Database::transact(const std::function<void()>& work) {
    run("BEGIN IMMEDIATE");
    work();
    run("COMMIT");
}

} // namespace gridwright::ui
