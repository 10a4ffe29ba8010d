#pragma once

#include "formats/file_error.h"
#include "formats/puzzle_file.h"

#include <QCoreApplication>

#include <system_error>

namespace gridwright::formats {

/// The translation context of all that the readers and writers say.
class Message {
    Q_DECLARE_TR_FUNCTIONS(gridwright::formats::Message)
};

/// A piece of a file in quotation marks, cut short and without control characters.
QString quoted(QStringView text);

/// The system's own words, such as "No space left on device".
QString causeOf(std::error_code error);
FileError unreadable(const QString& cause);
FileError tooLarge(qint64 limitInBytes);

/// "rows 0 and 1 share a diagonal"
QString describe(const turrets::Clash& clash);

} // namespace gridwright::formats
