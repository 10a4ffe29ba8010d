#include "formats/json/json_field.h"

#include "formats/json/json_scanner.h"
#include "formats/message.h"

#include <cmath>

namespace gridwright::formats {

namespace {

/// Not a number, for a value of any other type.
double numberInJson(QByteArrayView value) {
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    return isNumber ? number : std::nan("");
}

} // namespace

JsonField JsonField::parse(const QByteArray& utf8) {
    const QByteArrayView top = JsonScanner(utf8).document();
    return {utf8, top.startsWith('{') ? top : "{}", {}};
}

JsonField JsonField::operator[](QStringView key) const {
    if (!value_.startsWith('{'))
        refuse(Message::tr("%9 must be an object"));
    return {document_, members().value(key.toString()),
            (path_.isEmpty() ? path_ : path_ + u'.') + key.toString()};
}

QStringList JsonField::keys() const {
    return members().keys();
}

const QMap<QString, QByteArrayView>& JsonField::members() const {
    if (members_.empty() && value_.startsWith('{'))
        JsonScanner(value_).object([this](QByteArrayView name, QByteArrayView value) {
            members_.insert(JsonScanner::textOf(name), value);
        });
    return members_;
}

int JsonField::integer(int least, int most) const {
    const double value = numberInJson(value_);
    if (!(value >= least && value <= most) || value != std::floor(value))
        refuse(Message::tr("%9 must be a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(value);
}

double JsonField::number(double least, double most) const {
    const double value = numberInJson(value_);
    if (!(value >= least && value <= most))
        refuse(Message::tr("%9 must be a number from %1 to %2").arg(least).arg(most));
    return value;
}

bool JsonField::flag() const {
    const bool isTrue = value_.startsWith("true");
    if (isGiven() && !isTrue && !value_.startsWith("false"))
        refuse(Message::tr("%9 must be true or false"));
    return isTrue;
}

QString JsonField::text() const {
    if (!value_.startsWith('"'))
        refuse(Message::tr("%9 must be a string"));
    return JsonScanner::textOf(value_);
}

std::vector<JsonField> JsonField::items(qsizetype fewest, qsizetype most) const {
    const bool isList = value_.startsWith('[');
    std::vector<JsonField> fields;
    const auto refuseLength = [&] {
        refuse(fewest == most
                   ? Message::tr("%9 must be a list of %1 items").arg(most)
                   : Message::tr("%9 must be a list of %1 to %2 items").arg(fewest).arg(most));
    };
    if (isList) {
        JsonScanner(value_).list([&](QByteArrayView item) {
            if (std::ssize(fields) == most)
                refuseLength();
            fields.push_back(
                {document_, item, path_ + u'[' + QString::number(fields.size()) + u']'});
        });
    }
    if ((isGiven() && !isList) || std::ssize(fields) < fewest)
        refuseLength();
    return fields;
}

void JsonField::refuse(const QString& sentence) const {
    throw FileError((value_.isEmpty() ? Message::tr("%9 is missing") : sentence).arg(path_));
}

} // namespace gridwright::formats
