#pragma once

#include <QJsonValue>
#include <QMap>
#include <QStringList>

#include <vector>

namespace gridwright::formats {

/// A value of a JSON document that knows its place there, so that a complaint can name it.
/// Asking for the wrong type or range throws FileError. It is only a view of the text: a
/// QJsonDocument can take forty times the memory of its file.
class JsonField {
public:
    /// The top of a document. Bad syntax and nesting past the limit are refused with their line.
    static JsonField parse(const QByteArray& utf8);

    JsonField operator[](QStringView key) const;
    bool isGiven() const { return !value_.isEmpty() && !value_.startsWith("null"); }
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
    JsonField(QByteArray document, QByteArrayView value, QString path)
        : document_(std::move(document)), value_(value), path_(std::move(path)) {}

    const QMap<QString, QByteArrayView>& members() const;

    QByteArray document_;  ///< Shared, to keep the view alive.
    QByteArrayView value_; ///< Empty if it is missing.
    QString path_;
    mutable QMap<QString, QByteArrayView> members_; ///< Found when first asked for.
};

} // namespace gridwright::formats
