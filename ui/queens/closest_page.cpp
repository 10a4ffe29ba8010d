#include "ui/queens/closest_page.h"

#include "formats/queens/queens_form.h"
#include "games/judgement.h"
#include "games/queens/queens_game.h"
#include "games/wording.h"
#include "ui/board/accessibility.h"
#include "ui/board/annotation.h"
#include "ui/lists/step_list.h"
#include "ui/queens/queens_scene.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr std::size_t mostMissesListed = 1000;
constexpr std::chrono::seconds longestClosestSearch{30};

/// A step for each placement, with the squares that it leaves ringed.
class MissesTimeline : public Timeline {
public:
    MissesTimeline(queens::Puzzle puzzle, std::vector<queens::Placement> placements)
        : puzzle_(std::move(puzzle)), placements_(std::move(placements)) {}

    int steps() const override { return static_cast<int>(placements_.size()); }
    int restingStep() const override { return std::min(1, steps()); }
    double pace() const override { return 2; }

    QString caption(int step) const override {
        if (step == 0)
            return ClosestPage::tr("The puzzle as it is given.");
        const std::vector<Square> left = queens::uncovered(puzzle_.size, placements_[step - 1]);
        if (left.empty())
            return ClosestPage::tr("Placement %1 of %2 covers the board").arg(step).arg(steps());
        return ClosestPage::tr("Placement %1 of %2 leaves %3")
            .arg(step)
            .arg(steps())
            .arg(Judgement::list(left, {puzzle_.size, 0, labels()}));
    }

    ScenePtr frame(double position) const override {
        const int step = static_cast<int>(std::ceil(position));
        if (step == 0)
            return std::make_shared<QueensScene>(puzzle_, puzzle_.pinned);
        const auto scene = std::make_shared<QueensScene>(puzzle_, placements_[step - 1]);
        scene->marksUncovered = true;
        constexpr std::size_t mostRings = 40;
        const std::vector<Square> left = queens::uncovered(puzzle_.size, scene->placed);
        return left.size() > mostRings ? scene : annotated(scene, {{.squares = left}});
    }

private:
    queens::Puzzle puzzle_;
    std::vector<queens::Placement> placements_;
};

QString rowFor(std::span<const Square> placement, const Notation& notation) {
    QStringList names;
    for (const Square queen : placement)
        names << notation.square(queen);
    return names.join("  ");
}

/// One fewer than the answer, or than a guess at it.
int queensToTry(const Workbench& bench, const queens::Puzzle& puzzle) {
    int queens = (std::min(puzzle.size.rows, puzzle.size.columns) + 1) / 2;
    if (const auto result = resultAs<QueensResult>(bench.result());
        result && result->queenCount() > 0)
        queens = result->queenCount() - 1;
    return std::max({1, queens, static_cast<int>(puzzle.pinned.size())});
}

} // namespace

ClosestPage::ClosestPage(Workbench& bench, queens::Puzzle puzzle)
    : SidePage(bench, tr("Try it with fewer")), puzzle_(std::move(puzzle)),
      list_(new StepList(tr("Closest placements"), bench.playback())) {
    QBoxLayout* row = rowIn(addGroup(column()));
    queens_ = addNumber(*row, tr("Queens"), queens::maxSide);
    queens_->setValue(queensToTry(bench, puzzle_));
    row->addStretch();
    headline_ = addHeading(column());
    headline_->setObjectName("closest");
    detail_ = addText(column());
    detail_->setObjectName("summary");
    column().addWidget(list_, 1);

    connect(queens_, &QSpinBox::valueChanged, this, &ClosestPage::search);
    QMetaObject::invokeMethod(this, &ClosestPage::search, Qt::QueuedConnection);
}

void ClosestPage::search() {
    showMisses({}, false);
    const Notation notation{puzzle_.size, 0, labels()};
    start(
        [this, puzzle = puzzle_, queens = queens_->value(), notation](const std::stop_token& stop) {
            const auto showCloser = [&](int uncovered, const queens::Placement& placement) {
                const Misses best{
                    {.uncovered = uncovered}, {placement}, {rowFor(placement, notation)}};
                tell(stop, [this, best] { showMisses(best, false); });
            };
            Misses misses;
            const auto keep = [&](std::span<const Square> placement) {
                if (misses.placements.size() < mostMissesListed) {
                    misses.placements.emplace_back(placement.begin(), placement.end());
                    misses.rows << rowFor(placement, notation);
                }
                return true;
            };
            const Control control{.stop = stop, .timeLimit = longestClosestSearch};
            misses.closest = findClosest(puzzle, queens, control, keep, showCloser);
            return misses;
        },
        [this](const Misses& misses) { showMisses(misses, true); });
}

void ClosestPage::showMisses(const Misses& misses, bool isFinal) {
    shown_ = misses;
    const Verdict verdict = describe(misses, isFinal);
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    if (isFinal)
        announce(*this, verdict.headline + '\n' + verdict.detail);
    present(std::make_shared<MissesTimeline>(puzzle_, misses.placements));
    list_->setSteps(misses.rows);
}

Verdict ClosestPage::describe(const Misses& misses, bool isFinal) const {
    const queens::Closest& closest = misses.closest;
    if (closest.outcome == Outcome::Impossible)
        return {tr("No placement"), tr("The constraints allow none of exactly %n queen(s).",
                                       nullptr, queens_->value())};
    if (!closest.uncovered)
        return isFinal ? Verdict{tr("No placement found"), tr("The search was stopped.")}
                       : Verdict{tr("Searching…"), tr("Esc stops.")};

    const bool covers = closest.uncovered == 0;
    const QString headline =
        covers ? tr("No square is left") : tr("%n square(s) left", nullptr, *closest.uncovered);
    if (!isFinal)
        return {headline, covers ? tr("Counting the ways. Esc stops.")
                                 : tr("The best so far. Still searching; Esc stops.")};
    const int plural = pluralOf(closest.total);
    QString detail =
        covers ? tr("These queens cover the board, in %1 way(s).", nullptr, plural)
               : tr("No placement comes closer. It can be done in %1 way(s).", nullptr, plural);
    if (closest.outcome == Outcome::Stopped)
        detail = covers
                     ? tr("These queens cover the board, in at least %1 way(s).", nullptr, plural)
                     : tr("The best found before the search stopped, in %1 way(s) so far. It is "
                          "not proved that none comes closer.",
                          nullptr, plural);
    QStringList sentences{detail.arg(grouped(closest.total))};
    if (puzzle_.unique)
        sentences << tr("The list has one of each symmetry class.");
    if (isCutShort(misses))
        sentences << tr("Only %Ln of them are listed.", nullptr,
                        static_cast<int>(misses.rows.size()));
    return {headline, sentences.join(u' ')};
}

bool ClosestPage::isCutShort(const Misses& misses) const {
    return misses.placements.size() <
           (puzzle_.unique ? misses.closest.classes : misses.closest.total);
}

Listing ClosestPage::listing() const {
    std::string text;
    for (const queens::Placement& placement : shown_.placements)
        formats::appendPlacement(text, placement);
    const bool isWhole =
        shown_.closest.outcome == Outcome::Proved && !isBusy() && !isCutShort(shown_);
    return {QString::fromStdString(text),
            tr("closest"),
            {tr("Placements"), "txt"},
            isWhole ? QString() : detail_->text()};
}

void ClosestPage::showFailure(const QString& cause) {
    detail_->setText(cause);
}

} // namespace gridwright::ui
