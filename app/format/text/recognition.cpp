// A text is read as the puzzle that its shape suggests, and that reader's complaint is the one
// shown. Another puzzle takes over only if the text is in its contest form, or fits both and the
// caller prefers it.

#include "format/message.h"
#include "format/text/grid.h"
#include "format/text/size_line.h"
#include "format/text/turrets_boards.h"

#include <algorithm>

namespace gridwright::format {

namespace {

/// One or two numbers, unless they could be rows of 0s and 1s.
bool looksLikeSize(Lines lines) {
    const auto numbers = sizeNumbers(lines);
    const auto isRow = [](const Line& line) { return line.text.size() > 1 && isGridRow(line); };
    return numbers && !numbers->empty() && numbers->size() <= 2 &&
           !std::ranges::all_of(lines, isRow);
}

bool looksLikeColumns(Lines lines) {
    const QList<QStringView>& first = lines.front().tokens;
    if (lines.back().text == u"0" && first.size() > 1 && std::ranges::all_of(first, isColumnToken))
        return true;
    if (areLabels(first) && !isColumnToken(first.front()))
        return false;
    const auto isShortNumber = [](QStringView token) {
        return token.size() <= 2 && isColumnToken(token);
    };
    const auto isColumns = [&](const Line& line) {
        return std::ranges::any_of(line.tokens, isShortNumber) && !line.text.contains(u'#') &&
               (!isGridRow(line) || lines.size() == 1 || line.text == u"0");
    };
    const Lines afterSize = lines.size() > 1 && first.size() == 1 ? lines.subspan(1) : lines;
    return 2 * std::ranges::count_if(afterSize, isColumns) > std::ssize(afterSize);
}

Kind likelyKind(Lines lines, const ReadOptions& options) {
    if (lines.size() == 1 && lines[0].text == u"0")
        return openSheet<FlipSheet>(options) ? Kind::Flip : Kind::Turrets;
    if (isPlacementList(lines) || looksLikeSize(lines))
        return Kind::Queens;
    if (isFen(lines[0]) || isChessList(lines[0]) || std::ranges::any_of(lines, drawsTurret))
        return Kind::Turrets;
    return !isMoveList(lines) && looksLikeColumns(lines) ? Kind::Turrets : Kind::Flip;
}

Reading readAs(Kind kind, Lines lines, const ReadOptions& options) {
    constexpr std::array readers{readFlipText, readTurretsText, readQueensText};
    return readers.at(static_cast<std::size_t>(kind))(lines, options);
}

/// The reading as an unlikely puzzle, if it is good enough to be what was meant.
std::optional<Reading> rivalReading(Kind kind, Lines lines, const ReadOptions& options) {
    try {
        Reading reading = readAs(kind, lines, options);
        const auto isDoubtful = [&](const turrets::Panel& panel) {
            const bool isWanted = reading.form == Form::Contest || options.preferred == kind;
            return !turrets::clashes(panel).empty() ||
                   !(isWanted || (panel.isFull() && panel.side() > 1));
        };
        const auto* sheet = std::get_if<TurretsSheet>(&reading.file.sheet);
        if (sheet && std::ranges::any_of(sheet->panels, isDoubtful))
            return std::nullopt;
        return reading;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Reading readAnyText(Lines lines, const ReadOptions& options) {
    if (options.required)
        return readAs(*options.required, lines, options);

    const Kind likely = likelyKind(lines, options);
    std::optional<Reading> rival;
    for (const Kind kind : {Kind::Queens, Kind::Turrets, Kind::Flip})
        if (kind != likely && !rival)
            rival = rivalReading(kind, lines, options);
    if (rival && rival->form == Form::Contest)
        return *rival;

    Reading reading = readAs(likely, lines, options);
    if (!rival || reading.form == Form::Contest)
        return reading;
    if (kindOf(rival->file.sheet) == options.preferred)
        std::swap(reading, *rival);
    reading.notes << Message::tr("The text was read as a %1 puzzle, but could also be a %2 puzzle.")
                         .arg(nameOf(kindOf(reading.file.sheet)),
                              nameOf(kindOf(rival->file.sheet)));
    return reading;
}

} // namespace gridwright::format
