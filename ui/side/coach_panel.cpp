#include "ui/side/coach_panel.h"

#include "games/games.h"
#include "ui/board/accessibility.h"
#include "ui/model/preferences.h"
#include "ui/side/win_report.h"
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
    pause_ = addIconButton(*line, {tr("Pause the game"), "pause", tr("Pause or resume (P)")});
    connect(pause_, &QToolButton::clicked, this,
            [this] { bench_.coach().setPaused(!bench_.coach().isPaused()); });

    auto* box = new NoteBox;
    column->addWidget(box);
    QBoxLayout* inside = columnIn(box);
    inside->setContentsMargins(10, 8, 10, 8);
    note_ = addText(*inside, QPalette::Text);
    note_->setObjectName("hint");
    enlarge(*note_, 1.15);
    QBoxLayout* foot = rowIn(addGroup(*inside));
    QToolButton* back = addIconButton(
        *foot, {tr("The sentence before"), "back", tr("The sentence before (B)"), Qt::Key_B});
    connect(back, &QToolButton::clicked, &bench.coach(), &Coach::turnHintBack);
    progress_ = addText(*foot, QPalette::PlaceholderText);
    foot->setStretchFactor(progress_, 1);
    connect(&bench.coach(), &Coach::clockTicked, this, &CoachPanel::showClock);
}

void CoachPanel::showClock() {
    const bool isShown = preferences::showsClock() && bench_.coach().canHint() && !supply_.lesson();
    clock_->setVisible(isShown);
    clock_->setText(timeText(bench_.document().effort().seconds));
    pause_->setVisible(isShown);
}

Slide CoachPanel::note() const {
    const Coach& coach = bench_.coach();
    if (coach.phase() == Phase::Won)
        return {supply_.lesson() ? QString() : WinReport(bench_, supply_).note()};
    if (coach.isPaused())
        return {};
    if (Slide slide = coach.slide(); !slide.text.isEmpty() || !coach.canHint())
        return slide;
    const std::optional<int> lesson = supply_.lesson();
    return {lesson ? lessonsFor(bench_.kind())[*lesson].guidance : QString()};
}

void CoachPanel::refresh() {
    const Coach& coach = bench_.coach();
    name_->setText(WinReport(bench_, supply_).name());
    name_->setToolTip(supply_.id() ? tr("The ID %1 gives the same puzzle on any computer")
                                         .arg(bench_.document().puzzleId())
                                   : QString());
    showClock();
    pause_->setIcon(icon(coach.isPaused() ? "play" : "pause"));

    const Slide slide = note();
    if (slide.text != note_->text() && !slide.text.isEmpty() && !coach.isThinking()) {
        QStringList spoken{slide.text};
        for (const Tag& tag : slide.picture.tags)
            spoken << tag.meaning;
        announce(*this, spoken.join(u' '));
    }
    note_->setText(slide.text);
    note_->parentWidget()->setVisible(!slide.text.isEmpty());
    const int sentences = coach.slideCount() - 1;
    progress_->setText(tr("%1 of %2").arg(coach.slideNumber()).arg(sentences));
    progress_->parentWidget()->setVisible(sentences > 1 && coach.slideNumber() > 0);
}

} // namespace gridwright::ui
