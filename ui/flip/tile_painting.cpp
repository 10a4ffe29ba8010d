#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"
#include "ui/flip/flip_scene.h"

#include <cmath>
#include <numbers>

namespace gridwright::ui {

namespace {

constexpr double smallestSeamedCell = 6;
constexpr double smallestFineCell = 20;

QColor tileColor(const Canvas& canvas, bool black) {
    return black ? canvas.colors.blackTile : canvas.colors.whiteTile;
}

QColor seamColor(const Canvas& canvas, bool black, double win) {
    if (canvas.colors.monochrome)
        return tileColor(canvas, !black);
    const QColor face = tileColor(canvas, black);
    return blended(blended(face, 0x566076, black ? 0.8 : 0.42), face, 0.7 * phase(win, 0.3, 1));
}

/// A tile without the seams along its top and left.
QRectF faceOf(const BoardGeometry& geometry, Square cell) {
    const double seam = geometry.cell() < smallestSeamedCell ? 0 : geometry.hairline();
    return geometry.rect(cell).adjusted(cell.column > 0 ? seam : 0, cell.row > 0 ? seam : 0, 0, 0);
}

void paintWave(const Canvas& canvas, const flip::Picture& tiles, double win) {
    const double width = 0.5 * tiles.side() + 1;
    const double crest = win * (2 * tiles.side() - 2 + 2 * width) - width;
    for (int row = 0; row < tiles.side(); ++row) {
        for (int column = 0; column < tiles.side(); ++column) {
            const double light = eased(phase(std::abs(row + column - crest), width, 0));
            const bool black = tiles.isBlack({row, column});
            if (light > 0)
                canvas.painter.fillRect(
                    faceOf(canvas.geometry, {row, column}),
                    blended(tileColor(canvas, black), black ? 0xb07812 : 0xffdf8e, light));
        }
    }
}

} // namespace

void paintTiles(const Canvas& canvas, const flip::Picture& tiles, double win) {
    const BoardGeometry& geometry = canvas.geometry;
    std::vector<Square> black;
    for (int row = 0; row < tiles.side(); ++row)
        for (int column = 0; column < tiles.side(); ++column)
            if (tiles.isBlack({row, column}))
                black.push_back({row, column});
    canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    canvas.painter.fillRect(geometry.board(), tileColor(canvas, false));
    if (GlyphWriter::of(canvas.painter)) {
        // Whoever edits the file should find each tile as one thing.
        paintGridLines(canvas, seamColor(canvas, false, win));
        const QColor seam = geometry.cell() < smallestFineCell ? tileColor(canvas, true)
                                                               : seamColor(canvas, true, win);
        paintOn(canvas,
                {{roundedSquare(geometry.cell(), 0), tileColor(canvas, true),
                  QPen(seam, geometry.hairline() / 2), "tile"}},
                black);
    } else if (geometry.cell() >= smallestFineCell) {
        paintGridLines(canvas, seamColor(canvas, false, win));
        paintRects(canvas.painter, runsOf(geometry, black), seamColor(canvas, true, win));
        std::vector<QRectF> faces;
        faces.reserve(black.size());
        for (const Square cell : black)
            faces.push_back(faceOf(geometry, cell));
        paintRects(canvas.painter, faces, tileColor(canvas, true));
    } else {
        // Seams this close would turn black to grey, so only the white tiles have them.
        if (geometry.cell() >= smallestSeamedCell)
            paintGridLines(canvas, seamColor(canvas, false, win));
        paintRects(canvas.painter, runsOf(geometry, black), tileColor(canvas, true));
    }
    if (win > 0 && win < 1)
        paintWave(canvas, tiles, win);
}

double tileTurn(Square cell, flip::Move move, double turn) {
    const int down = cell.row - move.corner.row;
    const int across = cell.column - move.corner.column;
    if (down < 0 || across < 0 || down >= move.side || across >= move.side)
        return 0;
    const double delay = 0.45 * (down + across) / (2 * move.side - 1);
    return phase(turn, delay, delay + 0.55);
}

void paintTurning(const Canvas& canvas, const flip::Picture& tiles, flip::Move move, double turn) {
    QPainter& painter = canvas.painter;
    const bool detailed = canvas.geometry.cell() >= smallestFineCell && move.side <= 16;
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(canvas.geometry.rect(Region{move.corner, move.side}), QColor(0x7b8394));
    for (int row = move.corner.row; row < move.corner.row + move.side; ++row) {
        for (int column = move.corner.column; column < move.corner.column + move.side; ++column) {
            const double share = eased(tileTurn({row, column}, move, turn));
            const double angle = share * std::numbers::pi;
            const QRectF cell = faceOf(canvas.geometry, {row, column});
            QColor face = tileColor(canvas, tiles.isBlack({row, column}) != (share > 0.5));
            if (detailed)
                face = blended(face, Qt::gray, 0.25 * std::sin(angle));
            const double reach = cell.width() / 2 * std::cos(angle);
            const double middle = cell.center().x();
            const bool tilted = detailed && share > 0 && share < 1;
            if (detailed)
                painter.setRenderHint(QPainter::Antialiasing, tilted);
            if (!tilted) {
                painter.fillRect(QRectF(middle - std::abs(reach), cell.top(), 2 * std::abs(reach),
                                        cell.height()),
                                 face);
                continue;
            }
            const double recede = cell.height() * 0.14 * std::sin(angle);
            painter.setBrush(face);
            painter.drawConvexPolygon(QPolygonF({{middle - reach, cell.top()},
                                                 {middle + reach, cell.top() + recede},
                                                 {middle + reach, cell.bottom() - recede},
                                                 {middle - reach, cell.bottom()}}));
        }
    }
}

void paintInsets(const Canvas& canvas, const std::vector<Square>& cells, bool black) {
    const double cell = canvas.geometry.cell();
    const QColor color =
        canvas.colors.monochrome ? tileColor(canvas, black) : QColor(black ? 0x4a5670 : 0xc9d1e0);
    if (cell >= smallestFineCell)
        return paintOn(canvas, {{roundedSquare(0.5 * cell, 0.12 * cell), color}}, cells);
    const double margin = std::max(cell / 8, std::floor(0.26 * cell));
    std::vector<QRectF> insets;
    insets.reserve(cells.size());
    for (const Square square : cells)
        insets.push_back(
            faceOf(canvas.geometry, square).adjusted(margin, margin, -margin, -margin));
    paintRects(canvas.painter, insets, color);
}

void paintOddCorners(const Canvas& canvas, const std::vector<Square>& points) {
    const double cell = canvas.geometry.cell();
    const double radius = std::min({0.24 * cell, 2.5 + 0.1 * cell, 9.5});
    const QColor ruby(0xe5326e);
    std::vector<QPointF> centres;
    centres.reserve(points.size());
    for (const Square point : points)
        centres.push_back(canvas.geometry.gridPoint(point));
    if (canvas.colors.monochrome)
        return paintGlyph(canvas.painter,
                          {{disc(1.3 * radius), Qt::white}, {disc(radius), Qt::black}}, centres);
    if (cell >= smallestFineCell)
        return paintGlyph(canvas.painter,
                          {{disc(1.22 * radius), Qt::white},
                           {disc(radius), QColor(0xb3174d)},
                           {disc(0.84 * radius, QPointF(-0.09, -0.11) * radius), ruby},
                           {disc(0.27 * radius, QPointF(-0.33, -0.36) * radius), QColor(0xffc4d8)}},
                          centres);
    // At this size a square passes for a dot, and there may be thousands.
    const double side = std::max(1.0, std::round(1.4 * radius));
    std::vector<QRectF> dots;
    dots.reserve(points.size());
    for (const QPointF centre : centres)
        dots.emplace_back(centre - QPointF(side, side) / 2, QSizeF(side, side));
    paintRects(canvas.painter, dots, ruby);
}

} // namespace gridwright::ui
