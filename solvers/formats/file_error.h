#pragma once

#include <QCoreApplication>
#include <QString>

#include <stdexcept>
#include <system_error>

namespace gridwright::formats {

/// Why a file could not be read or written.
class FileError : public std::runtime_error {
public:
    /// `line` counts from 1, and is 0 when no single line is at fault.
    explicit FileError(const QString& cause, qint64 line = 0);
    /// For a cause whose subject is the line itself, as in "line %9 has 4 cells, not 5".
    static FileError ofLine(qint64 line, const QString& sentence);

    /// "puzzle.txt: line 4 has 4 cells, not 5", for the file or other source named.
    QString describe(const QString& source) const;
    qint64 line() const { return line_; }

private:
    qint64 line_;
};

/// The translation context of all that the readers and writers say.
class Message {
    Q_DECLARE_TR_FUNCTIONS(gridwright::formats::Message)
};

/// A piece of a file in quotation marks, cut short and without control characters.
QString quoted(QStringView text);

/// The system's cause, such as "No space left on device".
QString causeOf(std::error_code error);
FileError unreadable(const QString& cause);
FileError tooLarge(qint64 limitInBytes);

} // namespace gridwright::formats
