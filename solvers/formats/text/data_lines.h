#pragma once

#include "formats/text/line_reader.h"

#include <QStringList>

#include <algorithm>
#include <span>
#include <vector>

namespace gridwright::formats {

using Lines = std::span<const Line>;

/// The usual test of whether a text is nearly in a form: most of its lines fit.
bool mostly(const auto& items, const auto& fits) {
    return 2 * std::ranges::count_if(items, fits) > std::ssize(items);
}

/// The lines of a text that can hold a puzzle: not its title, comments or ruled frames.
class DataLines {
public:
    explicit DataLines(ByteSource source) : reader_(std::move(source)) {}

    std::optional<Line> next();
    /// All of them, with the blank cells of a drawing filled in.
    std::vector<Line> all();
    /// Tokens close up over a spreadsheet's empty cells, which would move the cells after them.
    /// next() checks each line so, and all() leaves it to its caller.
    void refuseEmptyCells(const Line& line);

    /// Says what was left out, if anything was.
    QStringList notes() const;
    /// Whether the lines so far held only tokens and spaces, and none was left out.
    bool isBare() const { return bare_; }
    bool hasFilledBlanks() const { return noteOnBlanks_.has_value(); }

private:
    std::optional<Line> nextOrBlank();

    LineReader reader_;
    std::optional<Line> firstSkipped_;
    std::optional<QString> noteOnBlanks_;
    qint64 skipped_ = 0;
    std::optional<qsizetype> marginCells_;
    qint64 lastNumber_ = 0; ///< The later parts of a long line have no margin.
    bool inData_ = false;
    bool bare_ = true;
};

} // namespace gridwright::formats
