#pragma once

#include "formats/text/data_lines.h"

namespace gridwright::formats {

/// The characters that drawings use. The first of each set is the one that we write.
namespace symbols {
inline constexpr QStringView black = u"#1Xx*@Bb█■⬛●";
inline constexpr QStringView white = u".0-_OoWw·•□⬜○░";
inline constexpr QStringView piece = u"QqTt♛♕♜♖";
} // namespace symbols

bool isCellSymbol(QChar cell);

/// A square drawing, with a character for each cell.
struct Grid {
    struct Row {
        qint64 line = 0;
        QString cells;
    };

    std::vector<Row> rows;
    bool hasSizeLine = false;
    bool isCompact = true; ///< Only the size and the cells, without spaces between them.
    QStringList notes;
};

/// Reads an optional size and then the rows, their cells spaced or not, perhaps among labels.
Grid readGrid(Lines lines, int maxSide);

/// The characters of a line, if it were a row of a drawing.
QString cellsOf(const Line& line);

bool isGridRow(const Line& line);

/// Drops the row and column labels of a chess diagram or a spreadsheet, if it has any.
bool dropLabels(std::vector<Line>& lines);

/// Whether the tokens run a, b, c or count up or down by one.
bool areLabels(const QList<QStringView>& tokens);

} // namespace gridwright::formats
