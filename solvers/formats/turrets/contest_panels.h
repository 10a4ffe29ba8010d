#pragma once

#include "formats/text/line_reader.h"

#include <gridwright/turrets.h>

namespace gridwright::formats {

struct SourcedPanel {
    turrets::Panel panel;
    qint64 line = 0; ///< Where it starts, or 0 if the form has no lines to speak of.
};

/// Reads the contest form of turrets a panel at a time: a side and that many columns, laid out
/// in any way, until a 0 or the end of the text.
class ContestPanels {
public:
    using LineSource = std::function<std::optional<Line>()>;

    explicit ContestPanels(LineSource lines, int firstColumn = 0)
        : lines_(std::move(lines)), firstColumn_(firstColumn) {}

    std::optional<SourcedPanel> next();

    /// After the last panel: a note if something follows the closing 0.
    std::optional<QString> noteOnRest() const { return noteOnRest_; }

private:
    std::optional<QStringView> nextToken();

    LineSource lines_;
    int firstColumn_;
    Line line_;
    qsizetype tokensTaken_ = 0;
    bool hasPanel_ = false;
    std::optional<QString> noteOnRest_;
};

/// Puts a turret in the column that the token names, or none for `-`.
void placeToken(turrets::Panel& panel, int row, QStringView token, int firstColumn, qint64 line);

/// An empty panel, if the side is allowed.
turrets::Panel panelOfSide(qsizetype side, qint64 line);

} // namespace gridwright::formats
