#pragma once

#include <QStringList>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace gridwright::formats {

/// A value of a JSON document that knows its place there, so that a complaint can name it.
/// Asking for the wrong type or range throws FileError.
class JsonField {
public:
    /// The top of a document. Bad syntax is refused with its line.
    static JsonField parse(QByteArray utf8);

    JsonField operator[](QStringView key) const;
    bool isGiven() const;
    /// The first hundred at most.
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
    /// The bytes of simdjson's element, whose header is too slow to include everywhere.
    using Element = std::array<std::size_t, 2>;

    template <typename Value>
    std::optional<Value> as() const;
    QString path() const;

    std::shared_ptr<const void> document_;
    std::optional<Element> element_; ///< Empty if it is missing.
    QString place_;
    std::optional<qsizetype> index_; ///< In the list at that place. Millions may share one.
};

} // namespace gridwright::formats
