#include "formats/file_error.h"

#include "formats/file_name.h"
#include "formats/limits.h"

namespace gridwright::formats {

FileError::FileError(const QString& cause, qint64 line)
    : std::runtime_error(
          //: %2 is an error, which stands on its own.
          (line > 0 ? Message::tr("line %1, %2").arg(line).arg(cause) : cause).toStdString()),
      line_(line) {}

FileError FileError::ofLine(qint64 line, const QString& sentence) {
    FileError error(sentence.arg(line));
    error.line_ = line;
    return error;
}

QString FileError::describe(const QString& source) const {
    //: %1 names a file, and %2 is an error in it.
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

// The system would speak its own language, which need not be the program's.
QString causeOf(std::error_code error) {
    using enum std::errc;
    for (const auto& [known, cause] :
         {std::pair{no_such_file_or_directory, Message::tr("No such file or directory")},
          {permission_denied, Message::tr("Permission denied")},
          {is_a_directory, Message::tr("Is a directory")},
          {not_a_directory, Message::tr("Not a directory")},
          {filename_too_long, Message::tr("File name too long")},
          {no_space_on_device, Message::tr("No space left on device")},
          {file_too_large, Message::tr("File too large")},
          {read_only_file_system, Message::tr("Read-only file system")},
          {device_or_resource_busy, Message::tr("In use by another program")},
          {io_error, Message::tr("Input/output error")}})
        if (error == known)
            return cause;
    return QString::fromLocal8Bit(error.message().c_str());
}

FileError unreadable(const QString& cause) {
    //: The file's name stands before this. %1 is the system's cause.
    return FileError(Message::tr("could not be read: %1").arg(cause));
}

FileError tooLarge(qint64 limitInBytes) {
    return FileError(Message::tr("too large: the limit is %1 MiB").arg(limitInBytes / mebibyte));
}

} // namespace gridwright::formats
