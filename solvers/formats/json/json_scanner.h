#pragma once

#include <QJsonParseError>
#include <QString>

#include <functional>

namespace gridwright::formats {

/// Finds the text of each value in JSON, and keeps nothing. Bad syntax, and nesting or keys past
/// their limits, throw FileError with the line.
class JsonScanner {
public:
    using OnItem = std::function<void(QByteArrayView value)>;
    using OnMember = std::function<void(QByteArrayView name, QByteArrayView value)>;

    explicit JsonScanner(QByteArrayView utf8) : text_(utf8) {}

    /// The one value that is all of the text.
    QByteArrayView document();
    /// For a text that starts with its bracket.
    void list(const OnItem& onItem = {});
    void object(const OnMember& onMember = {});

    /// What a string says, given its text with the quotation marks.
    static QString textOf(QByteArrayView string);

private:
    QByteArrayView value();
    void string();
    void number();
    void word();
    void open();
    /// The next byte that is not white space, or 0 at the end.
    char peek();
    bool take(char wanted);
    [[noreturn]] void fail(QJsonParseError::ParseError error) const;
    [[noreturn]] void fail(const QString& cause) const;

    QByteArrayView text_;
    qsizetype at_ = 0;
    int depth_ = 0;
};

} // namespace gridwright::formats
