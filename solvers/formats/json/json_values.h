#pragma once

#include "formats/puzzle_file.h"

#include <QJsonArray>
#include <QJsonValue>

/// How puzzles appear in JSON, in files and in the command line's output. Each puzzle keeps the
/// numbering of its contest form.
namespace gridwright::formats {

inline constexpr int jsonVersion = 2; ///< The newest.
inline constexpr QLatin1StringView jsonFormatName{"gridwright"};

QJsonArray jsonOf(Square square);               ///< [row, column], from 0.
QJsonArray jsonOf(flip::Move move);             ///< [row, column, side], from 1.
QJsonArray jsonOf(const turrets::Panel& panel); ///< The columns, with null for an empty row.

template <typename Item>
QJsonArray jsonOf(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(jsonOf(item));
    return array;
}

/// Any value, on one line.
QByteArray compactJson(const QJsonValue& value);

} // namespace gridwright::formats
