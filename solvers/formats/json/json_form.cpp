#include "formats/json/json_form.h"

#include "formats/form.h"

#include <QJsonDocument>

namespace gridwright::formats {

QJsonArray jsonOf(Square square) {
    return {square.row, square.column};
}

QByteArray compactJson(const QJsonValue& value) {
    // A document is an array or an object, so the value travels inside an array.
    QJsonArray wrapper;
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

namespace {

QByteArray block(char open, const QByteArrayList& items, char close, const QByteArray& indent) {
    const QByteArray newLine = '\n' + indent + "  ";
    return open + newLine + items.join(',' + newLine) + '\n' + indent + close;
}

} // namespace

int optionalInteger(const JsonField& field, qsizetype most) {
    return field.isGiven() ? field.integer(0, static_cast<int>(most)) : 0;
}

std::vector<Square> squaresOf(const JsonField& field, BoardSize size,
                              const std::vector<Square>& taken) {
    std::vector<bool> used(size.rows * size.columns);
    for (const Square square : taken)
        used[square.row * size.columns + square.column] = true;
    return listOf(field, 0, std::ssize(used), [&](const JsonField& item) {
        const std::vector<JsonField> pair = item.items(2, 2);
        const Square square{pair[0].integer(0, size.rows - 1),
                            pair[1].integer(0, size.columns - 1)};
        if (used[square.row * size.columns + square.column])
            item.refuse(Message::tr("%9 is a square that is already taken"));
        used[square.row * size.columns + square.column] = true;
        return square;
    });
}

std::string checkpointOf(const JsonField& field) {
    return field.isGiven() ? QByteArray::fromBase64(field.text().toLatin1()).toStdString() : "";
}

void ObjectWriter::addCheckpoint(const std::string& bytes) {
    if (!bytes.empty())
        addText("checkpoint", '"' + QByteArray::fromStdString(bytes).toBase64() + '"');
}

void ObjectWriter::add(const char* key, const QJsonValue& value) {
    QByteArrayList items;
    for (const auto& item : value.toArray())
        items << compactJson(item);
    addText(key, items.isEmpty() ? compactJson(value) : block('[', items, ']', indent_ + "  "));
}

void ObjectWriter::addLists(const char* key, std::size_t count,
                            const std::function<std::vector<Square>(std::size_t)>& listAt) {
    QByteArrayList lines;
    for (std::size_t index = 0; index < count; ++index) {
        std::string line = "[";
        for (const Square square : listAt(index)) {
            line += line.size() > 1 ? ",[" : "[";
            appendNumber(line, square.row, ',');
            appendNumber(line, square.column, ']');
        }
        lines << QByteArray::fromStdString(line + ']');
    }
    addText(key, count == 0 ? "[]" : block('[', lines, ']', indent_ + "  "));
}

void ObjectWriter::addText(const char* key, const QByteArray& json) {
    members_ << '"' + QByteArray(key) + "\": " + json;
}

QByteArray ObjectWriter::text() const {
    return block('{', members_, '}', indent_);
}

} // namespace gridwright::formats
