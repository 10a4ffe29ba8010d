#include "ui/proof/proof_scene.h"

#include "ui/board/annotation.h"
#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"

#include <QtMath>

#include <map>

namespace gridwright::ui {

namespace {

/// Points out the one item or choice that a page without a sum speaks of.
Annotation pointersOf(const proofs::Problem& problem, const proofs::Page& page) {
    using Reason = proofs::Page::Reason;
    Annotation notes;
    if (page.choice != proofs::noChoice) {
        const auto [square, side] = problem.choices[page.choice];
        if (page.reason == Reason::Clash)
            notes.faults = {{square}};
        else
            notes.step = Region{square, std::max(side, 1)};
    }
    if (page.reason != Reason::Forced && page.reason != Reason::Spent &&
        page.reason != Reason::Stranded)
        return notes;
    const Square item = problem.items[page.item];
    const auto [rows, columns] = problem.claim.givens.size;
    if (item.column == proofs::wholeLine)
        notes.grounds.lines = {{{item.row, 0}, {item.row, columns - 1}}};
    else if (item.row == proofs::wholeLine)
        notes.grounds.lines = {{{0, item.column}, {rows - 1, item.column}}};
    else
        (problem.toggles ? notes.grounds.points : notes.grounds.squares) = {item};
    return notes;
}

class ProofScene : public Scene {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::ProofScene)

public:
    ProofScene(ShownProofPtr proof, int page, double reveal)
        : proof_(std::move(proof)), problem_(proof_->walkthrough.problem),
          page_(proof_->walkthrough.pages[page]),
          base_(annotated(proof_->backdrop(proof_->state, problem_, page_),
                          pointersOf(problem_, page_))),
          reveal_(reveal) {}

    const Scene& bare() const override { return base_->bare(); }
    BoardSize size() const override { return base_->size(); }
    int firstNumber() const override { return base_->firstNumber(); }

    int charactersInCell() const override {
        return proof_->walkthrough.pages[1].isOnMethod() ? 5 : 0;
    }

    std::optional<Square> focus() const override {
        if (page_.supposed == proofs::noChoice)
            return base_->focus();
        return problem_.choices[page_.supposed].square;
    }

    void paint(const Canvas& canvas) const override {
        base_->paint({canvas.painter, canvas.geometry, canvas.colors});
        canvas.painter.save();
        paintRuledOut(canvas);
        if (page_.supposed != proofs::noChoice && !problem_.toggles)
            paintOutline(canvas, regionOf(page_.supposed), canvas.colors.mark);
        if (page_.hasSum())
            paintSum(canvas);
        canvas.painter.restore();
    }

    QString explain(Square pointer) const override {
        return page_.hasSum() ? proof_->wording()->explain(page_, pointer) : QString();
    }

    QString describe(Square square) const override {
        const Region corners{square, problem_.toggles ? 2 : 1};
        QStringList facts{base_->describe(square)};
        if (std::ranges::count(crossedOut(), square) > 0)
            facts << tr("ruled out");
        for (int corner = 0; page_.hasSum() && corner < corners.side * corners.side; ++corner) {
            const std::array names{tr("number %1 at top left"), tr("number %1 at top right"),
                                   tr("number %1 at bottom left"), tr("number %1 at bottom right")};
            if (const proofs::Weight* weight =
                    weightAt({square.row + corner / 2, square.column + corner % 2}))
                facts << (problem_.toggles ? names[corner] : tr("number %1")).arg(weight->value);
        }
        facts << explain(square);
        facts.removeAll(QString());
        return facts.join(tr(", "));
    }

private:
    Region regionOf(proofs::Choice choice) const {
        return {problem_.choices[choice].square, std::max(problem_.choices[choice].side, 1)};
    }

    const proofs::Weight* weightAt(Square place) const {
        const auto found = std::ranges::find(page_.weights, place, [this](proofs::Weight weight) {
            return problem_.items[weight.item];
        });
        return found == page_.weights.end() ? nullptr : &*found;
    }

    /// The squares that the argument has closed, and the board does not show as closed by itself.
    std::vector<Square> crossedOut() const {
        std::vector<Square> squares;
        if (problem_.toggles)
            return squares;
        for (proofs::Choice choice = 0; choice < std::ssize(problem_.choices); ++choice) {
            const Square square = problem_.choices[choice].square;
            const auto hides = [&](proofs::Choice piece) {
                return piece == choice ||
                       (!problem_.claim.givens.independent && problem_.exclusive &&
                        proofs::shareLine(square, regionOf(piece).corner));
            };
            if (!page_.state.isOpen(choice) && std::ranges::none_of(page_.state.made, hides) &&
                !std::ranges::binary_search(problem_.claim.givens.forbidden, square))
                squares.push_back(square);
        }
        return squares;
    }

    void paintRuledOut(const Canvas& canvas) const {
        if (problem_.toggles) {
            for (const proofs::Choice move : page_.refuted)
                paintOutline(canvas, regionOf(move), canvas.colors.bad, Qt::DotLine);
            return;
        }
        // A square that is ruled out may still have a number, so its cross reaches out from under
        // that.
        const double cell = canvas.geometry.cell();
        const Glyph boxed = crossGlyph(canvas, Cross::Concluded);
        Glyph wide = scaled({boxed.back()}, 2.4);
        wide.front().pen.setWidthF(std::max(1.2, cell / 22));
        const bool sharesCell = !problem_.exclusive || problem_.claim.givens.independent;
        paintOn(canvas, sharesCell ? wide : boxed, crossedOut());
    }

    QPointF centreOf(const Canvas& canvas, proofs::Item item) const {
        const Square place = problem_.items[item];
        return problem_.toggles ? canvas.geometry.gridPoint(place) : canvas.geometry.centre(place);
    }

    void paintSum(const Canvas& canvas) const {
        const std::optional<proofs::Choice> pointed =
            canvas.pointer ? proof_->wording()->pointedAt(page_, *canvas.pointer) : std::nullopt;
        std::vector<proofs::Item> collected;
        if (pointed) {
            base_->paintGhost(canvas, regionOf(*pointed));
            collected.assign(problem_.serves[*pointed].begin(), problem_.serves[*pointed].end());
        }
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        canvas.painter.setOpacity(reveal_);
        for (const proofs::Weight weight : page_.weights)
            if (weight.leader != proofs::noChoice && isPointedAt(canvas, weight.item))
                paintTail(canvas, weight);
        for (const proofs::Weight weight : page_.weights)
            paintWeight(canvas, weight, contains(collected, weight.item));
        paintCollected(canvas);
    }

    /// What the best open choice on each square would collect. The best of all are bold.
    void paintCollected(const Canvas& canvas) const {
        std::map<Square, int> best;
        for (const proofs::Choice choice : page_.state.open) {
            int& most = best[problem_.choices[choice].square];
            most = std::max(most, page_.weighing->collected[choice]);
        }
        const int top = page_.weighing->best.empty() ? 0 : page_.weighing->best.front();
        const double cell = canvas.geometry.cell();
        QFont type = canvas.painter.font();
        type.setPixelSize(qCeil(std::min(0.4 * cell, 24.0)));
        // Weights on grid points leave the middle free, but there the ground may be black or white.
        const QRectF place =
            problem_.toggles ? QRectF(0.25, 0.29, 0.5, 0.42) : QRectF(0.6, 0.67, 0.4, 0.32);
        type.setBold(true);
        std::optional<QFont> font =
            fitted(type, place.size() * cell, QString::number(std::max(top, 10)));
        if (!font)
            return;
        for (const auto& [square, sum] : best) {
            if (problem_.toggles && sum == 0)
                continue;
            const QRectF box(canvas.geometry.gridPoint(square) + place.topLeft() * cell,
                             place.size() * cell);
            if (problem_.toggles)
                paintRects(canvas.painter, {&box, 1}, canvas.colors.background);
            font->setBold(sum == top);
            canvas.painter.setFont(*font);
            canvas.painter.setPen(sum == top ? canvas.colors.accent : canvas.colors.text);
            paintCentred(canvas.painter, box.center(), QString::number(sum));
        }
    }

    /// Whether the grid point is a corner of the cell under the pointer.
    bool isPointedAt(const Canvas& canvas, proofs::Item item) const {
        const Square point = problem_.items[item];
        return canvas.pointer && BoardSize{2, 2}.contains({point.row - canvas.pointer->row,
                                                           point.column - canvas.pointer->column});
    }

    /// Along the diagonal of the weight's leader.
    void paintTail(const Canvas& canvas, proofs::Weight weight) const {
        const QPointF from = centreOf(canvas, weight.item);
        const QPointF middle = canvas.geometry.rect(regionOf(weight.leader)).center();
        for (const QPen& pen : edgedPens(canvas, canvas.colors.accent, Qt::DashLine)) {
            canvas.painter.setPen(pen);
            canvas.painter.drawLine(from, 2 * middle - from);
        }
    }

    /// One that is collected is filled in, so that it differs by more than its colour.
    void paintWeight(const Canvas& canvas, proofs::Weight weight, bool isCollected) const {
        QPainter& painter = canvas.painter;
        const Colors& colors = canvas.colors;
        const double cell = canvas.geometry.cell();
        const double radius =
            problem_.toggles ? std::clamp(0.3 * cell, 5.0, 14.0) : std::min(0.25 * cell, 22.0);
        const QPointF centre = centreOf(canvas, weight.item);
        const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        const bool isBoxed = weight.leader != proofs::noChoice;
        painter.setPen(QPen(isCollected ? colors.background
                            : isBoxed   ? colors.quietText
                                        : colors.mark,
                            std::max(1.0, radius / 8)));
        painter.setBrush(isCollected ? colors.accent : colors.background);
        isBoxed ? painter.drawRect(box.adjusted(1, 1, -1, -1)) : painter.drawEllipse(box);

        const QString text = QString::number(weight.value);
        QFont font = painter.font();
        font.setPixelSize(qCeil(radius * std::min(1.25, 2.2 / static_cast<double>(text.size()))));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(isCollected ? colors.background : colors.text);
        paintCentred(painter, centre, text);
    }

    ShownProofPtr proof_;
    const proofs::Problem& problem_;
    const proofs::Page& page_;
    ScenePtr base_;
    double reveal_;
};

} // namespace

std::unique_ptr<proofs::Wording> ShownProof::wording() const {
    return any::describeProof(walkthrough, state, labels());
}

ScenePtr proofScene(const ShownProofPtr& proof, int page, double reveal) {
    return std::make_shared<ProofScene>(proof, page, reveal);
}

} // namespace gridwright::ui
