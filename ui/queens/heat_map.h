#pragma once

#include "games/queens/square_usage.h"
#include "ui/board/scene.h"

#include <gridwright/queens.h>

#include <QCoreApplication>

namespace gridwright::ui {

/// How many of the listed placements, and of the rest of their classes, use each square.
class HeatMap {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::HeatMap)

public:
    /// With `unique` this reads the whole list, so make it on a worker.
    HeatMap(const queens::Puzzle& puzzle, const queens::Placements& placements);

    /// Writes the count in each square that has room for it, and at the foot of one that is
    /// `occupied`.
    void paint(const Canvas& canvas, const std::vector<Square>& occupied) const;
    void paintLegend(const Canvas& canvas, const QRectF& area) const;
    int longestNumber() const { return static_cast<int>(grouped(most_).size()); }
    QString describe(Square square) const;

private:
    std::uint64_t uses(Square square) const;

    BoardSize size_;
    bool ofClasses_;
    SquareUsage usage_;
    std::uint64_t least_;
    std::uint64_t most_;
};

} // namespace gridwright::ui
