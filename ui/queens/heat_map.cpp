#include "ui/queens/heat_map.h"

#include "ui/board/board_painting.h"
#include "ui/look/english.h"

namespace gridwright::ui {

namespace {

/// Steadily darker, so that it reads without colour vision and in print.
QColor heatColor(double share) {
    const QColor middle(0xf29a52);
    return share < 0.5 ? blended(0xfff8e8, middle, 2 * share)
                       : blended(middle, 0x8e1f45, 2 * share - 1);
}

} // namespace

HeatMap::HeatMap(BoardSize size, const queens::Placements& placements)
    : size_(size), usage_(placements.usage()), placements_(placements.size()),
      least_(std::ranges::min(usage_)), most_(std::ranges::max(usage_)) {}

std::uint64_t HeatMap::uses(Square square) const {
    return usage_[square.row * size_.columns + square.column];
}

void HeatMap::paint(const Canvas& canvas, const std::vector<Square>& occupied) const {
    QPainter& painter = canvas.painter;
    const bool numbered =
        canvas.geometry.cell() > painter.fontMetrics().horizontalAdvance(grouped(most_)) + 4 &&
        usage_.size() <= 400;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int row = 0; row < size_.rows; ++row) {
        for (int column = 0; column < size_.columns; ++column) {
            const Square square{row, column};
            const double share = most_ == least_ ? 1
                                                 : static_cast<double>(uses(square) - least_) /
                                                       static_cast<double>(most_ - least_);
            painter.fillRect(canvas.geometry.rect(square), heatColor(share));
            if (numbered && std::ranges::count(occupied, square) == 0) {
                painter.setPen(share > 0.72 ? Qt::white : Qt::black);
                painter.drawText(canvas.geometry.rect(square), Qt::AlignCenter,
                                 grouped(uses(square)));
            }
        }
    }
    paintGridLines(canvas, QColor(0xd2a98a));
}

void HeatMap::paintLegend(const Canvas& canvas, const QRectF& area) const {
    QPainter& painter = canvas.painter;
    const double line = painter.fontMetrics().height();
    const double width = std::min(220.0, area.width() / 2);
    const QRectF bar(area.center().x() - width / 2, area.top(), width, line);
    QLinearGradient scale(bar.topLeft(), bar.topRight());
    for (const double share : {0.0, 0.5, 1.0})
        scale.setColorAt(share, heatColor(share));
    painter.fillRect(bar, scale);
    painter.setPen(canvas.colors.text);
    painter.drawText(bar.translated(-width - 6, 0), Qt::AlignRight, grouped(least_));
    painter.drawText(bar.translated(width + 6, 0), Qt::AlignLeft, grouped(most_));
    painter.setPen(canvas.colors.quietText);
    painter.drawText(
        area, Qt::AlignHCenter | Qt::AlignBottom,
        tr("Uses of each square in the %1 listed placement(s)", nullptr, pluralOf(placements_))
            .arg(grouped(placements_)));
}

QString HeatMap::describe(Square square) const {
    return tr("used in %1 of %2").arg(grouped(uses(square)), grouped(placements_));
}

} // namespace gridwright::ui
