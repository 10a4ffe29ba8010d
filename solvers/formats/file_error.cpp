#include "formats/file_error.h"

#include "formats/file_name.h"
#include "formats/limits.h"

namespace gridwright::formats {

FileError::FileError(const QString& cause, qint64 line)
    : std::runtime_error(
          (line > 0 ? Message::tr("line %1, %2").arg(line).arg(cause) : cause).toStdString()),
      line_(line) {}

FileError FileError::ofLine(qint64 line, const QString& sentence) {
    FileError error(sentence.arg(line));
    error.line_ = line;
    return error;
}

QString FileError::describe(const QString& source) const {
    return Message::tr("%1: %2").arg(printable(source), QString::fromUtf8(what()));
}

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

} // namespace gridwright::formats
