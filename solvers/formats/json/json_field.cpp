#include "formats/json/json_field.h"

#include "formats/file_error.h"
#include "formats/limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace gridwright::formats {

JsonField JsonField::parse(const QByteArray& utf8) {
    if (utf8.count('[') + utf8.count('{') > maxJsonLists)
        throw FileError(
            Message::tr("the JSON has too many lists: the limit is %1").arg(maxJsonLists));
    QJsonParseError parsing;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &parsing);
    if (parsing.error != QJsonParseError::NoError)
        throw FileError(Message::tr("the JSON is damaged: %1").arg(parsing.errorString()),
                        1 + utf8.chopped(utf8.endsWith('\n')).left(parsing.offset).count('\n'));
    return {document.object(), {}};
}

JsonField JsonField::operator[](QStringView key) const {
    if (!value_.isObject())
        //: In every such error, %9 is a key of the JSON, as in moves[2].
        refuse(Message::tr("%9 must be an object"));
    return {value_[key], (path_.isEmpty() ? path_ : path_ + u'.') + key.toString()};
}

QStringList JsonField::keys() const {
    return value_.toObject().keys();
}

int JsonField::integer(int least, int most) const {
    const double value = value_.toDouble(std::nan(""));
    if (!(value >= least && value <= most) || value != std::floor(value))
        refuse(Message::tr("%9 must be a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(value);
}

double JsonField::number(double least, double most) const {
    const double value = value_.toDouble(std::nan(""));
    if (!(value >= least && value <= most))
        refuse(Message::tr("%9 must be a number from %1 to %2").arg(least).arg(most));
    return value;
}

bool JsonField::flag() const {
    if (isGiven() && !value_.isBool())
        refuse(Message::tr("%9 must be true or false"));
    return value_.toBool();
}

QString JsonField::text() const {
    if (!value_.isString())
        refuse(Message::tr("%9 must be a string"));
    return value_.toString();
}

std::vector<JsonField> JsonField::items(qsizetype fewest, qsizetype most) const {
    const QJsonArray list = value_.toArray();
    const auto count = static_cast<int>(most);
    if ((isGiven() && !value_.isArray()) || list.size() < fewest || list.size() > most)
        refuse(
            fewest == most
                ? Message::tr("%9 must be a list of %n item(s)", nullptr, count)
                : Message::tr("%9 must be a list of %1 to %n item(s)", nullptr, count).arg(fewest));
    std::vector<JsonField> fields;
    for (const auto& item : list)
        fields.push_back({item, path_ + u'[' + QString::number(fields.size()) + u']'});
    return fields;
}

void JsonField::refuse(const QString& sentence) const {
    throw FileError((value_.isUndefined() ? Message::tr("%9 is missing") : sentence).arg(path_));
}

} // namespace gridwright::formats
