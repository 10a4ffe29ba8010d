#pragma once

#include "ui/board/glyph.h"

#include <QMap>

namespace gridwright::ui {

/// The text of a tikzpicture that a person can edit: its unit is a square, each kind of piece is a
/// macro, and options that recur are styles.
class TikzPicture {
public:
    /// How the page's units are mapped to squares.
    TikzPicture(const QRectF& firstSquare, int firstNumber);

    // All of these take the page's units.
    void addPath(const Layer& layer, double opacity);
    void addRects(std::span<const QRectF> rects, const QColor& color, double opacity);
    void addGlyph(const Glyph& glyph, std::span<const QPointF> centres, double opacity);
    /// `base` is the middle of the text's baseline.
    void addText(const QString& latex, QPointF base, double size, bool isBold, const QColor& color);

    QString text(QSizeF page) const;

private:
    /// A command, with a gap for its options.
    struct Command {
        QString before;
        QString options;
        QString after;
    };

    QString paintOption(const QString& key, const QColor& color, double opacity);
    /// Empty if the layer leaves no mark.
    QString optionsOf(const Layer& layer, double opacity);
    QString macroFor(const Glyph& glyph, QPointF place, double opacity);

    QTransform toSquares_;
    int firstNumber_;
    QStringList colors_;
    QMap<QString, QString> macros_; ///< Their bodies, by name.
    std::vector<Command> commands_;
};

/// In points, for a length in the page's units.
QString tikzLength(double units);

} // namespace gridwright::ui
