#include "formats/file_error.h"

#include "formats/file_name.h"
#include "formats/message.h"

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

} // namespace gridwright::formats
