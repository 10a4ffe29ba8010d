#include "formats/message.h"

#include "formats/limits.h"

namespace gridwright::formats {

QString quoted(QStringView text) {
    constexpr qsizetype longest = 32;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown)
        if (!character.isPrint())
            character = character.isSpace() ? u' ' : u'?';
    return u'"' + shown + (text.size() > longest ? "...\"" : "\"");
}

QString causeOf(std::error_code error) {
    return QString::fromLocal8Bit(error.message().c_str());
}

FileError unreadable(const QString& cause) {
    return FileError(Message::tr("could not be read: %1").arg(cause));
}

FileError tooLarge(qint64 limitInBytes) {
    return FileError(Message::tr("too large: the limit is %1 MiB").arg(limitInBytes / mebibyte));
}

QString describe(const turrets::Clash& clash) {
    return (clash.sharesColumn() ? Message::tr("rows %1 and %2 share a column")
                                 : Message::tr("rows %1 and %2 share a diagonal"))
        .arg(clash.upper.row)
        .arg(clash.lower.row);
}

} // namespace gridwright::formats
