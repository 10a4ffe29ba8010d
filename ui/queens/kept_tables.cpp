#include "ui/queens/kept_tables.h"

#include "formats/json/json_form.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gridwright::ui {

namespace {

QString noteFor(const TableQuestion& question) {
    return QStringLiteral("queens table %1 %2")
        .arg(question.count ? "counts" : "least", question.independent ? "independent" : "any");
}

QJsonObject objectOf(const BoardTable::Board& board) {
    const TableEntry& entry = board.entry;
    QJsonObject object{{"rows", entry.size.rows},
                       {"columns", entry.size.columns},
                       {"lowerBound", entry.lowerBound},
                       {"best", formats::jsonOf(entry.best)},
                       {"checkpoint", QString::fromLatin1(
                                          QByteArray::fromStdString(board.checkpoint).toBase64())}};
    if (entry.counts) {
        object["total"] = QString::number(entry.counts->total);
        object["classes"] = QString::number(entry.counts->classes);
    }
    return object;
}

BoardTable::Board boardIn(const formats::JsonField& field) {
    const BoardSize size{field[u"rows"].integer(1, queens::maxSide),
                         field[u"columns"].integer(1, queens::maxSide)};
    TableEntry entry{size, field[u"lowerBound"].integer(1, queens::maxSide),
                     formats::squaresOf(field[u"best"], size)};
    if (field[u"total"].isGiven())
        entry.counts = {field[u"total"].text().toULongLong(),
                        field[u"classes"].text().toULongLong()};
    return {entry, formats::checkpointOf(field[u"checkpoint"])};
}

std::vector<BoardTable::Board> keptBoards(Database& database, const TableQuestion& question) {
    try {
        for (const Database::Row& row :
             database.run("SELECT body FROM notes WHERE key = ?", {noteFor(question)}))
            return formats::listOf(formats::JsonField::parse(row[0].toByteArray())[u"boards"], 0,
                                   qsizetype{queens::maxSide} * queens::maxSide, boardIn);
    } catch (const formats::FileError&) { // The table is worked out again.
    }
    return {};
}

} // namespace

BoardTable keptTable(Shelf& shelf, const TableQuestion& question) {
    BoardTable table(question);
    for (const BoardTable::Board& board :
         shelf.read([&](Database& database) { return keptBoards(database, question); }))
        table.learn(board);
    return table;
}

void keepTable(Shelf& shelf, const BoardTable& table) {
    shelf.write([question = table.question(), fresh = table.known()](Database& database) {
        BoardTable all(
            {{1, queens::maxSide}, {1, queens::maxSide}, question.count, question.independent});
        for (const auto& boards : {keptBoards(database, question), fresh})
            for (const BoardTable::Board& board : boards)
                all.learn(board);
        QJsonArray objects;
        for (const BoardTable::Board& board : all.known())
            objects << objectOf(board);
        database.run(
            "INSERT OR REPLACE INTO notes VALUES (?, ?)",
            {noteFor(question),
             QJsonDocument(QJsonObject{{"boards", objects}}).toJson(QJsonDocument::Compact)});
    });
}

} // namespace gridwright::ui
