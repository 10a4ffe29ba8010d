// Numbers alone can be a panel in several ways: with its side first or not, and counted from 0 or
// from 1. The contest form wins whenever it fits. Any other reading is a guess and is noted, and
// none is taken that could as well be the contest form with a slip in it.

#include "formats/file_error.h"
#include "formats/text/grid.h"
#include "formats/turrets/panel_texts.h"

#include <algorithm>

namespace gridwright::formats {

namespace {

using turrets::Panel;

template <typename Read>
std::optional<PanelsReading> attempt(const Read& read) {
    try {
        return read();
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool isSound(const PanelsReading& reading) {
    return std::ranges::all_of(reading.panels, [](const SourcedPanel& each) {
        return turrets::clashes(each.panel).empty();
    });
}

PanelsReading readContest(Lines lines, int firstColumn) {
    auto next = lines.begin();
    ContestPanels panels(
        [&] { return next != lines.end() ? std::optional(*next++) : std::nullopt; }, firstColumn);
    PanelsReading reading;
    while (std::optional<SourcedPanel> panel = panels.next())
        reading.panels.push_back(std::move(*panel));
    if (firstColumn == 1)
        reading.notes << countedFromOne();
    if (const std::optional<QString> note = panels.noteOnRest())
        reading.notes << *note;
    reading.form = reading.notes.isEmpty() ? Form::Contest : Form::Other;
    return reading;
}

/// Whether lists that clash are better taken for a contest form that has a slip in it.
bool looksSized(Lines lines) {
    return lines.size() > 1 || integerOf(lines[0].tokens[0]) >= lines[0].tokens.size() - 1;
}

PanelsReading readNumbers(Lines lines) {
    std::optional<PanelsReading> contest = attempt([&] { return readContest(lines, 0); });
    const std::optional<PanelsReading> lists = attempt([&] { return readLists(lines); });
    const bool listsAreSound = lists && isSound(*lists);
    if (contest && contest->form == Form::Contest) {
        if (listsAreSound && !isClosingLine(lines.back()) && lists->panels.front().panel.isFull() &&
            lists->panels.front().panel.side() > 3)
            contest->notes << Message::tr("The first number was read as the side. If it is a "
                                          "column, put the list in [brackets].");
        return *contest;
    }

    if (contest && std::ranges::any_of(lines, isClosingLine) && lines.front().tokens.size() > 1)
        return *contest;

    std::optional<PanelsReading> fromOne = attempt([&] { return readContest(lines, 1); });
    if (fromOne && fromOne->notes.size() == 1 && isSound(*fromOne) && !contest)
        return *fromOne;
    const bool isLoneNumber = lines.size() == 1 && lines[0].tokens.size() == 1;
    if (const int side = integerOf(lines[0].text).value_or(0);
        isLoneNumber && side > 0 && side <= turrets::maxSide)
        throw FileError(Message::tr("%1 columns promised, 0 found: write - for each empty row, or "
                                    "give --size %1 on the command line")
                            .arg(side),
                        lines[0].number);
    if (lists && !isLoneNumber && (listsAreSound || !looksSized(lines)))
        return *lists;
    if (!contest && !looksSized(lines) && integerOf(lines[0].tokens[0]) == 0)
        return readLists(lines);
    return readContest(lines, 0);
}

bool isDrawn(Lines lines) {
    const auto isSymbolRow = [](Line line) {
        if (line.tokens.size() > 1 && integerOf(line.tokens.front()))
            line.tokens.removeFirst(); // It may be a label.
        return isGridRow(line) && !std::ranges::all_of(line.tokens, isColumnToken);
    };
    // Columns never repeat, so wide rows of two symbols are a matrix of 0s and 1s.
    const auto isMatrixRow = [](const Line& line) {
        const QString cells = cellsOf(line);
        return isGridRow(line) && cells.size() > 3 && cells.count(u'0') > 2;
    };
    return 2 * std::ranges::count_if(lines, isSymbolRow) >= std::ssize(lines) ||
           (lines.size() > 3 && std::ranges::all_of(lines.subspan(1), isMatrixRow)) ||
           std::ranges::any_of(lines, drawsTurret);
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

PanelsReading readAsWritten(Lines lines) {
    if (isFen(lines.front()))
        return readFen(lines);
    if (isChessList(lines.front()))
        return readChessList(lines);
    if (isDrawn(lines))
        return readDrawnBoards(lines);
    return isBracketed(lines) ? readLists(lines) : readNumbers(lines);
}

std::optional<PanelsReading> readPrintout(Lines lines) {
    for (const Rewriting& rewriting : rewritingsOf(lines)) {
        std::optional<PanelsReading> reading =
            attempt([&] { return readAsWritten(rewriting.lines); });
        if (reading && !reading->panels.empty() && isSound(*reading)) {
            reading->form = Form::Other;
            reading->notes.prepend(rewriting.note);
            return reading;
        }
    }
    return std::nullopt;
}

} // namespace

PanelsReading readPanels(Lines lines) {
    std::optional<PanelsReading> reading = attempt([&] { return readAsWritten(lines); });
    if (reading && (reading->form == Form::Contest || isSound(*reading)))
        return std::move(*reading);
    if (std::optional<PanelsReading> printout = readPrintout(lines))
        return std::move(*printout);
    if (!reading)
        refuseUnsizedPairs(lines);
    return readAsWritten(lines);
}

Reading FormOf<TurretsGame>::readText(Lines lines, const ReadOptions& /*options*/) {
    PanelsReading reading = readPanels(lines);
    if (reading.panels.empty())
        throw FileError(Message::tr("there is no panel before the closing 0"), lines[0].number);
    if (std::ssize(reading.panels) > maxPanels)
        throw FileError(Message::tr("too many panels: the limit is %1, except on the command line")
                            .arg(maxPanels),
                        reading.panels[maxPanels].line);
    TurretsState state;
    for (SourcedPanel& each : reading.panels)
        state.panels.push_back(std::move(each.panel));
    return {{std::move(state)}, reading.form, reading.notes};
}

int FormOf<TurretsGame>::bid(Lines lines, const ReadOptions& /*options*/) {
    if (lines.size() == 1 && lines[0].text == u"0")
        return bids::closing;
    const bool suggests = holdsPieces(lines[0]) || std::ranges::any_of(lines, drawsTurret) ||
                          looksLikeColumns(lines) || readPrintout(lines);
    return suggests ? bids::shape : bids::none;
}

bool FormOf<TurretsGame>::isPlausible(const TurretsState& state, bool isWanted) {
    return std::ranges::all_of(state.panels, [isWanted](const turrets::Panel& panel) {
        return turrets::clashes(panel).empty() &&
               (isWanted || (panel.isFull() && panel.side() > 1));
    });
}

} // namespace gridwright::formats
