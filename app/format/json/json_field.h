#pragma once

#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace gridwright::format {

/// A value of a JSON document that knows its place there, so that a complaint can name it.
/// Asking for the wrong type or range throws FileError.
class JsonField {
public:
    /// The top of a document. Bad syntax and nesting past the limit are refused with their line.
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

    [[noreturn]] void refuse(const QString& predicate) const;

private:
    JsonField(QJsonValue value, QString path) : value_(std::move(value)), path_(std::move(path)) {}

    QJsonValue value_;
    QString path_;
};

} // namespace gridwright::format
