#include "ui/queens/kept_tables.h"

#include "formats/file_error.h"
#include "formats/queens/table_file.h"

namespace gridwright::ui {

namespace {

QString noteFor(const TableQuestion& question) {
    return QStringLiteral("queens table %1 %2")
        .arg(question.count ? "counts" : "least", question.independent ? "independent" : "any");
}

/// Empty if it is damaged, and the table is then worked out again.
QByteArray keptBytes(Database& database, const TableQuestion& question) {
    try {
        for (const Database::Row& row :
             database.run("SELECT body FROM notes WHERE key = ?", {noteFor(question)})) {
            formats::readTable(row[0].toByteArray(), question);
            return row[0].toByteArray();
        }
    } catch (const formats::FileError&) {
    }
    return {};
}

} // namespace

BoardTable keptTable(Shelf& shelf, const TableQuestion& question) {
    return formats::readTable(
        shelf.read([&](Database& database) { return keptBytes(database, question); }), question);
}

void keepTable(Shelf& shelf, const BoardTable& table) {
    shelf.write([table](Database& database) {
        database.run("INSERT OR REPLACE INTO notes VALUES (?, ?)",
                     {noteFor(table.question()),
                      formats::withTable(keptBytes(database, table.question()), table)});
    });
}

} // namespace gridwright::ui
