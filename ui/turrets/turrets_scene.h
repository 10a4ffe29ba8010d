#pragma once

#include "ui/board/scene.h"

#include <gridwright/turrets.h>

#include <QCoreApplication>

namespace gridwright::ui {

struct TurretsScene : Scene {
    Q_DECLARE_TR_FUNCTIONS(TurretsScene)

public:
    /// The turrets of `whole` that `fixed` lacks are drawn as the player's or the solver's.
    explicit TurretsScene(const turrets::Panel& whole = turrets::Panel(),
                          const std::optional<turrets::Panel>& fixed = {});

    turrets::Panel panel;
    std::optional<turrets::Panel> given;
    std::vector<turrets::Clash> clashes;

    /// The image that is shown, or that a turn or fold starts from. Unset when there is no answer.
    std::optional<Symmetry> image;
    double turn = 0;              ///< A further turn, in quarters.
    std::optional<Symmetry> axis; ///< The mirror whose axis is drawn.
    double fold = 0;              ///< From 0 to 1, over that axis.
    double opacity = 1;           ///< Of the turrets.

    BoardSize size() const override { return {panel.side(), panel.side()}; }
    void paint(const Canvas& canvas) const override;
    QString describe(Square square) const override;

private:
    Square placed(Square square) const;
    bool isGiven(Square turret) const;
    void paintPanel(const Canvas& canvas, const QTransform& motion) const;
    void paintTurrets(const Canvas& canvas, const QTransform& motion, double scale) const;
};

} // namespace gridwright::ui
