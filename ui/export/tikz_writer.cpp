#include "ui/export/booklet_files.h"
#include "ui/export/tikz_picture.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSet>

#include <cmath>

namespace gridwright::ui {

namespace {

/// Knows all that scenes use: solid colours, opacity, dashes, paths and text.
class TikzEngine : public QPaintEngine, public GlyphWriter {
public:
    explicit TikzEngine(TikzPicture& picture) : QPaintEngine(AllFeatures), picture_(picture) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    /// The state is read as each thing is drawn.
    void updateState(const QPaintEngineState& /*changed*/) override {}
    void drawPixmap(const QRectF& /*area*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*part*/) override {
        qWarning("A scene drew a bitmap, which TikZ cannot hold");
    }

    void drawPath(const QPainterPath& path) override { put(path, state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        path.setFillRule(mode == OddEvenMode ? Qt::OddEvenFill : Qt::WindingFill);
        if (mode != PolylineMode)
            path.closeSubpath();
        put(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const std::optional<QString> latex = latexFor(item.text());
        if (!latex) // It comes back as the outlines of its letters.
            return QPaintEngine::drawTextItem(start, item);
        QColor ink = state->pen().color();
        ink.setAlphaF(ink.alphaF() * static_cast<float>(state->opacity()));
        // LaTeX's letters have other widths, so only their middle can stay where it was.
        picture_.addText(*latex, state->transform().map(start + QPointF(item.width() / 2, 0)),
                         item.font().pixelSize(), item.font().bold(), ink);
    }

    void writeGlyph(const Glyph& glyph, std::span<const QPointF> centres) override {
        picture_.addGlyph(glyph, centres, painter()->opacity());
    }

    void writeRects(std::span<const QRectF> rects, const QColor& color) override {
        picture_.addRects(rects, color, painter()->opacity());
    }

private:
    void put(const QPainterPath& path, const QBrush& brush) {
        picture_.addPath({state->transform().map(path), brush, state->pen()}, state->opacity());
    }

    TikzPicture& picture_;
};

class TikzDevice : public QPaintDevice {
public:
    TikzDevice(TikzPicture& picture, QSize size) : engine_(picture), size_(size) {}

    QPaintEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth:
            return size_.width();
        case PdmHeight:
            return size_.height();
        case PdmDepth:
            return 32;
        case PdmDevicePixelRatio:
            return 1;
        case PdmDpiX:
        case PdmDpiY:
        case PdmPhysicalDpiX:
        case PdmPhysicalDpiY:
            return unitsPerInch;
        default:
            return QPaintDevice::metric(which);
        }
    }

private:
    mutable TikzEngine engine_;
    QSize size_;
};

} // namespace

void writeTikz(const Booklet& booklet, QIODevice& device, const ExportControl& control) {
    TikzPicture picture(booklet.firstSquare, booklet.firstNumber);
    TikzDevice page(picture, booklet.size.toSize());
    QPainter painter(&page);
    booklet.paint({painter, vectorSnap, control.stop}, 0);
    painter.end();
    device.write(
        QStringLiteral(
            R"(% Compile with pdflatex or lualatex, or paste the tikzpicture into a document that loads tikz.
\documentclass{article}
\usepackage[papersize={%1,%2},margin=0pt]{geometry}
\usepackage{tikz}
\pagestyle{empty}
\begin{document}
\noindent\smash{\raisebox{\dimexpr\topskip-\height}{%
%3}}
\end{document}
)")
            .arg(tikzLength(booklet.size.width()), tikzLength(booklet.size.height()),
                 picture.text(booklet.size))
            .toUtf8());
}

} // namespace gridwright::ui
