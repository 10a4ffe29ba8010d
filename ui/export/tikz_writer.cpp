#include "ui/export/booklet_files.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QSet>
#include <QTextStream>

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr double pointsPerUnit = 72.0 / unitsPerInch;

/// Never with an exponent, which TeX cannot read.
QString decimal(double number) {
    return QString::number(std::round(100 * number) / 100, 'f', QLocale::FloatingPointShortest);
}

QString tikzLength(double units) {
    return decimal(units * pointsPerUnit) + "bp";
}

QString tikzPoint(QPointF point) {
    return u'(' + decimal(point.x()) + u',' + decimal(point.y()) + u')';
}

QString tikzPath(const QPainterPath& path) {
    QString text;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isMoveTo()) {
            start = element;
            text += (index > 0 ? "\n  " : " ") + tikzPoint(start);
            continue;
        }
        if (element.isCurveTo()) {
            text += " .. controls " + tikzPoint(element) + " and " +
                    tikzPoint(path.elementAt(index + 1)) + " .. ";
            index += 2;
        } else {
            text += " -- ";
        }
        const QPointF end = path.elementAt(index);
        const bool isLast =
            index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        text += isLast && end == start ? QStringLiteral("cycle") : tikzPoint(end);
    }
    return text;
}

/// Knows all that scenes use: solid colours, opacity, dashes, paths and text.
class TikzEngine : public QPaintEngine {
public:
    explicit TikzEngine(QTextStream& out) : QPaintEngine(AllFeatures), out_(out) {}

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
        constexpr double latexPoints = 10;
        const QFont font = item.font();
        const QString ink = paintOption("text", state->pen().color());
        // LaTeX's letters have other widths, so only their middle can stay where it was.
        out_ << "\\node[" << ink
             << ",scale=" << decimal(font.pixelSize() * scale() * pointsPerUnit / latexPoints)
             << "] at " << tikzPoint(state->transform().map(start + QPointF(item.width() / 2, 0)))
             << " {" << (font.bold() ? "\\bfseries " : "") << *latex << "};\n";
    }

private:
    double scale() const { return std::sqrt(std::abs(state->transform().determinant())); }
    bool shows(const QColor& color) const { return color.alphaF() * state->opacity() >= 0.005; }

    /// Defines the colour, if this is its first use.
    QString paintOption(const QString& key, const QColor& color) {
        const QString hex = color.name().mid(1).toUpper();
        if (!colors_.contains(hex))
            out_ << "\\definecolor{c" << hex << "}{HTML}{" << hex << "}\n";
        colors_.insert(hex);
        const double opacity = color.alphaF() * state->opacity();
        return key + "=c" + hex +
               (opacity < 1 ? u',' + key + " opacity=" + decimal(opacity) : QString());
    }

    QStringList strokeOptions(const QPen& pen) {
        const double width =
            pen.isCosmetic() ? std::max(1.0, pen.widthF()) : pen.widthF() * scale();
        QStringList options{paintOption("draw", pen.color()), "line width=" + tikzLength(width)};
        if (pen.capStyle() != Qt::FlatCap)
            options << (pen.capStyle() == Qt::RoundCap ? "line cap=round" : "line cap=rect");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            options << (pen.joinStyle() == Qt::RoundJoin ? "line join=round" : "line join=bevel");
        QStringList dashes;
        for (const double length : pen.dashPattern())
            dashes << (dashes.size() % 2 == 0 ? "on " : "off ") + tikzLength(length * width);
        if (!dashes.empty())
            options << "dash pattern=" + dashes.join(u' ');
        return options;
    }

    void put(const QPainterPath& path, const QBrush& brush) {
        QStringList options;
        if (brush.style() != Qt::NoBrush && shows(brush.color())) {
            options << paintOption("fill", brush.color());
            if (path.fillRule() == Qt::OddEvenFill)
                options << "even odd rule";
        }
        if (const QPen pen = state->pen(); pen.style() != Qt::NoPen && shows(pen.color()))
            options << strokeOptions(pen);
        if (!options.empty() && !path.isEmpty())
            out_ << "\\path[" << options.join(u',') << ']' << tikzPath(state->transform().map(path))
                 << ";\n";
    }

    QTextStream& out_;
    QSet<QString> colors_;
};

class TikzDevice : public QPaintDevice {
public:
    TikzDevice(QTextStream& out, QSize size) : engine_(out), size_(size) {}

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
    QTextStream out(&device);
    out << QStringLiteral(
               R"(% Compile with pdflatex, or paste the tikzpicture into a document that loads tikz.
\documentclass{article}
\usepackage{tikz}
\paperwidth=%1 \paperheight=%2
\pdfpagewidth=\paperwidth \pdfpageheight=\paperheight
\hoffset=-1in \voffset=-1in
\begin{document}
\shipout\hbox{%
\begin{tikzpicture}[x=%3,y=-%3,every node/.style={anchor=base,inner sep=0pt,
  transform shape,font=\sffamily\fontsize{10}{12}\selectfont}]
\useasboundingbox (0,0) rectangle %4;
)")
               .arg(tikzLength(booklet.size.width()), tikzLength(booklet.size.height()),
                    tikzLength(1), tikzPoint({booklet.size.width(), booklet.size.height()}));
    TikzDevice picture(out, booklet.size.toSize());
    QPainter painter(&picture);
    booklet.paint({painter, 2, control.stop}, 0);
    painter.end();
    out << "\\end{tikzpicture}%\n}\n\\end{document}\n";
}

} // namespace gridwright::ui
