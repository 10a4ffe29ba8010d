#pragma once

#include "ui/board/pieces.h"
#include "ui/board/scene.h"
#include "ui/queens/heat_map.h"
#include "ui/queens/rings.h"

#include <gridwright/queens.h>

#include <QCoreApplication>

namespace gridwright::ui {

struct QueensScene : Scene {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::QueensScene)

public:
    explicit QueensScene(queens::Puzzle board = {}, std::vector<Square> standing = {});

    queens::Puzzle puzzle;
    std::vector<Square> placed;
    std::optional<Arrival> arrival;
    bool marksUncovered = false;
    std::optional<HeatMap> heat;
    std::vector<Square> marks; ///< Pencil crosses.
    Rings rings;
    /// The dots shrink on the squares that share a seat with a ringed one.
    bool picksOutApart = false;
    /// Pointing at an uncovered square shows the seats that see it.
    bool showsSeers = false;
    /// Pointing at a queen shows the squares that only she covers.
    bool showsOnlyCover = true;
    double win = 0; ///< 0 until the puzzle is won, then up to 1, the solved board at rest.

    /// The squares that no other queen covers.
    std::vector<Square> onlyCoveredBy(Square queen) const;
    /// So many squares are forbidden that the open ones are drawn, as seats, and not the others.
    bool drawsSeats() const;

    BoardSize size() const override { return puzzle.size; }
    bool mayHaveRays() const override { return !heat; }
    int charactersInCell() const override { return heat ? heat->longestNumber() : 0; }
    void paint(const Canvas& canvas) const override;
    void paintGhost(const Canvas& canvas, Region region) const override;
    QString describe(Square square) const override;
    QString explain(Square pointer) const override;
    bool hasLegend() const override { return heat.has_value(); }
    void paintLegend(const Canvas& canvas, const QRectF& area) const override;

private:
    std::vector<Square> landed() const;
    std::vector<Square> seats() const;
    /// The seats that see the square and are not crossed out, if pointing at it shows them.
    std::optional<std::vector<Square>> seersOf(Square square) const;
    double coverage(Square square) const;
    void paintSeats(const Canvas& canvas) const;
    void paintUncovered(const Canvas& canvas) const;
    void paintPointedAt(const Canvas& canvas, Square pointer) const;
    void paintQueens(const Canvas& canvas) const;
};

// What lies on a chessboard, under its queens.

/// As `dimming` runs from 0 to 1 the light squares darken, so that seats stand out.
void paintChequers(const Canvas& canvas, double dimming);

Glyph seatGlyph(const Canvas& canvas);
/// The dot of a square that is still to be covered.
Glyph uncoveredGlyph(const Canvas& canvas);
/// Four corners, which pick out a square that the pointer asks about.
Glyph bracketGlyph(const Canvas& canvas);

} // namespace gridwright::ui
