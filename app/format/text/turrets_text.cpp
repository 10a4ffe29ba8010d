// Numbers alone can be a panel in several ways: with its side first or not, and counted from 0 or
// from 1. The contest form wins whenever it fits. Any other reading is a guess and is noted, and
// none is taken that could as well be the contest form with a slip in it.

#include "format/message.h"
#include "format/text/grid.h"
#include "format/text/turrets_boards.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright::format {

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

QString countedFromOne() {
    return Message::tr("Columns were read as counted from 1.");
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

bool isClosingLine(const Line& line) {
    return line.text == u"0";
}

bool isBracketed(Lines lines) {
    return QStringView(u"[({").contains(lines.front().text.front());
}

/// Each innermost pair of brackets is a list.
std::vector<Line> bracketedLists(Lines lines) {
    static const QRegularExpression bracket(R"([\[\](){}])");
    std::vector<Line> lists;
    bool startsList = true;
    for (const Line& line : lines) {
        const QChar* gap = line.text.constData();
        for (const QStringView token : line.tokens) {
            if (startsList || QString(gap, token.begin() - gap).contains(bracket))
                lists.push_back({line.number, {}});
            lists.back().tokens.append(token);
            gap = token.end();
            startsList = false;
        }
        startsList = QString(gap, line.text.constEnd() - gap).contains(bracket);
    }
    return lists;
}

/// The lists of columns, as lines whose tokens point into the given ones.
std::vector<Line> listsOf(Lines lines) {
    if (isBracketed(lines))
        return bracketedLists(lines);
    const auto isSingle = [](const Line& line) { return line.tokens.size() == 1; };
    if (std::ranges::all_of(lines, isSingle) && !std::ranges::all_of(lines, isClosingLine)) {
        Line column{lines.front().number, {}};
        for (const Line& line : lines)
            column.tokens += line.tokens;
        return {column};
    }
    if (!isSingle(lines.front()) && isClosingLine(lines.back()))
        lines = lines.first(lines.size() - 1);
    return {lines.begin(), lines.end()};
}

/// Our own output shows each panel as its eight images.
bool keepOriginals(std::vector<SourcedPanel>& panels) {
    if (panels.size() % allSymmetries.size() != 0)
        return false;
    std::vector<SourcedPanel> originals;
    for (std::size_t index = 0; index < panels.size(); ++index) {
        const Symmetry symmetry = allSymmetries[index % allSymmetries.size()];
        if (!turrets::clashes(panels[index].panel).empty())
            return false;
        if (symmetry == Symmetry::Identity)
            originals.push_back(panels[index]);
        else if (panels[index].panel != turrets::image(originals.back().panel, symmetry))
            return false;
    }
    panels = std::move(originals);
    return true;
}

PanelsReading readLists(Lines lines) {
    const std::vector<Line> lists = listsOf(lines);
    bool hasZero = false;
    bool hasSide = false;
    for (const Line& list : lists) {
        for (const QStringView token : list.tokens) {
            hasZero |= integerOf(token) == 0;
            hasSide |= integerOf(token) == list.tokens.size();
        }
    }
    const int firstColumn = hasSide && !hasZero ? 1 : 0;

    PanelsReading reading;
    for (const Line& list : lists) {
        Panel panel = panelOfSide(list.tokens.size(), list.number);
        for (int row = 0; row < panel.side(); ++row)
            placeToken(panel, row, list.tokens[row], firstColumn, list.number);
        reading.panels.push_back({std::move(panel), list.number});
    }
    if (keepOriginals(reading.panels))
        reading.notes << Message::tr("Each eight lines were read as the images of one panel.");
    else if (!isBracketed(lines))
        reading.notes << Message::tr("The numbers were read as columns, with no side before them.");
    if (firstColumn == 1)
        reading.notes << countedFromOne();
    else if (!hasZero && !reading.panels.front().panel.turrets().empty())
        reading.notes << Message::tr("Columns were read as counted from 0.");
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

} // namespace

PanelsReading readPanels(Lines lines) {
    if (isFen(lines.front()))
        return readFen(lines);
    if (isChessList(lines.front()))
        return readChessList(lines);
    if (isDrawn(lines))
        return readDrawnBoard(lines);
    return isBracketed(lines) ? readLists(lines) : readNumbers(lines);
}

Reading readTurretsText(Lines lines, const ReadOptions& /*options*/) {
    PanelsReading reading = readPanels(lines);
    if (reading.panels.empty())
        throw FileError(Message::tr("there is no panel before the closing 0"), lines[0].number);
    if (std::ssize(reading.panels) > maxPanels)
        throw FileError(Message::tr("too many panels: the limit is %1, except on the command line")
                            .arg(maxPanels),
                        reading.panels[maxPanels].line);
    TurretsSheet sheet;
    for (SourcedPanel& each : reading.panels)
        sheet.panels.push_back(std::move(each.panel));
    return {{std::move(sheet)}, reading.form, reading.notes};
}

} // namespace gridwright::format
