#include "format/message.h"

#include "format/limits.h"

namespace gridwright::format {

QString quoted(QStringView text) {
    constexpr qsizetype longest = 32;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown)
        if (!character.isPrint())
            character = character.isSpace() ? u' ' : u'?';
    return u'"' + shown + (text.size() > longest ? "...\"" : "\"");
}

QString nameOf(Kind kind) {
    switch (kind) {
    case Kind::Flip:
        return Message::tr("Flip");
    case Kind::Turrets:
        return Message::tr("Turrets");
    case Kind::Queens:
        break;
    }
    return Message::tr("Queens");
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

} // namespace gridwright::format
