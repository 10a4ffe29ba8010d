#include "ui/side/maker_page.h"

#include "formats/challenge.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/verdict_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace gridwright::ui {

namespace {
constexpr std::chrono::seconds makerLimit{10};
}

MakerPage::MakerPage(Workbench& bench)
    : SidePage(bench, tr("Make a puzzle")), verdict_(new VerdictText("grade", "gradeDetail")) {
    column().addWidget(verdict_);
    QBoxLayout* choice = rowIn(addGroup(column()));
    rivals_ = addToggles(*choice, {{tr("The first")}, {tr("The second")}});
    choice->addStretch();
    connect(rivals_, &QButtonGroup::idClicked, this, &MakerPage::changed);
    choice->parentWidget()->hide();
    connect(this, &MakerPage::changed, choice, [this, choice] {
        choice->parentWidget()->setVisible(grade_.solutions == Grade::Solutions::Several);
    });
    column().addStretch();
    addText(column(), QPalette::PlaceholderText)->setText(bench.info().onMaking);
    QBoxLayout* row = rowIn(addGroup(column()));
    levels_ =
        addToggles(*row, {{nameOf(Level::Easy)}, {nameOf(Level::Medium)}, {nameOf(Level::Hard)}});
    levels_->button(static_cast<int>(Level::Medium))->setChecked(true);
    row->addStretch();
    QToolButton* fair =
        addButton(column(), {tr("Make it fair"), "make",
                             tr("Give it one solution, which the rules of this level reach")});
    connect(fair, &QToolButton::clicked, this, &MakerPage::makeFair);
    QToolButton* copy =
        addButton(column(), {tr("Copy as a challenge"), "copy",
                             tr("One line that starts this game in any Gridwright")});
    connect(copy, &QToolButton::clicked, this, [&bench] { copyChallenge(bench); });
    for (QToolButton* button : {fair, copy})
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&bench.document(), &Document::puzzleChanged, this, &MakerPage::regrade);
    connect(&grading_, &Job::failed, this, &MakerPage::showFailure);
    regrade();
}

void MakerPage::copyChallenge(Workbench& bench) {
    QGuiApplication::clipboard()->setText(formats::toChallenge(bench.document().puzzle()));
    emit bench.remark(tr("Copied the challenge. Whoever pastes it into Gridwright can play it."));
}

Annotation MakerPage::annotation() const {
    return {{.supposed = grade_.differences.at(rivals_->checkedId())}};
}

void MakerPage::regrade() {
    grade_ = {};
    // Most grades come at once, and a word in between would only flicker.
    QTimer::singleShot(std::chrono::milliseconds(200), this, [this] {
        if (!grading_.isRunning())
            return;
        verdict_->setVerdict({tr("Grading…")}, true);
        emit changed();
    });
    grading_.start(
        [puzzle = bench().document().puzzle()](const std::stop_token& stop) {
            return gradeOf(puzzle, Deadline({.stop = stop, .timeLimit = makerLimit}));
        },
        [this](const Grade& grade) {
            grade_ = grade;
            verdict_->setVerdict(grade.verdict());
            emit changed();
        });
}

// Another try starts from the puzzle as it was before the last, so it can be a harder one.
void MakerPage::makeFair() {
    const QString verb = tr("Make It Fair");
    const Level level = allLevels.at(levels_->checkedId());
    Document& document = bench().document();
    const AnyState start = document.beforeAdjusting(verb);
    if (start == document.state() && grade_.level && *grade_.level <= level)
        return emit bench().notice(
            tr("It is fair already, and adding to it cannot make it harder."));
    if (!bench().mayReveal() || document.beforeAdjusting(verb) != start)
        return;
    bench().editInBackground(
        [start, level,
         seed = QRandomGenerator::global()->generate64()](Control control) -> Workbench::Proposal {
            control.timeLimit = makerLimit;
            const std::optional<AnyState> fair = madeFair(start, level, seed, Deadline(control));
            if (!fair)
                return tr("No solution was found to build on. Take something away, and try again.");
            return *fair;
        },
        [&document, verb](const AnyState& fair) {
            document.adjust(verb, [&](const AnyState& /*start*/) { return fair; });
        });
}

void MakerPage::showFailure(const QString& cause) {
    verdict_->setVerdict({tr("It could not be graded"), cause, Verdict::Tone::Bad});
}

} // namespace gridwright::ui
