// A fault in the puzzle refuses the file. A fault in the answer or in the played steps costs only
// that part, so that a puzzle edited by hand still opens.

#include "format/json/json_reader.h"

#include "format/json/json_field.h"
#include "format/json/json_values.h"
#include "format/message.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace gridwright::format {

namespace {

template <typename Read>
auto listOf(const JsonField& field, qsizetype fewest, qsizetype most, const Read& read) {
    std::vector<decltype(read(field))> values;
    for (const JsonField& item : field.items(fewest, most))
        values.push_back(read(item));
    return values;
}

int optionalInteger(const JsonField& field, qsizetype most) {
    return field.isGiven() ? field.integer(0, static_cast<int>(most)) : 0;
}

/// Distinct squares of the board, none of them among `taken`.
std::vector<Square> squaresOf(const JsonField& field, BoardSize size,
                              const std::vector<Square>& taken = {}) {
    std::vector<bool> used(size.rows * size.columns);
    for (const Square square : taken)
        used[square.row * size.columns + square.column] = true;
    return listOf(field, 0, std::ssize(used), [&](const JsonField& item) {
        const std::vector<JsonField> pair = item.items(2, 2);
        const Square square{pair[0].integer(0, size.rows - 1),
                            pair[1].integer(0, size.columns - 1)};
        if (used[square.row * size.columns + square.column])
            item.refuse(Message::tr("is a square that is already taken"));
        used[square.row * size.columns + square.column] = true;
        return square;
    });
}

std::vector<flip::Move> movesOf(const JsonField& field, int side) {
    return listOf(field, 0, maxMoves, [&](const JsonField& item) {
        const std::vector<JsonField> triple = item.items(3, 3);
        const Square corner{triple[0].integer(1, side) - 1, triple[1].integer(1, side) - 1};
        return flip::Move{corner, triple[2].integer(1, side - std::max(corner.row, corner.column))};
    });
}

turrets::Panel panelOf(const JsonField& field) {
    const std::vector<JsonField> columns = field.items(1, turrets::maxSide);
    turrets::Panel panel(static_cast<int>(columns.size()));
    for (int row = 0; row < panel.side(); ++row)
        if (columns[row].isGiven())
            panel.place({row, columns[row].integer(0, panel.side() - 1)});
    return panel;
}

Sheet flipSheetOf(const JsonField& top) {
    static const QRegularExpression notACell("[^#.]");
    const std::vector<JsonField> rows = top[u"picture"].items(1, flip::maxSide);
    flip::Picture picture(static_cast<int>(rows.size()));
    for (int row = 0; row < picture.side(); ++row) {
        const QString cells = rows[row].text();
        if (cells.size() != picture.side() || cells.contains(notACell))
            rows[row].refuse(Message::tr("must be %1 cells, each # or .").arg(picture.side()));
        for (int column = 0; column < picture.side(); ++column)
            picture.setBlack({row, column}, cells[column] == u'#');
    }
    return FlipSheet{picture};
}

Sheet turretsSheetOf(const JsonField& top) {
    TurretsSheet sheet{listOf(top[u"panels"], 1, maxPanels, panelOf)};
    sheet.current = optionalInteger(top[u"current"], std::ssize(sheet.panels) - 1);
    return sheet;
}

Sheet queensSheetOf(const JsonField& top) {
    queens::Puzzle puzzle;
    puzzle.size = {top[u"rows"].integer(1, queens::maxSide),
                   top[u"columns"].integer(1, queens::maxSide)};
    puzzle.pinned = squaresOf(top[u"pinned"], puzzle.size);
    puzzle.forbidden = squaresOf(top[u"forbidden"], puzzle.size, puzzle.pinned);
    puzzle.independent = top[u"independent"].flag();
    puzzle.unique = top[u"unique"].flag();
    return QueensSheet{puzzle};
}

std::vector<flip::Move> playedOf(const JsonField& field, const FlipSheet& sheet) {
    return movesOf(field, sheet.picture.side());
}

std::vector<Square> playedOf(const JsonField& field, const TurretsSheet& sheet) {
    turrets::Panel panel = sheet.panels[sheet.current];
    std::vector<Square> played = squaresOf(field, {panel.side(), panel.side()});
    for (const Square turret : played) {
        if (panel.column(turret.row))
            field.refuse(Message::tr("puts a second turret in row %1").arg(turret.row));
        panel.place(turret);
    }
    return played;
}

std::vector<Square> playedOf(const JsonField& field, const QueensSheet& sheet) {
    std::vector<Square> taken = sheet.puzzle.pinned;
    taken.insert(taken.end(), sheet.puzzle.forbidden.begin(), sheet.puzzle.forbidden.end());
    return squaresOf(field, sheet.puzzle.size, taken);
}

Answer answerOf(const JsonField& field, const FlipSheet& sheet) {
    FlipAnswer answer{movesOf(field[u"moves"], sheet.picture.side())};
    if (!flip::makes(answer.moves, sheet.picture))
        field[u"moves"].refuse(Message::tr("do not make the picture"));
    answer.claimedLowerBound = optionalInteger(field[u"lowerBound"], std::ssize(answer.moves));
    return answer;
}

Answer answerOf(const JsonField& field, const TurretsSheet& sheet) {
    const turrets::Panel& given = sheet.panels[sheet.current];
    constexpr qsizetype count = allSymmetries.size();
    TurretsAnswer answer{listOf(field[u"images"], count, count, panelOf)};
    const turrets::Panel& first = answer.images.front();
    const bool completes = first.side() == given.side() && first.isFull() &&
                           turrets::clashes(first).empty() &&
                           std::ranges::includes(first.turrets(), given.turrets());
    const turrets::Panel& panel = completes ? first : given;
    const auto isImage = [&](const turrets::Panel& image, Symmetry symmetry) {
        return image == turrets::image(panel, symmetry);
    };
    if (std::ranges::any_of(turrets::clashes(panel), &turrets::Clash::sharesColumn) ||
        !std::equal(answer.images.begin(), answer.images.end(), allSymmetries.begin(), isImage))
        field[u"images"].refuse(Message::tr("are not those of the current panel"));
    return answer;
}

Answer answerOf(const JsonField& field, const QueensSheet& sheet) {
    QueensAnswer answer;
    for (const JsonField& item : field[u"placements"].items(1, maxSavedPlacements)) {
        queens::Placement placement = squaresOf(item, sheet.puzzle.size);
        std::ranges::sort(placement);
        if (!queens::satisfies(sheet.puzzle, placement))
            item.refuse(Message::tr("does not solve the puzzle"));
        if (!answer.placements.empty() && (placement.size() != answer.placements.back().size() ||
                                           placement <= answer.placements.back()))
            item.refuse(Message::tr("does not follow the placement before it"));
        answer.placements.push_back(std::move(placement));
    }
    answer.shown = optionalInteger(field[u"shown"], std::ssize(answer.placements) - 1);
    answer.claimedLowerBound =
        optionalInteger(field[u"lowerBound"], std::ssize(answer.placements.front()));
    if (const JsonField count = field[u"count"]; count.isGiven()) {
        answer.claimedCount = count.text().toULongLong();
        if (*answer.claimedCount < answer.placements.size())
            count.refuse(Message::tr("must count at least the placements saved"));
    }
    return answer;
}

Kind kindOf(const JsonField& top) {
    if (!top[u"format"].isGiven() || top[u"format"].text() != jsonFormatName)
        throw FileError(Message::tr("this JSON is not a Gridwright file"));
    const int version = top[u"version"].integer(1, std::numeric_limits<int>::max());
    if (version > jsonVersion)
        throw FileError(Message::tr("a newer Gridwright saved this file, in format version %1; "
                                    "this one reads up to version %2")
                            .arg(version)
                            .arg(jsonVersion));
    const auto name =
        std::find(jsonPuzzleNames.begin(), jsonPuzzleNames.end(), top[u"puzzle"].text());
    if (name == jsonPuzzleNames.end())
        top[u"puzzle"].refuse(Message::tr("must be flip, turrets or queens"));
    return static_cast<Kind>(name - jsonPuzzleNames.begin());
}

/// A misspelt "pinned" would otherwise change the puzzle without a word.
QStringList noteUnknownKeys(const JsonField& top, Kind kind) {
    const QStringList common{"format", "version", "puzzle", "id",
                             "played", "mode",    "answer", "position"};
    const std::array<QStringList, jsonPuzzleNames.size()> own{
        QStringList{"picture"}, QStringList{"panels", "current"},
        QStringList{"rows", "columns", "pinned", "forbidden", "independent", "unique"}};
    constexpr qsizetype mostNotes = 5;
    QStringList notes;
    for (const QString& key : top.keys())
        if (!common.contains(key) && !own.at(static_cast<std::size_t>(kind)).contains(key) &&
            notes.size() < mostNotes)
            notes << Message::tr("The unknown key %1 was skipped.").arg(quoted(key));
    return notes;
}

template <typename PuzzleSheet>
void readWork(const JsonField& top, PuzzleSheet& sheet, Reading& reading) {
    try {
        sheet.played = playedOf(top[u"played"], sheet);
    } catch (const FileError& error) {
        reading.notes << Message::tr("The played steps were left out: %1.").arg(error.what());
    }
    try {
        if (top[u"answer"].isGiven())
            reading.file.answer = answerOf(top[u"answer"], sheet);
    } catch (const FileError& error) {
        reading.notes << Message::tr("The saved answer was left out: %1.").arg(error.what());
        reading.file.position = 0;
    }
}

} // namespace

Reading readJson(const QByteArray& utf8) {
    const JsonField top = JsonField::parse(utf8);
    const Kind kind = kindOf(top);
    constexpr std::array sheetReaders{flipSheetOf, turretsSheetOf, queensSheetOf};
    Reading reading{{sheetReaders.at(static_cast<std::size_t>(kind))(top)},
                    Form::Gridwright,
                    noteUnknownKeys(top, kind)};

    PuzzleFile& file = reading.file;
    if (const JsonField id = top[u"id"]; id.isGiven()) {
        constexpr qsizetype longestId = 200;
        file.puzzleId = id.text();
        if (file.puzzleId.size() > longestId)
            id.refuse(Message::tr("must be at most %1 characters").arg(longestId));
    }
    if (const JsonField mode = top[u"mode"]; mode.isGiven()) {
        if (mode.text() != u"edit" && mode.text() != u"play")
            mode.refuse(Message::tr("must be edit or play"));
        file.mode = mode.text() == u"play" ? Mode::Play : Mode::Edit;
    }
    if (top[u"position"].isGiven())
        file.position = top[u"position"].number(0, maxMoves);
    std::visit([&](auto& sheet) { readWork(top, sheet, reading); }, file.sheet);
    return reading;
}

} // namespace gridwright::format
