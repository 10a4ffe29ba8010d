#pragma once

#include <gridwright/turrets.h>

#include <QCoreApplication>

#include <span>

namespace gridwright::ui {

turrets::Panel withTurrets(turrets::Panel panel, std::span<const Square> added);
/// Keeps the turrets that are still on it.
turrets::Panel resized(const turrets::Panel& panel, int side);
/// A click places or removes a turret, and a drag moves one. A row holds one turret, so the one in
/// the row that a drag ends on takes the row that it leaves.
turrets::Panel afterDrag(turrets::Panel panel, Square from, Square to);

/// Panels and symmetries in words.
class PanelText {
    Q_DECLARE_TR_FUNCTIONS(PanelText)

public:
    /// As in "1 3 - 2".
    static QString vector(const turrets::Panel& panel);
    static QString clash(const turrets::Clash& clash);
    static QString name(Symmetry symmetry);
    static QString iconName(Symmetry symmetry);
};

} // namespace gridwright::ui
