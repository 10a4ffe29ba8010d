#include "ui/queens/kept_tables.h"

#include "formats/file_error.h"
#include "formats/queens/table_file.h"

namespace gridwright::ui {

namespace {

QString noteFor(const TableQuestion& question) {
    return QStringLiteral("queens table %1 %2")
        .arg(question.count ? "counts" : "least", question.independent ? "independent" : "any");
}

constexpr const char* selectNote = "SELECT body FROM notes WHERE key = ?";

/// Empty if it is damaged, and the table is then worked out again.
QByteArray soundBytes(const Database::Rows& rows, const TableQuestion& question) try {
    QByteArray bytes = rows.empty() ? QByteArray() : rows[0]["body"].toByteArray();
    formats::readTable(bytes, question);
    return bytes;
} catch (const formats::FileError&) {
    return {};
}

} // namespace

BoardTable keptTable(Store& store, const TableQuestion& question, const std::stop_token& stop) {
    const auto rows = store.read(selectNote, {noteFor(question)}, stop);
    return formats::readTable(soundBytes(rows.value_or(Database::Rows()), question), question);
}

void keepTable(Store& store, const BoardTable& table) {
    store.write([table](Database& database) {
        const QString key = noteFor(table.question());
        database.transact([&] {
            const QByteArray old = soundBytes(database.run(selectNote, {key}), table.question());
            database.put("notes", {{"key", key}, {"body", formats::withTable(old, table)}});
        });
    });
}

} // namespace gridwright::ui
