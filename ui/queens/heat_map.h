#pragma once

#include "ui/board/scene.h"

#include <gridwright/queens.h>

#include <QCoreApplication>

namespace gridwright::ui {

/// How many of the listed placements use each square.
class HeatMap {
    Q_DECLARE_TR_FUNCTIONS(HeatMap)

public:
    HeatMap(BoardSize size, const queens::Placements& placements);

    /// Writes the count in each square that has room for it and is not `occupied`.
    void paint(const Canvas& canvas, const std::vector<Square>& occupied) const;
    void paintLegend(const Canvas& canvas, const QRectF& area) const;
    QString describe(Square square) const;

private:
    std::uint64_t uses(Square square) const;

    BoardSize size_;
    std::vector<std::uint64_t> usage_;
    std::uint64_t placements_;
    std::uint64_t least_;
    std::uint64_t most_;
};

} // namespace gridwright::ui
