#pragma once

#include "ui/board/scene.h"

#include <gridwright/flip.h>

#include <QCoreApplication>

namespace gridwright::ui {

struct FlipScene : Scene {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FlipScene)

public:
    explicit FlipScene(const flip::Picture& picture = flip::Picture()) : tiles(picture) {}

    flip::Picture tiles;
    /// Each cell that differs from it gets an inset of the colour that it should be.
    std::optional<flip::Picture> target;
    std::optional<flip::Move> outlined;
    /// How far the outlined square has turned, from 0 to 1. `tiles` is as before the turn.
    double turn = 0;
    std::vector<flip::Move> sketched; ///< Outlined thinly: a search's answer, or pencilled squares.
    std::vector<Square> oddCorners;
    double win = 0; ///< 0 until the puzzle is won, then up to 1, the solved board at rest.

    BoardSize size() const override { return {tiles.side(), tiles.side()}; }
    int firstNumber() const override { return 1; }
    void paint(const Canvas& canvas) const override;
    void paintClues(const Canvas& canvas) const override;
    bool ghostsFollowOn() const override { return false; }
    void paintGhost(const Canvas& canvas, Region region) const override;
    std::optional<Region> changeFrom(const Scene& earlier) const override;
    QString describe(Square square) const override;
};

} // namespace gridwright::ui
