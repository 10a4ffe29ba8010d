#include "formats/turrets/contest_panels.h"

#include "formats/file_error.h"

namespace gridwright::formats {

using turrets::Panel;

std::optional<SourcedPanel> ContestPanels::next() {
    const std::optional<QStringView> sideToken = nextToken();
    if (!sideToken)
        return std::nullopt;
    const qint64 start = line_.number;
    const std::optional<int> side = integerOf(*sideToken);
    if (!side)
        throw FileError(Message::tr("%1 is not the side of a panel").arg(quoted(*sideToken)),
                        start);
    if (side == 0) {
        if (!nextToken())
            return std::nullopt;
        if (!hasPanel_)
            throw FileError(Message::tr("a side of 0 ends the panels, but more follows"), start);
        noteOnRest_ = Message::tr("The 0 on line %1 ends the panels. What follows it was not read.")
                          .arg(start);
        return std::nullopt;
    }

    turrets::Panel panel = panelOfSide(*side, start);
    for (int row = 0; row < *side; ++row) {
        const std::optional<QStringView> token = nextToken();
        if (!token)
            throw FileError(Message::tr("%n column(s) promised, %1 found", nullptr, *side).arg(row),
                            start);
        placeToken(panel, row, *token, firstColumn_, line_.number);
    }
    hasPanel_ = true;
    return SourcedPanel{std::move(panel), start};
}

std::optional<QStringView> ContestPanels::nextToken() {
    if (tokensTaken_ == line_.tokens.size()) {
        std::optional<Line> line = lines_();
        if (!line)
            return std::nullopt;
        line_ = std::move(*line);
        tokensTaken_ = 0;
    }
    return line_.tokens.at(tokensTaken_++);
}

void placeToken(turrets::Panel& panel, int row, QStringView token, int firstColumn, qint64 line) {
    if (token == u"-")
        return;
    const std::optional<int> column = integerOf(token);
    if (!column)
        throw FileError(Message::tr("%1 is not a column").arg(quoted(token)), line);
    const int lastColumn = firstColumn + panel.side() - 1;
    if (*column < firstColumn || *column > lastColumn)
        throw FileError(Message::tr("column %1 is outside %2 to %3")
                            .arg(token.left(20))
                            .arg(firstColumn)
                            .arg(lastColumn),
                        line);
    panel.place({row, *column - firstColumn});
}

Panel panelOfSide(qsizetype side, qint64 line) {
    if (side < 1 || side > turrets::maxSide)
        throw FileError(Message::tr("sides run from 1 to %1").arg(turrets::maxSide), line);
    return turrets::Panel(static_cast<int>(side));
}

} // namespace gridwright::formats
