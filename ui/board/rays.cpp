
#include "ui/board/pieces.h"

#include <limits>

namespace gridwright::ui {

namespace {

/// On a larger board the threads would merge into a haze, and be slow to draw.
constexpr int longestThreadedSide = 20;
constexpr std::size_t mostSparklingPieces = 20;
/// In squares.
constexpr double starReach = 1.45;

/// How many squares a ray crosses before it leaves the board.
int distanceToEdge(Square from, Square direction, BoardSize size) {
    const auto room = [](int at, int step, int length) {
        return step == 0 ? std::numeric_limits<int>::max() : step < 0 ? at : length - 1 - at;
    };
    return std::min(room(from.row, direction.row, size.rows),
                    room(from.column, direction.column, size.columns));
}

/// The rays between two distances, as blades that are `width` wide at `root` and sharp at `tip`.
void paintBlades(const Canvas& canvas, Square piece, double root, double tip, double width) {
    const QPointF centre = canvas.geometry.centre(piece);
    const auto [near, far] = std::minmax(root, tip);
    for (const QLineF& ray : raysFrom(canvas.geometry, piece, std::max(0.0, near), far)) {
        const QLineF normal = ray.normalVector().unitVector();
        const auto flank = [&](QPointF point) {
            const QPointF gone = (point - centre) / canvas.geometry.cell();
            const double distance = std::max(std::abs(gone.x()), std::abs(gone.y()));
            return QPointF(normal.dx(), normal.dy()) * width / 2 * phase(distance, tip, root);
        };
        const QPointF first = flank(ray.p1());
        const QPointF last = flank(ray.p2());
        canvas.painter.drawConvexPolygon(
            QPolygonF({ray.p1() - first, ray.p1() + first, ray.p2() + last, ray.p2() - last}));
    }
}

} // namespace

QList<QLineF> raysFrom(const BoardGeometry& geometry, Square piece, double from, double to) {
    QList<QLineF> rays;
    const QPointF centre = geometry.centre(piece);
    for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) {
            const QPointF step = QPointF(across, down) * geometry.cell();
            const double end =
                std::min(to, distanceToEdge(piece, {down, across}, geometry.size()) + 0.49);
            if (!step.isNull() && from < end)
                rays << QLineF(centre + step * from, centre + step * end);
        }
    }
    return rays;
}

void paintSalute(const Canvas& canvas, const std::vector<Square>& pieces, double win,
                 const QColor& light, const QColor& ground) {
    QPainter& painter = canvas.painter;
    const double cell = canvas.geometry.cell();
    const int longest = std::max(canvas.geometry.size().rows, canvas.geometry.size().columns);
    if (!canvas.colors.rays)
        return;
    const double tail = 1 + 0.25 * longest;
    const auto reachOf = [&](std::size_t index) {
        const double start = 0.5 * static_cast<double>(index) / static_cast<double>(pieces.size());
        return phase(win, start, start + 0.5) * (longest + tail);
    };
    std::size_t fired = 0;
    while (fired < pieces.size() && reachOf(fired) > 0)
        ++fired;

    const bool threaded = longest <= longestThreadedSide && cell >= smallestShapedCell;
    painter.setRenderHint(QPainter::Antialiasing, threaded);
    painter.setPen(
        QPen(blended(ground, light, 0.45), std::max(1.0, cell / 60), Qt::SolidLine, Qt::FlatCap));
    for (std::size_t index = 0; threaded && index < fired; ++index)
        painter.drawLines(raysFrom(canvas.geometry, pieces[index], 0, reachOf(index)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(light);
    const double width = std::max(2.0, cell / 10);
    for (std::size_t index = 0; index < fired; ++index) {
        const double reach = reachOf(index);
        if (index % (1 + pieces.size() / mostSparklingPieces) == 0)
            paintBlades(canvas, pieces[index], reach, reach - tail, 0.8 * width);
        if (threaded)
            paintBlades(canvas, pieces[index], 0, std::min(reach, starReach), width);
    }
    paintOn(canvas,
            {{disc(0.46 * cell), blended(canvas.colors.pieceOutline, light, 0.2),
              QPen(light, std::max(1.0, cell / 32))}},
            std::span(pieces).first(fired));
}

} // namespace gridwright::ui
