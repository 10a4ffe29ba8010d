#include "ui/side/coach_panel.h"

#include "games/games.h"
#include "ui/board/accessibility.h"
#include "ui/model/preferences.h"
#include "ui/shelf/record.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

namespace {

/// A tinted slip of paper.
class NoteBox : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colors colors = Colors::of(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(blended(colors.background, colors.accent, 0.09));
        painter.drawRoundedRect(rect(), 6, 6);
    }
};

} // namespace

CoachPanel::CoachPanel(Workbench& bench, const PuzzleSupply& supply)
    : bench_(bench), supply_(supply) {
    QBoxLayout* column = columnIn(this);
    QBoxLayout* line = rowIn(addGroup(*column));
    name_ = addText(*line, QPalette::PlaceholderText);
    name_->setObjectName("puzzleName");
    name_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    line->setStretchFactor(name_, 1);
    clock_ = addText(*line, QPalette::PlaceholderText);
    clock_->setObjectName("clock");
    clock_->setWordWrap(false);

    auto* box = new NoteBox;
    column->addWidget(box);
    QBoxLayout* inside = columnIn(box);
    inside->setContentsMargins(10, 8, 10, 8);
    note_ = addText(*inside, QPalette::Text);
    note_->setObjectName("hint");
    connect(&bench.coach(), &Coach::clockTicked, this, &CoachPanel::showClock);
}

void CoachPanel::showClock() {
    clock_->setVisible(preferences::showsClock() && bench_.coach().phase() != Phase::Unplayable);
    clock_->setText(record::timeText(bench_.document().effort().seconds));
}

QString CoachPanel::winNote() const {
    const formats::Effort& effort = bench_.document().effort();
    const QString time = record::timeText(effort.seconds);
    if (effort.sawSolution)
        return tr("Solved in %1, after seeing the solution.").arg(time);
    if (effort.hints > 0)
        return tr("Solved in %1, with %n hint(s).", nullptr, effort.hints).arg(time);
    return (supply_.wasBestTime()
                ? tr("Solved in %1, with no hints. That is your best time at this size and level.")
                : tr("Solved in %1, with no hints."))
        .arg(time);
}

QString CoachPanel::note() const {
    const Coach& coach = bench_.coach();
    if (coach.phase() == Phase::Won)
        return winNote();
    if (QString hint = coach.hintText(); !hint.isEmpty() || !coach.canHint())
        return hint;
    if (const std::optional<int> lesson = supply_.lesson())
        return lessonsFor(bench_.kind())[*lesson].guidance;
    return tr("Stuck? Hint first shows where to look, then why, and then makes the step.");
}

void CoachPanel::refresh() {
    const std::optional<PuzzleId> id = PuzzleId::parse(bench_.document().puzzleId());
    QString name;
    if (const std::optional<int> lesson = supply_.lesson())
        name = tr("Lesson %1 of %2: %3")
                   .arg(*lesson + 1)
                   .arg(lessonsFor(bench_.kind()).size())
                   .arg(lessonsFor(bench_.kind())[*lesson].title);
    else if (id && supply_.isToday())
        name = tr("Today · %1 · %2").arg(nameOf(id->level), id->text());
    else if (id)
        name = tr("%1 · %2").arg(nameOf(id->level), id->text());
    name_->setText(name);
    name_->setToolTip(id ? tr("This ID gives the same puzzle on any computer") : QString());
    showClock();

    const QString text = note();
    if (text != note_->text() &&
        (bench_.coach().hint() || bench_.coach().phase() == Phase::Won || supply_.lesson()))
        announce(*this, text);
    note_->setText(text);
    note_->parentWidget()->setVisible(!text.isEmpty());
}

} // namespace gridwright::ui
