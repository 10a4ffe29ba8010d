#include "format/json/json_field.h"

#include "format/limits.h"
#include "format/message.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace gridwright::format {

namespace {

qint64 lineAt(const QByteArray& utf8, qsizetype offset) {
    return 1 + utf8.left(offset).count('\n');
}

void refuseDeepNesting(const QByteArray& utf8) {
    int depth = 0;
    bool inString = false;
    for (qsizetype offset = 0; offset < utf8.size(); ++offset) {
        const char byte = utf8[offset];
        if (byte == '"')
            inString = !inString;
        else if (inString)
            offset += byte == '\\';
        else if (byte == ']' || byte == '}')
            --depth;
        else if ((byte == '[' || byte == '{') && ++depth > maxJsonDepth)
            throw FileError(Message::tr("nested too deeply: the limit is %1").arg(maxJsonDepth),
                            lineAt(utf8, offset));
    }
}

} // namespace

JsonField JsonField::parse(const QByteArray& utf8) {
    refuseDeepNesting(utf8);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw FileError(Message::tr("the JSON is damaged: %1").arg(error.errorString()),
                        lineAt(utf8, std::max(0, error.offset - 1)));
    return {document.object(), {}};
}

JsonField JsonField::operator[](QStringView key) const {
    if (!value_.isObject())
        refuse(Message::tr("must be an object"));
    return {value_[key], (path_.isEmpty() ? path_ : path_ + u'.') + key.toString()};
}

QStringList JsonField::keys() const {
    return value_.toObject().keys();
}

int JsonField::integer(int least, int most) const {
    const double value = value_.toDouble(std::nan(""));
    if (!(value >= least && value <= most) || value != std::floor(value))
        refuse(Message::tr("must be a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(value);
}

double JsonField::number(double least, double most) const {
    const double value = value_.toDouble(std::nan(""));
    if (!(value >= least && value <= most))
        refuse(Message::tr("must be a number from %1 to %2").arg(least).arg(most));
    return value;
}

bool JsonField::flag() const {
    if (isGiven() && !value_.isBool())
        refuse(Message::tr("must be true or false"));
    return value_.toBool();
}

QString JsonField::text() const {
    if (!value_.isString())
        refuse(Message::tr("must be a string"));
    return value_.toString();
}

std::vector<JsonField> JsonField::items(qsizetype fewest, qsizetype most) const {
    const QJsonArray array = value_.toArray();
    if ((isGiven() && !value_.isArray()) || array.size() < fewest || array.size() > most)
        refuse(fewest == most
                   ? Message::tr("must be a list of %1 items").arg(most)
                   : Message::tr("must be a list of %1 to %2 items").arg(fewest).arg(most));
    std::vector<JsonField> fields;
    fields.reserve(array.size());
    for (qsizetype index = 0; index < array.size(); ++index)
        fields.push_back({array[index], path_ + u'[' + QString::number(index) + u']'});
    return fields;
}

void JsonField::refuse(const QString& predicate) const {
    throw FileError(path_ + u' ' + (value_.isUndefined() ? Message::tr("is missing") : predicate));
}

} // namespace gridwright::format
