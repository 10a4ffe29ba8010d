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
    std::vector<flip::Move> sketched;  ///< Outlined thinly: the moves made so far.
    std::vector<flip::Move> pencilled; ///< Outlined in dashes.
    std::vector<Square> oddCorners;
    bool hasAxis = false; ///< That of mirrored drawing.
    double win = 0;       ///< 0 until the puzzle is won, then up to 1, the solved board at rest.

    BoardSize size() const override { return {tiles.side(), tiles.side()}; }
    int firstNumber() const override { return 1; }
    void paint(const Canvas& canvas) const override;
    void paintClues(const Canvas& canvas) const override;
    bool hasPieces() const override { return false; }
    void paintGhost(const Canvas& canvas, Region region) const override;
    std::optional<Region> changeFrom(const Scene& earlier) const override;
    QString describe(Square square) const override;
};

/// As `win` runs from 0 to 1, a wave of light crosses the tiles and their seams close.
void paintTiles(const Canvas& canvas, const flip::Picture& tiles, double win);

/// How far one tile of a turning square has turned. A wave runs from the top left corner.
double tileTurn(Square cell, flip::Move move, double turn);
void paintTurning(const Canvas& canvas, const flip::Picture& tiles, flip::Move move, double turn);

/// An inset of the colour that each cell is still to take.
void paintInsets(const Canvas& canvas, const std::vector<Square>& cells, bool black);

void paintOddCorners(const Canvas& canvas, const std::vector<Square>& points);

} // namespace gridwright::ui
