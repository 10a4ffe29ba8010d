#include "ui/queens/heat_map.h"

#include "ui/board/board_painting.h"
#include "ui/look/names.h"

namespace gridwright::ui {

namespace {

/// Steadily darker, so that it reads without colour vision and in print.
QColor heatColor(double share) {
    const QColor middle(0xf29a52);
    return share < 0.5 ? blended(0xfff8e8, middle, 2 * share)
                       : blended(middle, 0x8e1f45, 2 * share - 1);
}

/// In black and white, a bar that rises along the square's left side.
void paintHeat(const Canvas& canvas, const QRectF& cell, double share) {
    if (!canvas.colors.monochrome)
        return canvas.painter.fillRect(cell, heatColor(share));
    canvas.painter.fillRect(cell.adjusted(0, (1 - share) * cell.height(), -0.87 * cell.width(), 0),
                            Qt::black);
}

} // namespace

HeatMap::HeatMap(const queens::Puzzle& puzzle, const queens::Placements& placements)
    : size_(puzzle.size), ofClasses_(puzzle.unique), usage_(usageOf(puzzle, placements)),
      least_(std::ranges::min(usage_.uses)), most_(std::ranges::max(usage_.uses)) {}

std::uint64_t HeatMap::uses(Square square) const {
    return usage_.uses[square.row * size_.columns + square.column];
}

void HeatMap::paint(const Canvas& canvas, const std::vector<Square>& occupied) const {
    QPainter& painter = canvas.painter;
    constexpr double footHeight = 0.18;
    const double cell = canvas.geometry.cell();
    const std::optional<QFont> whole = fitted(painter.font(), {cell, cell}, grouped(most_));
    const std::optional<QFont> atFoot =
        fitted(painter.font(), {cell, footHeight * cell}, grouped(most_));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int row = 0; row < size_.rows; ++row) {
        for (int column = 0; column < size_.columns; ++column) {
            const Square square{row, column};
            const double share = most_ == least_ ? 1
                                                 : static_cast<double>(uses(square) - least_) /
                                                       static_cast<double>(most_ - least_);
            paintHeat(canvas, canvas.geometry.rect(square), share);
            const bool isOccupied = contains(occupied, square);
            if (const std::optional<QFont>& font = isOccupied ? atFoot : whole) {
                const QPointF down(0, isOccupied ? (1 - footHeight) * cell / 2 : 0);
                painter.setFont(*font);
                painter.setPen(share > 0.72 && !canvas.colors.monochrome ? Qt::white : Qt::black);
                paintCentred(painter, canvas.geometry.centre(square) + down, grouped(uses(square)));
            }
        }
    }
    painter.restore();
    paintGridLines(canvas, canvas.colors.monochrome ? Qt::black : QColor(0xd2a98a));
}

void HeatMap::paintLegend(const Canvas& canvas, const QRectF& area) const {
    QPainter& painter = canvas.painter;
    const double line = painter.fontMetrics().height();
    const double width = std::min(220.0, area.width() / 2);
    const QRectF bar(area.center().x() - width / 2, area.top(), width, line);
    constexpr int steps = 10;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int step = 0; step < steps; ++step)
        paintHeat(canvas, {bar.left() + step * width / steps, bar.top(), width / steps, line},
                  step / (steps - 1.0));
    painter.setPen(canvas.colors.text);
    painter.drawText(bar.translated(-width - 6, 0), Qt::AlignRight, grouped(least_));
    painter.drawText(bar.translated(width + 6, 0), Qt::AlignLeft, grouped(most_));
    painter.setPen(canvas.colors.quietText);
    const int plural = pluralOf(usage_.placements);
    const QString caption =
        ofClasses_ ? tr("Uses of each square in the %1 placement(s) of the listed classes", nullptr,
                        plural)
                   : tr("Uses of each square in the %1 listed placement(s)", nullptr, plural);
    painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom,
                     caption.arg(grouped(usage_.placements)));
}

QString HeatMap::describe(Square square) const {
    return tr("used in %1 of %2").arg(grouped(uses(square)), grouped(usage_.placements));
}

} // namespace gridwright::ui
