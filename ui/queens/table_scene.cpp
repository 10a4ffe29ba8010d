#include "ui/queens/table_scene.h"

#include "ui/board/board_painting.h"
#include "ui/board/glyph.h"

namespace gridwright::ui {

// Neighbouring numbers differ enough in hue for their bands to show.
QColor shadeOf(const TableEntry& entry, const QColor& background) {
    const QColor hue = QColor::fromHsv((180 + 43 * entry.lowerBound) % 360, 170, 230);
    return blended(background, hue, entry.isLeastProved() ? 0.3 : 0);
}

TableScene::TableScene(TableText text) : text_(std::move(text)) {
    for (int row = 0; row < text_.question().rows.largest; ++row) {
        for (int column = 0; column < text_.question().columns.largest; ++column) {
            const QString own = text_.cellText(boardAt(cells_.emplace_back(Square{row, column})));
            if (own.size() > widest_.size())
                widest_ = own;
        }
    }
}

BoardSize TableScene::size() const {
    return {text_.question().rows.largest, text_.question().columns.largest};
}

void TableScene::paint(const Canvas& canvas) const {
    const Colors& colors = canvas.colors;
    const double side = canvas.geometry.cell();
    const QFont usual = canvas.painter.font();
    canvas.painter.setFont(fitted(usual, {side, side}, widest_).value_or(usual));
    for (const Square cell : cells_) {
        const BoardSize board = boardAt(cell);
        const QRectF box = canvas.geometry.rect(cell);
        if (!colors.monochrome)
            paintRects(canvas.painter, {&box, 1}, shadeOf(text_.at(board), colors.background));
        if (text_.largerWithFewer(board))
            paintGlyph(canvas.painter,
                       {{roundedSquare(0.88 * side, side / 5), {}, QPen(colors.text, 1.5)}},
                       box.center());
        canvas.painter.setPen(colors.text);
        paintCentred(canvas.painter, box.center(), text_.cellText(board));
    }
    canvas.painter.setFont(usual);
    paintGridLines(canvas, colors.monochrome ? colors.frame : colors.background);
    paintFrame(canvas);
}

} // namespace gridwright::ui
