#pragma once

#include "formats/file_error.h"
#include "formats/json/json_field.h"
#include "formats/limits.h"
#include "formats/puzzle_file.h"
#include "formats/reader.h"

#include <QJsonArray>
#include <QJsonValue>

/// How puzzles appear in JSON, in files and in the command line's output. Each puzzle keeps the
/// numbering of its contest form.
namespace gridwright::formats {

inline constexpr int jsonVersion = 3; ///< The newest.
inline constexpr QLatin1StringView jsonFormatName{"gridwright"};

/// [row, column], from 0.
QJsonArray jsonOf(Square square);
/// Any other value, for a puzzle's form to specialise.
template <typename Value>
QJsonArray jsonOf(const Value& /*value*/);

template <typename Item>
QJsonArray jsonOf(const std::vector<Item>& items) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(jsonOf(item));
    return array;
}

/// Any value, on one line.
QByteArray compactJson(const QJsonValue& value);

// What each puzzle's part of the JSON form is made with.

template <typename Read>
auto listOf(const JsonField& field, qsizetype fewest, qsizetype most, const Read& read) {
    std::vector<decltype(read(field))> values;
    for (const JsonField& item : field.items(fewest, most))
        values.push_back(read(item));
    return values;
}

/// From 0 to `most`, and 0 if it is not given.
int optionalInteger(const JsonField& field, qsizetype most);

/// Distinct squares of the board, none of them among `taken`.
std::vector<Square> squaresOf(const JsonField& field, BoardSize size,
                              const std::vector<Square>& taken = {});

/// The bytes of a search's checkpoint, which the search itself checks. Empty if it is not given.
std::string checkpointOf(const JsonField& field);

/// QJsonDocument sorts keys and gives every number a line of its own. This keeps their order, and
/// gives each row, move or placement one line.
class ObjectWriter {
public:
    explicit ObjectWriter(int depth) : indent_(2 * depth, ' ') {}

    void add(const char* key, const QJsonValue& value);
    /// A line for each list. There may be millions of squares, too many for Qt's arrays.
    void addLists(const char* key, std::size_t count,
                  const std::function<std::vector<Square>(std::size_t)>& listAt);
    void addCheckpoint(const std::string& bytes);
    void addText(const char* key, const QByteArray& json);
    QByteArray text() const;

private:
    QByteArray indent_;
    QByteArrayList members_;
};

Reading readJson(QByteArray utf8);

} // namespace gridwright::formats
