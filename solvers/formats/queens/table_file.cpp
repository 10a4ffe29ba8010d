#include "formats/queens/table_file.h"

#include "formats/json/json_form.h"

#include <QJsonObject>

namespace gridwright::formats {

using games::BoardTable;
using games::TableQuestion;

namespace {

constexpr int tableVersion = 1;
constexpr const char* tableFormat = "gridwright table";

QJsonObject objectOf(const BoardTable::Board& board) {
    const games::TableEntry& entry = board.entry;
    QJsonObject object{{"rows", entry.size.rows},
                       {"columns", entry.size.columns},
                       {"lowerBound", entry.lowerBound},
                       {"best", jsonOf(entry.best)}};
    if (!board.checkpoint.empty())
        object["checkpoint"] =
            QString::fromLatin1(QByteArray::fromStdString(board.checkpoint).toBase64());
    if (entry.counts) {
        object["total"] = QString::number(entry.counts->total);
        object["classes"] = QString::number(entry.counts->classes);
    }
    if (entry.ifAttacking)
        object["ifAttacking"] = *entry.ifAttacking;
    return object;
}

BoardTable::Board boardIn(const JsonField& field) {
    const auto number = [&](QStringView key) { return field[key].integer(1, queens::maxSide); };
    const BoardSize size{number(u"rows"), number(u"columns")};
    games::TableEntry entry{size, number(u"lowerBound"), squaresOf(field[u"best"], size)};
    if (field[u"total"].isGiven())
        entry.counts = {field[u"total"].text().toULongLong(),
                        field[u"classes"].text().toULongLong()};
    if (field[u"ifAttacking"].isGiven())
        entry.ifAttacking = number(u"ifAttacking");
    return {entry, checkpointOf(field[u"checkpoint"])};
}

/// No search can check a bound or a count quickly, so one wrong digit must not pass.
QString checksumOf(const QJsonArray& boards) {
    Checksum sum;
    for (const char byte : compactJson(boards))
        sum.add(static_cast<unsigned char>(byte));
    return QString::number(sum.value, 16);
}

QJsonArray arrayOf(const std::vector<BoardTable::Board>& boards) {
    QJsonArray array;
    for (const BoardTable::Board& board : boards)
        array << objectOf(board);
    return array;
}

} // namespace

BoardTable readTable(const QByteArray& kept, const TableQuestion& question) {
    BoardTable table(question);
    if (kept.isEmpty())
        return table;
    if (!kept.contains(tableFormat))
        throw FileError(Message::tr("this is not a checkpoint of a table: name another file"));
    const JsonField top = JsonField::parse(kept);
    if (top[u"version"].integer(1, std::numeric_limits<int>::max()) > tableVersion)
        throw FileError(Message::tr("the checkpoint is from a later version of Gridwright"));
    if (top[u"count"].flag() != question.count ||
        top[u"independent"].flag() != question.independent)
        throw FileError(
            Message::tr("the checkpoint is from another table: --count or --independent differs"));
    const auto boards =
        listOf(top[u"boards"], 0, qsizetype{queens::maxSide} * queens::maxSide, boardIn);
    if (top[u"checksum"].text() != checksumOf(arrayOf(boards)))
        throw FileError(Message::tr("the checkpoint is damaged: remove it to start again"));
    for (const BoardTable::Board& board : boards)
        table.learn(board);
    return table;
}

QByteArray withTable(const QByteArray& kept, const BoardTable& table) {
    TableQuestion question = table.question();
    question.rows = question.columns = {1, queens::maxSide};
    BoardTable all = readTable(kept, question);
    for (const BoardTable::Board& board : table.known())
        all.learn(board);
    const QJsonArray boards = arrayOf(all.known());
    ObjectWriter file(0);
    file.add("format", tableFormat);
    file.add("version", tableVersion);
    file.add("count", question.count);
    file.add("independent", question.independent);
    file.add("boards", boards);
    file.add("checksum", checksumOf(boards));
    return file.text() + '\n';
}

} // namespace gridwright::formats
