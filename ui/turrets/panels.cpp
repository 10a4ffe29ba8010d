#include "ui/turrets/panels.h"

#include <QStringList>

namespace gridwright::ui {

turrets::Panel withTurrets(turrets::Panel panel, std::span<const Square> added) {
    for (const Square turret : added)
        panel.place(turret);
    return panel;
}

turrets::Panel resized(const turrets::Panel& panel, int side) {
    std::vector<Square> kept = panel.turrets();
    std::erase_if(kept, [side](Square turret) { return !BoardSize{side, side}.contains(turret); });
    return withTurrets(turrets::Panel(side), kept);
}

turrets::Panel afterDrag(turrets::Panel panel, Square from, Square to) {
    if (panel.column(from.row) == from.column) {
        panel.clearRow(from.row);
        if (from == to)
            return panel;
        if (const std::optional<int> displaced = panel.column(to.row))
            panel.place({from.row, *displaced});
    }
    panel.place(to);
    return panel;
}

QString PanelText::vector(const turrets::Panel& panel) {
    QStringList columns;
    for (int row = 0; row < panel.side(); ++row) {
        const std::optional<int> column = panel.column(row);
        columns << (column ? QString::number(*column) : QStringLiteral("-"));
    }
    return columns.join(' ');
}

QString PanelText::clash(const turrets::Clash& clash) {
    return (clash.sharesColumn() ? tr("Rows %1 and %2 share a column.")
                                 : tr("Rows %1 and %2 share a diagonal."))
        .arg(clash.upper.row)
        .arg(clash.lower.row);
}

QString PanelText::name(Symmetry symmetry) {
    const QStringList names{
        tr("As given"),          tr("90° clockwise"),   tr("180°"),
        tr("270° clockwise"),    tr("Vertical mirror"), tr("Anti-diagonal mirror"),
        tr("Horizontal mirror"), tr("Diagonal mirror")};
    return names[static_cast<int>(symmetry)];
}

QString PanelText::iconName(Symmetry symmetry) {
    const QStringList names{"as-given",        "turn-90",     "turn-180",          "turn-270",
                            "mirror-vertical", "mirror-anti", "mirror-horizontal", "mirror-main"};
    return names[static_cast<int>(symmetry)];
}

} // namespace gridwright::ui
