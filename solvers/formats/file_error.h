#pragma once

#include <QString>

#include <stdexcept>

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

} // namespace gridwright::formats
