#include "format/file_error.h"

#include "format/message.h"

namespace gridwright::format {

FileError::FileError(const QString& cause, qint64 line)
    : std::runtime_error(
          (line > 0 ? Message::tr("line %1, %2").arg(line).arg(cause) : cause).toStdString()),
      line_(line) {}

FileError FileError::ofLine(qint64 line, const QString& predicate) {
    FileError error(Message::tr("line %1 %2").arg(line).arg(predicate));
    error.line_ = line;
    return error;
}

QString FileError::describe(const QString& source) const {
    return Message::tr("%1: %2").arg(source, QString::fromUtf8(what()));
}

} // namespace gridwright::format
