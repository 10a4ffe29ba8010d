#pragma once

#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace gridwright::formats {

/// A value of a JSON document that knows its place there, so that a complaint can name it.
/// Asking for the wrong type or range throws FileError.
class JsonField {
public:
    /// The top of a document. Bad syntax is refused with its line.
    static JsonField parse(const QByteArray& utf8);

    JsonField operator[](QStringView key) const;
    bool isGiven() const { return !value_.isUndefined() && !value_.isNull(); }
    QStringList keys() const;

    int integer(int least, int most) const;
    double number(double least, double most) const;
    bool flag() const; ///< False if not given.
    QString text() const;
    /// A list that is not given has no items.
    std::vector<JsonField> items(qsizetype fewest, qsizetype most) const;

    /// The sentence has %9 for this value's place.
    [[noreturn]] void refuse(const QString& sentence) const;

private:
    JsonField(QJsonValue value, QString path) : value_(std::move(value)), path_(std::move(path)) {}

    QJsonValue value_; ///< Undefined if it is missing.
    QString path_;
};

} // namespace gridwright::formats
