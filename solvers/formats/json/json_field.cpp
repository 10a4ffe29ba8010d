#include "formats/json/json_field.h"

#include "formats/file_error.h"
#include "formats/limits.h"

#include <QJsonDocument>

#include <bit>
#include <cmath>
#include <simdjson.h>

namespace gridwright::formats {

namespace {

/// simdjson does not say where. Qt does, but takes forty times a text's size to read it.
FileError damageIn(const QByteArray& utf8) {
    QJsonParseError parsing;
    QJsonDocument::fromJson(utf8.size() > mebibyte ? "{}" : utf8, &parsing);
    if (parsing.error == QJsonParseError::NoError)
        return FileError(Message::tr("the JSON is damaged or cut short"));
    return FileError(Message::tr("the JSON is damaged: %1").arg(parsing.errorString()),
                     1 + utf8.chopped(utf8.endsWith('\n')).left(parsing.offset).count('\n'));
}

} // namespace

JsonField JsonField::parse(QByteArray utf8) {
    const qsizetype size = utf8.size();
    utf8.append(simdjson::SIMDJSON_PADDING, ' '); // Or the parser would make a copy.
    const auto document = std::make_shared<simdjson::dom::document>();
    simdjson::dom::parser parser;
    const simdjson::error_code error =
        parser.parse_into_document(*document, utf8.constData(), size, false).error();
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (error)
        throw damageIn(utf8.first(size));
    JsonField top;
    top.document_ = document;
    top.element_ = std::bit_cast<Element>(document->root());
    return top;
}

template <typename Value>
std::optional<Value> JsonField::as() const {
    Value value{};
    if (!element_ || std::bit_cast<simdjson::dom::element>(*element_).get(value))
        return std::nullopt;
    return value;
}

bool JsonField::isGiven() const {
    return element_ && !std::bit_cast<simdjson::dom::element>(*element_).is_null();
}

JsonField JsonField::operator[](QStringView key) const {
    const auto object = as<simdjson::dom::object>();
    if (!object)
        //: In every such error, %9 is a key of the JSON, as in moves[2].
        refuse(Message::tr("%9 must be an object"));
    JsonField field;
    field.document_ = document_;
    field.place_ = (place_.isEmpty() ? place_ : path() + u'.') + key.toString();
    if (simdjson::dom::element value; !object->at_key(key.toUtf8().constData()).get(value))
        field.element_ = std::bit_cast<Element>(value);
    return field;
}

QStringList JsonField::keys() const {
    constexpr qsizetype most = 100;
    QStringList names;
    if (const auto object = as<simdjson::dom::object>())
        for (auto member = object->begin(); member != object->end() && names.size() < most;
             ++member)
            names << QString::fromUtf8(member.key_c_str(), member.key_length());
    return names;
}

int JsonField::integer(int least, int most) const {
    const double value = as<double>().value_or(std::nan(""));
    if (!(value >= least && value <= most) || value != std::floor(value))
        refuse(Message::tr("%9 must be a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(value);
}

double JsonField::number(double least, double most) const {
    const double value = as<double>().value_or(std::nan(""));
    if (!(value >= least && value <= most))
        refuse(Message::tr("%9 must be a number from %1 to %2").arg(least).arg(most));
    return value;
}

bool JsonField::flag() const {
    if (isGiven() && !as<bool>())
        refuse(Message::tr("%9 must be true or false"));
    return as<bool>().value_or(false);
}

QString JsonField::text() const {
    const auto text = as<std::string_view>();
    if (!text)
        refuse(Message::tr("%9 must be a string"));
    return QString::fromUtf8(text->data(), std::ssize(*text));
}

std::vector<JsonField> JsonField::items(qsizetype fewest, qsizetype most) const {
    const auto list = as<simdjson::dom::array>();
    const qsizetype size = list ? std::ssize(*list) : 0;
    const auto count = static_cast<int>(most);
    if ((isGiven() && !list) || size < fewest || size > most)
        refuse(
            fewest == most
                ? Message::tr("%9 must be a list of %n item(s)", nullptr, count)
                : Message::tr("%9 must be a list of %1 to %n item(s)", nullptr, count).arg(fewest));
    std::vector<JsonField> fields;
    if (!list)
        return fields;
    fields.reserve(size);
    JsonField field = *this;
    field.place_ = path();
    for (const simdjson::dom::element item : *list) {
        field.element_ = std::bit_cast<Element>(item);
        field.index_ = std::ssize(fields);
        fields.push_back(field);
    }
    return fields;
}

QString JsonField::path() const {
    return index_ ? place_ + u'[' + QString::number(*index_) + u']' : place_;
}

void JsonField::refuse(const QString& sentence) const {
    throw FileError((element_ ? sentence : Message::tr("%9 is missing")).arg(path()));
}

} // namespace gridwright::formats
