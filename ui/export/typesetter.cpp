#include "ui/export/typesetter.h"

#include "formats/file_name.h"
#include "ui/board/board_painting.h"

#include <QCoreApplication>
#include <QTextLayout>

namespace gridwright::ui {

class FigureWords {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FigureWords)
};

namespace {
/// Rings and dots on the edge of a board reach this far past it.
constexpr double overhang = 13;
constexpr double textPadding = 4;
} // namespace

QString drawable(const QString& text) {
    QString shown = formats::printable(text);
    for (QChar& unit : shown)
        if (unit.unicode() >= 0xfffe) // XML has no way to write these.
            unit = QChar::ReplacementCharacter;
    return shown;
}

QFont Typesetter::font(QFont::Weight weight) const {
    QFont chosen(QStringLiteral("sans-serif")); // Qt's default is an alias that others lack.
    chosen.setPixelSize(textSize_);
    chosen.setWeight(weight);
    chosen.setHintingPreference(QFont::PreferNoHinting);
    chosen.setStyleStrategy(QFont::NoSubpixelAntialias);
    return chosen;
}

Colors Typesetter::colors() const {
    Colors chosen = style_.monochrome ? Colors::print() : Colors::light();
    chosen.rays = chosen.rays && style_.rays;
    return chosen;
}

QStringList Typesetter::linesOf(const QString& text, double width, QFont::Weight weight) const {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& paragraph : text.split(u'\n', Qt::SkipEmptyParts)) {
        QTextLayout layout(drawable(paragraph), font(weight));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width - 2 * textPadding);
            lines << layout.text().mid(line.textStart(), line.textLength()).trimmed();
        }
        layout.endLayout();
    }
    return lines;
}

void Typesetter::paintLine(QPainter& painter, const QString& line, QPointF top,
                           QFont::Weight weight) const {
    const QFont chosen = font(weight);
    painter.setFont(chosen);
    painter.setPen(colors().text);
    painter.drawText(top + QPointF(-QFontMetricsF(chosen).horizontalAdvance(line) / 2, textSize_),
                     line);
}

void Typesetter::paintBlank(QPainter& painter, const QString& label, QPointF corner,
                            double length) const {
    const double width = widthOf(label);
    paintLine(painter, label, corner + QPointF(width / 2, 0), QFont::Normal);
    painter.setPen(QPen(colors().text, 0.7));
    painter.drawLine(QLineF(width + 2 * textPadding, 0, length, 0)
                         .translated(corner + QPointF(0, lineHeight())));
}

void Typesetter::paintRow(QPainter& painter, const QStringList& cells, const QList<double>& widths,
                          QPointF corner, double height) const {
    for (qsizetype index = 0; index < cells.size(); corner.rx() += widths[index++]) {
        const double middle = index == 0 ? textPadding + widthOf(cells[0]) / 2 : widths[index] / 2;
        paintLine(painter, drawable(cells[index]),
                  corner + QPointF(middle, (height - lineHeight()) / 2), QFont::Normal);
        painter.setPen(QPen(colors().text, 0.3));
        painter.drawRect(QRectF(corner, QSizeF(widths[index], height)));
    }
}

QMarginsF Typesetter::marginsOf(const Scene& scene) const {
    if (!style_.labels)
        return {overhang, overhang, overhang, overhang};
    const QMarginsF margins = boardMargins(scene, QFontMetricsF(font()));
    return {std::round(margins.left() - textPadding), std::max(overhang, std::round(margins.top())),
            overhang, std::round(margins.bottom())};
}

double Typesetter::indentOf(const Scene& scene) const {
    return marginsOf(scene).left() - overhang;
}

QStringList Typesetter::wordsOf(const Figure& figure, const QString& text, double width,
                                QFont::Weight weight) const {
    return style_.captions ? linesOf(text, width - indentOf(*figure.scene), weight) : QStringList();
}

double Typesetter::widthOf(const Figure& figure, double cell) const {
    const QMarginsF margins = marginsOf(*figure.scene);
    return (figure.target ? 2 : 1) *
           (margins.left() + cell * figure.scene->size().columns + margins.right());
}

double Typesetter::heightOf(const Figure& figure, FigureSlot slot) const {
    const qsizetype below = wordsOf(figure, figure.caption, slot.width, QFont::Normal).size() +
                            (figure.target && style_.captions ? 1 : 0);
    return boardOf(figure, slot).bottom() + marginsOf(*figure.scene).bottom() +
           lineHeight() * static_cast<double>(below) + (below > 0 ? textPadding : 0);
}

QRectF Typesetter::boardOf(const Figure& figure, FigureSlot slot) const {
    const QMarginsF margins = marginsOf(*figure.scene);
    const auto above =
        static_cast<double>(wordsOf(figure, figure.heading, slot.width, QFont::Bold).size());
    const auto [rows, columns] = figure.scene->size();
    return {(slot.width - widthOf(figure, slot.cell)) / 2 + margins.left(),
            lineHeight() * above + (above > 0 ? textPadding : 0) + margins.top(),
            slot.cell * columns, slot.cell * rows};
}

void Typesetter::paintBoard(const Surface& surface, const Scene& scene, const QRectF& board,
                            double width) const {
    QPainter& painter = surface.painter;
    painter.save();
    painter.setFont(font());
    const Canvas canvas{painter, {scene.size(), board, surface.snap}, colors()};
    // A legend may be wider than its board.
    const double spare = std::max(0.0, (width - board.width()) / 2);
    if (style_.labels)
        paintLabelledBoard(canvas, scene,
                           board.adjusted(-spare, 0, spare, 0) +
                               boardMargins(scene, QFontMetricsF(painter.font())));
    else
        scene.paint(canvas);
    painter.restore();
}

void Typesetter::paint(const Surface& surface, const Figure& figure, QPointF corner,
                       FigureSlot slot) const {
    const Scene& scene = *figure.scene;
    const QMarginsF margins = marginsOf(scene);
    QPointF next = corner + QPointF((slot.width + indentOf(scene)) / 2, 0);
    const auto paintWords = [&](const QString& text, QFont::Weight weight) {
        for (const QString& line : wordsOf(figure, text, slot.width, weight)) {
            paintLine(surface.painter, line, next, weight);
            next.ry() += lineHeight();
        }
    };
    if (style_.captions && !figure.heading.isEmpty())
        next.ry() += textPadding;
    paintWords(figure.heading, QFont::Bold);

    QRectF board = boardOf(figure, slot).translated(corner);
    paintBoard(surface, scene, board, slot.width);
    next.setY(board.bottom() + margins.bottom());
    if (figure.target) {
        board.translate(widthOf(figure, slot.cell) / 2, 0);
        paintBoard(surface, *figure.target, board, slot.width);
        if (style_.captions) {
            paintLine(surface.painter,
                      figure.targetName.isEmpty() ? FigureWords::tr("Target") : figure.targetName,
                      {board.center().x(), next.y() - textPadding}, QFont::Normal);
            next.ry() += lineHeight();
        }
    }
    paintWords(figure.caption, QFont::Normal);
}

} // namespace gridwright::ui
