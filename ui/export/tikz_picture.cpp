#include "ui/export/tikz_picture.h"

#include "ui/export/booklet.h"

#include <QLocale>

#include <cmath>

namespace gridwright::ui {
namespace {

constexpr double pointsPerUnit = 72.0 / unitsPerInch;

/// Never with an exponent, which TeX cannot read.
QString decimal(double number, double parts = 1000) {
    return QString::number(std::round(parts * number) / parts + 0.0, 'f',
                           QLocale::FloatingPointShortest);
}

QString tikzPoint(QPointF point) {
    return u'(' + decimal(point.x()) + u',' + decimal(point.y()) + u')';
}

/// For a path of one stroke.
QString tikzStroke(const QPainterPath& path) {
    const QRectF box = path.controlPointRect();
    const auto isLike = [&](void (QPainterPath::*add)(const QRectF&)) {
        QPainterPath shape;
        (shape.*add)(box);
        const auto isNear = [&](int index) {
            return QLineF(shape.elementAt(index), path.elementAt(index)).length() < 1e-4;
        };
        bool isSame = shape.elementCount() == path.elementCount();
        for (int index = 0; isSame && index < path.elementCount(); ++index)
            isSame = isNear(index);
        return isSame;
    };
    if (isLike(&QPainterPath::addRect))
        return tikzPoint(box.topLeft()) + " rectangle " + tikzPoint(box.bottomRight());
    if (decimal(box.width()) == decimal(box.height()) && isLike(&QPainterPath::addEllipse))
        return tikzPoint(box.center()) + " circle (" + decimal(box.width() / 2) + u')';

    const QPointF start = path.elementAt(0);
    QString text = tikzPoint(start);
    for (int index = 1; index < path.elementCount(); ++index) {
        if (const QPainterPath::Element element = path.elementAt(index); element.isCurveTo()) {
            text += "..controls" + tikzPoint(element) + "and" +
                    tikzPoint(path.elementAt(index + 1)) + "..";
            index += 2;
        } else {
            text += "--";
        }
        const QPointF end = path.elementAt(index);
        text += index + 1 == path.elementCount() && end == start ? QStringLiteral("cycle")
                                                                 : tikzPoint(end);
    }
    return text;
}

QString tikzPath(const QPainterPath& path) {
    std::vector<QPainterPath> strokes;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        if (element.isMoveTo())
            strokes.emplace_back(element);
        else if (element.isLineTo())
            strokes.back().lineTo(element);
        else if (element.isCurveTo())
            strokes.back().cubicTo(element, path.elementAt(index + 1), path.elementAt(index + 2));
    }
    QStringList parts;
    for (const QPainterPath& stroke : strokes)
        parts << tikzStroke(stroke);
    return parts.join(u' ');
}

} // namespace

QString tikzLength(double units) {
    return decimal(units * pointsPerUnit, 100) + "bp";
}

TikzPicture::TikzPicture(const QRectF& firstSquare, int firstNumber) : firstNumber_(firstNumber) {
    toSquares_.translate(firstNumber, firstNumber)
        .scale(1 / firstSquare.width(), 1 / firstSquare.width())
        .translate(-firstSquare.x(), -firstSquare.y());
}

QString TikzPicture::paintOption(const QString& key, const QColor& color, double opacity) {
    const QString hex = color.name().mid(1).toUpper();
    if (!colors_.contains(hex))
        colors_ << hex;
    opacity *= color.alphaF();
    return key + "=c" + hex +
           (opacity < 1 ? u',' + key + " opacity=" + decimal(opacity, 100) : QString());
}

QString TikzPicture::optionsOf(const Layer& layer, double opacity) {
    const auto shows = [opacity](const QColor& color) { return color.alphaF() * opacity >= 0.005; };
    QStringList options;
    if (layer.fill.style() != Qt::NoBrush && shows(layer.fill.color())) {
        options << paintOption("fill", layer.fill.color(), opacity);
        if (layer.shape.fillRule() == Qt::OddEvenFill && layer.shape.toSubpathPolygons().size() > 1)
            options << "even odd rule";
    }
    const QPen& pen = layer.pen;
    if (pen.style() == Qt::NoPen || !shows(pen.color()))
        return options.join(u',');
    const double width = pen.isCosmetic() ? std::max(1.0, pen.widthF()) : pen.widthF();
    options << paintOption("draw", pen.color(), opacity) << "line width=" + tikzLength(width);
    if (pen.capStyle() != Qt::FlatCap)
        options << (pen.capStyle() == Qt::RoundCap ? "line cap=round" : "line cap=rect");
    if (pen.joinStyle() == Qt::RoundJoin)
        options << "line join=round";
    QStringList dashes;
    for (const double length : pen.dashPattern())
        dashes << (dashes.size() % 2 == 0 ? "on " : "off ") + tikzLength(length * width);
    if (!dashes.empty())
        options << "dash pattern=" + dashes.join(u' ');
    return options.join(u',');
}

void TikzPicture::addPath(const Layer& layer, double opacity) {
    if (const QString options = optionsOf(layer, opacity);
        !options.isEmpty() && !layer.shape.isEmpty())
        commands_.push_back(
            {"\\path", options, u' ' + tikzPath(toSquares_.map(layer.shape)) + u';'});
}

void TikzPicture::addRects(std::span<const QRectF> rects, const QColor& color, double opacity) {
    if (rects.size() == 1) {
        QPainterPath box;
        box.addRect(rects.front());
        return addPath({box, color}, opacity);
    }
    QMap<QString, QStringList> cornersBySize;
    for (const QRectF& rect : rects) {
        const QRectF box = toSquares_.mapRect(rect);
        cornersBySize[tikzPoint({box.width(), box.height()})]
            << decimal(box.y()) + u'/' + decimal(box.x());
    }
    for (const auto& [size, corners] : cornersBySize.asKeyValueRange())
        commands_.push_back({"\\foreach \\row/\\column in {" + corners.join(u',') + "} \\path",
                             paintOption("fill", color, opacity),
                             " (\\column,\\row) rectangle +" + size + u';'});
}

QString TikzPicture::macroFor(const Glyph& glyph, QPointF place, double opacity) {
    const QTransform inSquare = QTransform::fromScale(toSquares_.m11(), toSquares_.m11()) *
                                QTransform::fromTranslate(place.x(), place.y());
    QString body;
    QStringList shapes;
    for (const Layer& layer : glyph)
        shapes << tikzPath(inSquare.map(layer.shape));
    // The outline of a piece is drawn under it, along the same path.
    const auto shared =
        std::ranges::find_if(shapes, [&](const QString& shape) { return shapes.count(shape) > 1; });
    if (shared != shapes.end())
        body += "\n  \\def\\outline{" + *shared + "}";
    for (qsizetype index = 0; index < shapes.size(); ++index)
        if (const QString options = optionsOf(glyph[index], opacity); !options.isEmpty())
            body +=
                "\n  \\path[" + options + "] " +
                (shared != shapes.end() && shapes[index] == *shared ? "\\outline" : shapes[index]) +
                u';';

    // A macro's name has only letters.
    const QString kind = glyph.front().name.isEmpty() ? QStringLiteral("sign") : glyph.front().name;
    QString name = kind;
    for (int other = 1; macros_.value(name, body) != body; ++other)
        name = kind + QString(other / 26 + 1, QChar(u'A' + other % 26));
    macros_[name] = body;
    return name;
}

void TikzPicture::addGlyph(const Glyph& glyph, std::span<const QPointF> centres, double opacity) {
    constexpr std::size_t callsInLine = 8;
    if (glyph.empty())
        return;
    const QPointF first = toSquares_.map(centres.front());
    const QPointF place =
        first - QPointF(std::floor(first.x() + 0.001), std::floor(first.y() + 0.001));
    const QString name = macroFor(glyph, place, opacity);
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const QPointF square = toSquares_.map(centres[index]) - place;
        if (index % callsInLine == 0)
            commands_.emplace_back();
        commands_.back().before +=
            QStringLiteral("\\%1{%2}{%3} ").arg(name, decimal(square.y()), decimal(square.x()));
    }
}

void TikzPicture::addText(const QString& latex, QPointF base, double size, bool isBold,
                          const QColor& color) {
    constexpr double latexPoints = 10;
    commands_.push_back({"\\node",
                         paintOption("text", color, 1) +
                             ",scale=" + decimal(size * pointsPerUnit / latexPoints, 100),
                         " at " + tikzPoint(toSquares_.map(base)) + " {" +
                             (isBold ? "\\bfseries " : "") + latex + "};"});
}

QString TikzPicture::text(QSizeF page) const {
    const QString square = tikzLength(1 / toSquares_.m11());
    QString text =
        QStringLiteral(
            R"(\begin{tikzpicture}[x=%1,y=-%1,every node/.style={anchor=base,inner sep=0pt,
  transform shape,font=\sffamily\fontsize{10}{12}\selectfont}]
)")
            .arg(square);
    for (const QString& hex : colors_)
        text += QStringLiteral("\\definecolor{c%1}{HTML}{%1}\n").arg(hex);

    QHash<QString, int> uses;
    QHash<QString, QString> styles;
    for (const Command& command : commands_) {
        if (!command.options.contains(u',') || ++uses[command.options] != 3)
            continue;
        const QString name = "s" + QString::number(styles.size() + 1);
        styles[command.options] = name;
        text += "\\tikzset{" + name + "/.style={" + command.options + "}}\n";
    }
    for (const auto& [name, body] : macros_.asKeyValueRange())
        text +=
            "\\def\\" + name + "#1#2{\\begin{scope}[shift={(#2,#1)}]" + body + "\\end{scope}}\n";

    const QRectF whole = toSquares_.mapRect(QRectF({}, page));
    text += QStringLiteral("% The unit is a square. A piece takes its row and its column, from %1 "
                           "at the top left.\n")
                .arg(firstNumber_);
    text += "\\useasboundingbox " + tikzPoint(whole.topLeft()) + " rectangle " +
            tikzPoint(whole.bottomRight()) + ";\n";
    for (const auto& [before, options, after] : commands_)
        text +=
            (before +
             (options.isEmpty() ? QString() : u'[' + styles.value(options, options) + u']') + after)
                .trimmed() +
            u'\n';
    return text + "\\end{tikzpicture}";
}

} // namespace gridwright::ui
