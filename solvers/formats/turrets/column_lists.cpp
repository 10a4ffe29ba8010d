#include "formats/file_error.h"
#include "formats/turrets/panel_texts.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright::formats {

namespace {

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

} // namespace

QString countedFromOne() {
    return Message::tr("Columns were read as counted from 1.");
}

bool isClosingLine(const Line& line) {
    return line.text == u"0";
}

bool isBracketed(Lines lines) {
    return QStringView(u"[({").contains(lines.front().text.front());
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
        turrets::Panel panel = panelOfSide(list.tokens.size(), list.number);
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
    if (std::ranges::any_of(lists, [](const Line& list) { return list.tokens.count(u"0") > 1; }))
        reading.notes << Message::tr("0 was read as the first column. For an empty row, write -.");
    return reading;
}

} // namespace gridwright::formats
