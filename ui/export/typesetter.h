#pragma once

#include "ui/board/scene.h"
#include "ui/export/booklet.h"

namespace gridwright::ui {

/// A board with the words that go with it.
struct Figure {
    ScenePtr scene;
    QString caption{};
    QString heading{};
    ScenePtr target{};    ///< Of the same size, and drawn beside it.
    QString targetName{}; ///< Written under it, if it is something else than a target.
};

struct FigureStyle {
    bool monochrome = false;
    bool labels = true;
    bool captions = true; ///< Headings too.
    bool rays = true;     ///< Those of the pieces on a solved board.

    bool operator==(const FigureStyle&) const = default;
};

/// The room that one figure is given.
struct FigureSlot {
    double width = 0;
    double cell = 0;
};

/// In which what the scene writes can be read on paper.
inline double leastCellFor(const Scene& scene) {
    return 5.5 * scene.charactersInCell();
}

/// With nothing in it that a file format could choke on.
QString drawable(const QString& text);

/// Measures and draws figures and centred text, alike on every device.
class Typesetter {
public:
    Typesetter(FigureStyle style, int textSize) : style_(style), textSize_(textSize) {}

    double lineHeight() const { return std::round(1.3 * textSize_); }
    QStringList linesOf(const QString& text, double width, QFont::Weight weight) const;
    double widthOf(const QString& line) const {
        return QFontMetricsF(font()).horizontalAdvance(line);
    }
    /// `top` is the middle of the line's top edge.
    void paintLine(QPainter& painter, const QString& line, QPointF top, QFont::Weight weight) const;
    /// The label, and then a line to write on.
    void paintBlank(QPainter& painter, const QString& label, QPointF corner, double length) const;
    /// Of a table, with each cell in a frame. The first is set to the left.
    void paintRow(QPainter& painter, const QStringList& cells, const QList<double>& widths,
                  QPointF corner, double height) const;

    /// Of the boards and their labels.
    double widthOf(const Figure& figure, double cell) const;
    double heightOf(const Figure& figure, FigureSlot slot) const;
    /// From the figure's corner.
    QRectF boardOf(const Figure& figure, FigureSlot slot) const;
    void paint(const Surface& surface, const Figure& figure, QPointF corner, FigureSlot slot) const;

private:
    QFont font(QFont::Weight weight = QFont::Normal) const;
    Colors colors() const;
    QMarginsF marginsOf(const Scene& scene) const;
    /// How much more room the labels take on the left than on the right.
    double indentOf(const Scene& scene) const;
    QStringList wordsOf(const Figure& figure, const QString& text, double width,
                        QFont::Weight weight) const;
    void paintBoard(const Surface& surface, const Scene& scene, const QRectF& board,
                    double width) const;

    FigureStyle style_;
    int textSize_;
};

} // namespace gridwright::ui
