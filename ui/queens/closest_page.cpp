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

QString rowFor(const queens::Placement& placement, const Notation& notation) {
    QStringList names;
    for (const Square queen : placement)
        names << notation.square(queen);
    return names.join("  ");
}

/// For a worker. `onCloser` gets each placement that beats all before it.
Result findMisses(const queens::Puzzle& puzzle, int queens, const std::stop_token& stop,
                  const std::function<void(const Result&)>& onCloser) {
    std::vector<Answer> listed;
    const queens::Closest closest = findClosest(
        puzzle, queens, {.stop = stop, .timeLimit = longestClosestSearch},
        [&](std::span<const Square> placement) {
            if (listed.size() < mostMissesListed)
                listed.push_back(regionsOf(queens::Placement(placement.begin(), placement.end())));
            return true;
        },
        [&](int uncovered, const queens::Placement& placement) {
            onCloser({Answers({regionsOf(placement)}, uncovered)});
        });
    const bool isOver = closest.outcome != Outcome::Stopped;
    const int cost = closest.uncovered.value_or(endlessCost);
    return {Answers(std::move(listed), cost),
            {isOver ? cost : 0, isOver, {closest.total, closest.classes}}};
}

} // namespace

ClosestPage::ClosestPage(Workbench& bench, queens::Puzzle puzzle)
    : SidePage(bench, tr("Try it with fewer")), puzzle_(std::move(puzzle)),
      list_(new StepList(tr("Closest placements"), bench.playback())) {
    QBoxLayout* row = rowIn(addGroup(column()));
    queens_ = addNumber(*row, tr("Queens"), queens::maxSide);
    queens_->setValue(
        std::max(bench.result()->answers.cost() - 1, static_cast<int>(puzzle_.pinned.size())));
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
    const int queens = queens_->value();
    start(
        [this, &results = bench().shelf().results, puzzle = puzzle_, queens,
         whole = bench().solver().key()](const std::stop_token& stop) {
            const QString key = whole + QStringLiteral(" closest %1").arg(queens);
            Result known = results.load(key, stop);
            const auto learn = [&](const Result& found) {
                results.learn(key, found);
                known = merged(known, found);
                tell(stop, [this, known] { showMisses(known, false); });
            };
            if (!known.proved.isOver)
                learn(findMisses(puzzle, queens, stop, learn));
            return known;
        },
        [this](const Result& misses) { showMisses(misses, true); });
}

void ClosestPage::showMisses(const Result& misses, bool isFinal) {
    shown_ = misses;
    const Verdict verdict = describe(isFinal);
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    if (isFinal)
        announce(*this, verdict.headline + '\n' + verdict.detail);
    const std::vector<Answer> answers = toSaved(misses, 0).answers;
    std::vector<queens::Placement> placements;
    std::ranges::transform(answers, std::back_inserter(placements), stepsAs<Square>);
    present(std::make_shared<MissesTimeline>(puzzle_, std::move(placements)));
    relabel();
    // What leaves nothing is an answer to the puzzle itself.
    if (misses.answers.cost() == 0)
        bench().solver().learn({Answers(answers)});
}

void ClosestPage::relabel() {
    QStringList rows;
    for (const Answer& answer : toSaved(shown_, 0).answers)
        rows << rowFor(stepsAs(answer), {puzzle_.size, 0, labels()});
    list_->setSteps(rows);
}

Verdict ClosestPage::describe(bool isFinal) const {
    const std::uint64_t total = std::max(shown_.proved.count.total, shown_.answers.size());
    if (shown_.proved.bound == endlessCost)
        return {tr("No placement"), tr("The constraints allow none of exactly %n queen(s).",
                                       nullptr, queens_->value())};
    if (shown_.answers.empty())
        return isFinal ? Verdict{tr("No placement found"), tr("The search was stopped.")}
                       : Verdict{tr("Searching…"), tr("Esc stops.")};

    const bool covers = shown_.answers.cost() == 0;
    const QString headline =
        covers ? tr("No square is left") : tr("%n square(s) left", nullptr, shown_.answers.cost());
    if (!isFinal)
        return {headline, covers ? tr("Counting the ways. Esc stops.")
                                 : tr("The best so far. Still searching; Esc stops.")};
    const int plural = pluralOf(total);
    QString detail =
        covers ? tr("These queens cover the board, in %1 way(s).", nullptr, plural)
               : tr("No placement comes closer. It can be done in %1 way(s).", nullptr, plural);
    if (!shown_.proved.isOver)
        detail = covers
                     ? tr("These queens cover the board, in at least %1 way(s).", nullptr, plural)
                     : tr("The best found before the search stopped, in %1 way(s) so far. It is "
                          "not proved that none comes closer.",
                          nullptr, plural);
    QStringList sentences{detail.arg(grouped(total))};
    if (puzzle_.unique)
        sentences << tr("The list has one of each symmetry class.");
    if (isCutShort())
        sentences << tr("Only %Ln of them are listed.", nullptr,
                        static_cast<int>(shown_.answers.size()));
    return {headline, sentences.join(u' ')};
}

bool ClosestPage::isCutShort() const {
    return shown_.answers.size() < listLength(puzzle_, shown_.proved.count);
}

Listing ClosestPage::listing() const {
    std::string text;
    for (AnswerIndex index = 0; index < shown_.answers.size(); ++index)
        formats::appendPlacement(text, stepsAs(shown_.answers.at(index)));
    const bool isWhole = shown_.proved.isOver && !isBusy() && !isCutShort();
    return {QString::fromStdString(text),
            tr("closest"),
            {tr("Placements"), "txt"},
            isWhole ? QString() : detail_->text()};
}

void ClosestPage::showFailure(const QString& cause) {
    detail_->setText(cause);
}

} // namespace gridwright::ui
