// Numbers alone can be a panel in several ways: with its side first or not, and counted from 0 or
// from 1. The contest form wins whenever it fits. Any other reading is a guess and is noted, and
// none is taken that could as well be the contest form with a slip in it.

#include "formats/text/grid.h"
#include "formats/turrets/panel_texts.h"

#include <QRegularExpression>
#include <QSet>

namespace gridwright::formats {

namespace {

bool isBracketed(Lines lines) {
    return QStringView(u"[({").contains(lines.front().text.front());
}

bool isClosingLine(const Line& line) {
    return line.text == u"0";
}

bool lacksSide(Lines lines) {
    return lines.size() == 1 && integerOf(lines[0].tokens[0]) < lines[0].tokens.size() - 1;
}

/// Whether two thirds of the tokens, and of the rows, are as a panel of this side would have them.
/// A smaller one is too easily something else.
bool nearlyFills(const QList<QStringView>& tokens, qint64 side) {
    QSet<QStringView> columns(tokens.begin(), tokens.end());
    columns.removeIf([&](QStringView it) { return integerOf(it) < 0 || integerOf(it) > side; });
    return side > 3 &&
           3 * (columns.size() + tokens.count(u"-")) >= 2 * std::max<qint64>(side, tokens.size());
}

/// Whether most lines are nearly a side and its columns, or one of the two.
bool hasSizedLines(Lines lines) {
    std::size_t fitting = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const int side = integerOf(line->tokens.front()).value_or(0);
        if (line->tokens.size() == 1 && line + 1 != lines.end())
            fitting += nearlyFills(line[1].tokens, side) ? 2 : 0;
        else
            fitting += nearlyFills(line->tokens.sliced(1), side) ? 1 : 0;
    }
    return fitting > 0 && 2 * fitting > lines.size() - (isClosingLine(lines.back()) ? 1 : 0);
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
bool keepOriginals(PanelsReading& reading) {
    const std::vector<SourcedPanel>& panels = reading.panels;
    if (panels.size() % allSymmetries.size() != 0 || !reading.keepsRules())
        return false;
    std::vector<SourcedPanel> originals;
    for (std::size_t index = 0; index < panels.size(); ++index) {
        const Symmetry symmetry = allSymmetries[index % allSymmetries.size()];
        if (symmetry == Symmetry::Identity)
            originals.push_back(panels[index]);
        else if (panels[index].panel != turrets::image(originals.back().panel, symmetry))
            return false;
    }
    reading.panels = std::move(originals);
    return true;
}

PanelsReading readLists(Lines lines, const ReadOptions& told) {
    const std::vector<Line> lists = listsOf(lines);
    bool hasZero = false;
    bool hasSide = false;
    for (const Line& list : lists) {
        for (const QStringView token : list.tokens) {
            hasZero |= integerOf(token) == 0;
            hasSide |= integerOf(token) == list.tokens.size();
        }
    }
    const int from = told.from.value_or(hasSide && !hasZero ? 1 : 0);

    PanelsReading reading;
    for (const Line& list : lists) {
        turrets::Panel panel = panelOfSide(list.tokens.size(), list.number);
        for (int row = 0; row < panel.side(); ++row)
            placeToken(panel, row, list.tokens[row], from, list.number);
        reading.panels.push_back({std::move(panel), list.number});
    }
    if (keepOriginals(reading))
        //: An image is the panel after a turn or a mirror, as in geometry.
        reading.notes << Message::tr("Each eight lines were read as the images of one panel.");
    else if (!isBracketed(lines))
        reading.notes << Message::tr("The numbers were read as columns, with no side before them.");
    if (!hasZero && !reading.panels.front().panel.turrets().empty())
        reading.countedFrom(from, told);
    if (std::ranges::any_of(lists, [](const Line& list) { return list.tokens.count(u"0") > 1; }))
        reading.notes << Message::tr("0 was read as the first column. For an empty row, write -.");
    return reading;
}

/// As much of a text as is in the contest form.
struct ContestRun {
    ContestRun(Lines lines, int from) {
        reading.from = from;
        auto next = lines.begin();
        ContestPanels panels(
            [&] { return next != lines.end() ? std::optional(*next++) : std::nullopt; }, from);
        try {
            while (std::optional<SourcedPanel> panel = panels.next()) {
                numbers += 1 + panel->panel.side();
                reading.panels.push_back(std::move(*panel));
            }
        } catch (const FileError&) {
            fault = std::current_exception();
        }
        rest = panels.noteOnRest();
    }

    PanelsReading reading;
    qint64 numbers = 0; ///< In its whole panels.
    std::exception_ptr fault;
    std::optional<QString> rest;
};

/// Nothing, unless the text is likelier the contest form than anything else.
std::optional<ContestRun> runContest(Lines lines, const ReadOptions& told) {
    const auto isMatrixRow = [](const Line& it) {
        return it.tokens[0].size() > 3 && isGridRow(it);
    };
    if (isBracketed(lines) || mostly(lines, isMatrixRow))
        return std::nullopt;
    ContestRun run(lines, told.from.value_or(0));
    if (run.fault && !told.from)
        if (ContestRun other(lines, 1); other.numbers > run.numbers && other.reading.keepsRules())
            run = std::move(other);
    if (run.reading.from == 1)
        run.reading.countedFrom(1, told);
    const bool isClosed =
        !run.fault && run.reading.from == 0 && std::ranges::any_of(lines, isClosingLine);
    if ((!run.fault && !run.rest) || (isClosed && lines[0].tokens.size() > 1))
        return run;

    const MaybePanels lists = attempt(readLists, lines, told);
    if (lists && (lacksSide(lines) || lists->keepsRules()))
        return std::nullopt;
    qint64 numbers = 0;
    for (const Line& line : lines)
        numbers += std::ranges::count_if(line.tokens, isColumnToken);
    const bool goesFar =
        run.numbers > 4 && 10 * run.numbers >= (run.reading.keepsRules() ? 3 : 9) * numbers;
    return (isClosed && !lists) || goesFar || hasSizedLines(lines) ? std::optional(std::move(run))
                                                                   : std::nullopt;
}

} // namespace

std::vector<Line> bracketedLists(Lines lines) {
    static const QRegularExpression bracket(R"([\[\](){}])");
    std::vector<Line> lists;
    bool startsList = true;
    for (const Line& line : lines) {
        const QChar* gap = line.text.constData();
        for (const QStringView token : line.tokens) {
            if (startsList || QString(gap, token.begin() - gap).contains(bracket))
                lists.push_back({line.number, {}});
            if (std::ssize(lists) > maxTextLines)
                throw FileError(Message::tr("too many lists: the limit is %1").arg(maxTextLines),
                                line.number);
            lists.back().tokens.append(token);
            gap = token.end();
            startsList = false;
        }
        startsList = QString(gap, line.text.constEnd() - gap).contains(bracket);
    }
    return lists;
}

MaybePanels readNumbers(Lines lines, const ReadOptions& told) {
    if (std::optional<ContestRun> run = runContest(lines, told)) {
        if (run->fault)
            std::rethrow_exception(run->fault);
        PanelsReading& reading = run->reading;
        reading.form = reading.from == 0 && !run->rest ? Form::Contest : Form::Other;
        if (run->rest)
            reading.notes << *run->rest;
        const bool isOpenEnded = reading.form == Form::Contest && !isClosingLine(lines.back());
        const MaybePanels lists = isOpenEnded ? attempt(readLists, lines, told) : std::nullopt;
        if (lists && lists->keepsRules() && lists->panels.front().panel.isFull() &&
            lists->panels.front().panel.side() > 3)
            reading.notes << Message::tr("The first number was read as the side. If it is a "
                                         "column, put the list in [brackets].");
        return std::move(reading);
    }
    if (lines.size() == 1 && isColumnToken(lines[0].text)) {
        const int side = integerOf(lines[0].text).value_or(0);
        if (!told.required || side < 1 || side > turrets::maxSide)
            return std::nullopt;
        throw FileError(Message::tr("%n column(s) promised, 0 found: write - for each empty row, "
                                    "or give --size %n on the command line",
                                    nullptr, side),
                        lines[0].number);
    }
    const bool isNear = mostly(
        listsOf(lines), [](const Line& it) { return nearlyFills(it.tokens, it.tokens.size()); });
    MaybePanels lists = isNear ? readLists(lines, told) : attempt(readLists, lines, told);
    // Any table of small numbers could be read as lists with clashes, so those must bear it out.
    const bool isList =
        isBracketed(lines) && (lines.size() == 1 || !std::ranges::all_of(lines, isGridRow));
    const auto isValid = [](const SourcedPanel& it) { return turrets::clashes(it.panel).empty(); };
    return lists && (isList || mostly(lists->panels, isValid)) ? std::move(lists) : std::nullopt;
}

MaybePanels readContestStart(const QByteArray& start, const ReadOptions& told) try {
    const qsizetype end = start.lastIndexOf('\n'); // The last line is cut short.
    DataLines text(sourceOf(2 * end > start.size() ? start.first(end) : start));
    const std::vector<Line> lines = text.all();
    if (lines.empty() || text.hasFilledBlanks())
        return std::nullopt;
    const std::optional<ContestRun> run = runContest(lines, told);
    return run ? MaybePanels(run->reading) : std::nullopt;
} catch (const FileError&) {
    return std::nullopt;
}

} // namespace gridwright::formats
