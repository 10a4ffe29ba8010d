#include "ui/board/annotation.h"

#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"

#include <QCoreApplication>
#include <QtMath>

namespace gridwright::ui {

namespace {

bool passesThrough(Ray ray, Square square) {
    const int down = ray.to.row - ray.from.row;
    const int across = ray.to.column - ray.from.column;
    return (square.row - ray.from.row) * across == (square.column - ray.from.column) * down &&
           (square.row - ray.from.row) * (square.row - ray.to.row) <= 0 &&
           (square.column - ray.from.column) * (square.column - ray.to.column) <= 0;
}

bool encloses(Region region, Square square) {
    return BoardSize{region.side, region.side}.contains(
        {square.row - region.corner.row, square.column - region.corner.column});
}

void paintBand(const Canvas& canvas, Ray ray) {
    QPainter& painter = canvas.painter;
    const QLineF line(canvas.geometry.centre(ray.from), canvas.geometry.centre(ray.to));
    const double half = 0.45 * canvas.geometry.cell();
    painter.save();
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    painter.setPen(QPen(canvas.colors.mark, strokeWidth(canvas) / 2));
    painter.setBrush(canvas.colors.monochrome ? QBrush() : withAlpha(canvas.colors.mark, 0.17));
    painter.drawRoundedRect(QRectF(-half, -half, line.length() + 2 * half, 2 * half), half / 2,
                            half / 2);
    painter.restore();
}

/// It leaves the piece that it starts from clear, and ends in a bead.
void paintSight(const Canvas& canvas, Ray ray, double drawn) {
    QLineF line(canvas.geometry.centre(ray.from), canvas.geometry.centre(ray.to));
    if (ray.from == ray.to || drawn <= 0)
        return;
    line.setP1(line.pointAt(0.4 * canvas.geometry.cell() / line.length()));
    line.setP2(line.pointAt(drawn));
    const double width = std::max(1.0, 0.55 * strokeWidth(canvas));
    canvas.painter.setPen(QPen(canvas.colors.mark, width, Qt::SolidLine, Qt::RoundCap));
    canvas.painter.drawLine(line);
    canvas.painter.setBrush(canvas.colors.mark);
    canvas.painter.drawEllipse(line.p2(), 1.2 * width, 1.2 * width);
}

double pointRingRadius(const Canvas& canvas) {
    return std::clamp(0.29 * canvas.geometry.cell(), 4.0, 16.0);
}

/// Clear of what it names. Squares that share a corner never share a middle.
QPointF badgeCentre(const Canvas& canvas, const Scene& scene, Region place, double radius) {
    const QRectF rect = canvas.geometry.rect(place);
    if (place.side == 0)
        return rect.topLeft() +
               QPointF(place.corner.column == 0 ? 1 : -1, place.corner.row == 0 ? 1 : -1) * 0.7 *
                   (pointRingRadius(canvas) + radius);
    if (scene.hasPieces())
        return rect.topRight() + QPointF(-0.7, 0.7) * radius;
    return rect.center() + QPointF(0.3, 0.3) * (place.side > 1 ? canvas.geometry.cell() : 0);
}

/// A disc with a letter or a sign.
void paintBadge(const Canvas& canvas, const Scene& scene, Region place, const QString& text,
                const QColor& color) {
    QPainter& painter = canvas.painter;
    const double smallest =
        std::min(9.0, scene.hasPieces() ? std::max(5.0, 0.28 * canvas.geometry.cell())
                                        : canvas.geometry.board().width() / 24);
    const double radius = std::clamp(0.17 * canvas.geometry.cell(), smallest, 14.0);
    const QPointF centre = badgeCentre(canvas, scene, place, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(canvas.colors.background, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
    QFont font = painter.font();
    font.setPixelSize(qCeil(1.3 * radius));
    font.setBold(true);
    painter.setFont(font);
    paintCentred(painter, centre, text);
}

class AnnotatedScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::AnnotatedScene)

public:
    AnnotatedScene(ScenePtr base, Annotation annotation)
        : base_(std::move(base)), notes_(std::move(annotation)) {}

    const Scene& bare() const override { return base_->bare(); }
    BoardSize size() const override { return base_->size(); }
    int firstNumber() const override { return base_->firstNumber(); }
    QString explain(Square pointer) const override { return base_->explain(pointer); }
    bool hasLegend() const override { return base_->hasLegend(); }

    void paintLegend(const Canvas& canvas, const QRectF& area) const override {
        base_->paintLegend(canvas, area);
    }

    void paintGhost(const Canvas& canvas, Region region) const override {
        base_->paintGhost(canvas, region);
    }

    void paint(const Canvas& canvas) const override {
        // What the pointer would draw could be taken for a part of the argument.
        const bool isArgument = focus().has_value();
        base_->paint({canvas.painter, canvas.geometry, canvas.colors,
                      isArgument ? std::nullopt : canvas.pointer});
        canvas.painter.save();
        paintGrounds(canvas);
        paintSupposed(canvas);
        canvas.painter.setOpacity(phase(notes_.reveal, 0.7, 1));
        paintConclusion(canvas);
        canvas.painter.setOpacity(1);
        base_->paintClues(canvas);
        canvas.painter.setOpacity(phase(notes_.reveal, 0, 0.3));
        for (const Square point : notes_.grounds.points)
            paintRing(canvas, canvas.geometry.gridPoint(point), pointRingRadius(canvas));
        for (const Tag& tag : notes_.tags)
            paintBadge(canvas, bare(), tag.place, tag.letter, canvas.colors.mark);
        canvas.painter.restore();
    }

    std::optional<Square> focus() const override {
        const Grounds& grounds = notes_.grounds;
        if (!notes_.faults.empty())
            return notes_.faults.front().corner;
        if (notes_.step)
            return notes_.step->corner;
        for (const auto* squares : {&notes_.ruledOut, &grounds.squares, &grounds.points})
            if (!squares->empty())
                return squares->front();
        return grounds.lines.empty() ? std::nullopt : std::optional(grounds.lines.front().from);
    }

    QString describe(Square square) const override {
        const Grounds& grounds = notes_.grounds;
        const auto crosses = [square](Ray ray) { return passesThrough(ray, square); };
        const auto holds = [square](Region region) { return encloses(region, square); };
        const auto touches = [square](Square point) { return encloses({square, 2}, point); };
        QStringList facts{base_->describe(square)};
        if (std::ranges::any_of(notes_.faults, holds))
            facts << tr("at fault");
        if (notes_.step && holds(*notes_.step))
            facts << tr("the step that follows");
        if (std::ranges::count(notes_.ruledOut, square) > 0)
            facts << tr("ruled out");
        if (std::ranges::any_of(grounds.supposed, holds))
            facts << tr("supposed step");
        if (std::ranges::any_of(notes_.supposedMarks, holds))
            facts << tr("supposed mark");
        if (std::ranges::count(grounds.squares, square) > 0)
            facts << tr("ringed");
        if (std::ranges::any_of(grounds.points, touches))
            facts << tr("a corner is ringed");
        if (std::ranges::any_of(grounds.lines, crosses))
            facts << tr("on a highlighted line");
        if (std::ranges::any_of(grounds.sights, crosses))
            facts << tr("on a line of sight");
        return facts.join(tr(", "));
    }

private:
    void paintGrounds(const Canvas& canvas) const {
        const Grounds& grounds = notes_.grounds;
        const double cell = canvas.geometry.cell();
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        canvas.painter.setOpacity(phase(notes_.reveal, 0, 0.3));
        for (const Ray line : grounds.lines)
            paintBand(canvas, line);
        for (const Ray sight : grounds.sights)
            paintSight(canvas, sight, eased(phase(notes_.reveal, 0.3, 0.75)));
        for (const Square square : grounds.squares)
            paintRing(canvas, canvas.geometry.centre(square), 0.4 * cell);
    }

    void paintSupposed(const Canvas& canvas) const {
        Canvas amber = canvas;
        amber.colors.accent = canvas.colors.mark;
        const std::vector<Region>& supposed = notes_.grounds.supposed;
        for (std::size_t index = 0; index < supposed.size(); ++index) {
            const double start =
                0.1 + 0.4 * static_cast<double>(index) / static_cast<double>(supposed.size());
            canvas.painter.setOpacity(phase(notes_.reveal, start, start + 0.25));
            base_->paintGhost(amber, supposed[index]);
        }
        for (const Region mark : notes_.supposedMarks) {
            if (bare().hasPieces())
                paintOn(amber, crossGlyph(amber, Cross::Concluded), {&mark.corner, 1});
            else
                paintOutline(canvas, mark, canvas.colors.mark, Qt::DashLine);
        }
    }

    void paintConclusion(const Canvas& canvas) const {
        paintOn(canvas, crossGlyph(canvas, Cross::Concluded), notes_.ruledOut);
        if (notes_.step) {
            base_->paintGhost(canvas, *notes_.step);
            paintOutline(canvas, *notes_.step, canvas.colors.accent, Qt::DashLine);
        }
        for (const Region fault : notes_.faults)
            paintOutline(canvas, fault, canvas.colors.bad);
        for (const Region fault : notes_.faults)
            paintBadge(canvas, bare(), fault, QStringLiteral("!"), canvas.colors.bad);
    }

    ScenePtr base_;
    Annotation notes_;
};

} // namespace

ScenePtr annotated(ScenePtr base, Annotation annotation) {
    if (annotation == Annotation{.reveal = annotation.reveal})
        return base;
    return std::make_shared<AnnotatedScene>(std::move(base), std::move(annotation));
}

} // namespace gridwright::ui
