#pragma once

#include "ui/board/pieces.h"

#include <gridwright/turrets.h>

#include <QCoreApplication>

#include <vector>

namespace gridwright::ui {

struct TurretsScene : Scene {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::TurretsScene)

public:
    /// The turrets of `whole` that `fixed` lacks are drawn as the player's or the solver's.
    explicit TurretsScene(const turrets::Panel& whole = turrets::Panel(),
                          const std::optional<turrets::Panel>& fixed = {});

    turrets::Panel panel;
    std::optional<turrets::Panel> given;
    std::vector<turrets::Clash> clashes;
    std::optional<Arrival> arrival;
    std::vector<Square> marks;   ///< Pencil crosses.
    bool shadesAttacked = false; ///< The empty squares that a turret attacks.
    double win = 0; ///< 0 until the puzzle is won, then up to 1, the solved board at rest.

    /// The image that is shown, or that a turn or fold starts from. Unset when there is no answer.
    std::optional<Symmetry> image;
    double turn = 0;              ///< A further turn, in quarters.
    std::optional<Symmetry> axis; ///< The mirror whose axis is drawn.
    double fold = 0;              ///< From 0 to 1, over that axis.
    double opacity = 1;           ///< Of the turrets.

    BoardSize size() const override { return {panel.side(), panel.side()}; }
    bool mayHaveRays() const override { return !image; }
    void paint(const Canvas& canvas) const override;
    void paintGhost(const Canvas& canvas, Region region) const override;
    QString describe(Square square) const override;

private:
    bool isMoving() const { return turn != 0 || fold != 0; }
    /// Where the squares are in the image.
    std::vector<Square> placed(std::vector<Square> squares) const;
    std::vector<Square> attacked() const;
    bool isGiven(Square turret) const;
    void paintPanel(const Canvas& canvas, const QTransform& motion) const;
    void paintTurrets(const Canvas& canvas, const QTransform& motion) const;
};

// What lies on a panel, under its turrets.

/// `depth` runs from 0, for none, to 1.
void paintShading(const Canvas& canvas, const std::vector<Square>& squares, double depth);

/// They recede as `win` runs from 0 to 1.
void paintBlocked(const Canvas& canvas, const std::vector<Square>& squares,
                  const QTransform& motion, double win);

} // namespace gridwright::ui
