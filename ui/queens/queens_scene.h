#pragma once

#include "ui/board/scene.h"
#include "ui/queens/heat_map.h"

#include <gridwright/queens.h>

#include <QCoreApplication>

namespace gridwright::ui {

struct QueensScene : Scene {
    Q_DECLARE_TR_FUNCTIONS(QueensScene)

public:
    /// A queen that drops, and whose rays then spread, as `time` runs from 0 to 1.
    struct Arrival {
        Square square;
        double time = 1;
    };

    explicit QueensScene(queens::Puzzle board = {}, std::vector<Square> standing = {});

    queens::Puzzle puzzle;
    std::vector<Square> placed;
    std::optional<Arrival> arrival;
    bool marksUncovered = false;
    std::optional<HeatMap> heat;

    /// The squares that no other queen covers.
    std::vector<Square> onlyCoveredBy(Square queen) const;
    /// The pairs that break the puzzle's rule that queens do not attack, if it has that rule.
    std::vector<std::pair<Square, Square>> attacks() const;

    BoardSize size() const override { return puzzle.size; }
    void paint(const Canvas& canvas) const override;
    QString describe(Square square) const override;
    QString explain(Square pointer) const override;
    bool hasLegend() const override { return heat.has_value(); }
    void paintLegend(const Canvas& canvas, const QRectF& area) const override;

private:
    std::vector<Square> landed() const;
    double coverage(Square square) const;
    double rayLength() const;
    void paintSquares(const Canvas& canvas) const;
    void paintArrival(const Canvas& canvas, Arrival arriving) const;
    void paintQueen(const Canvas& canvas, Square square, const QRectF& cell) const;
};

} // namespace gridwright::ui
