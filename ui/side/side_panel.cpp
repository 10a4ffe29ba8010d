#include "ui/side/side_panel.h"

#include "ui/model/preferences.h"
#include "ui/side/coach_panel.h"
#include "ui/side/verdict_view.h"

#include <QEvent>
#include <QScrollArea>

namespace gridwright::ui {

namespace {

/// A scroll area would give wrapped text and its neighbours all the height that they prefer.
class Contents : public QWidget {
public:
    int heightForWidth(int /*width*/) const override { return minimumSizeHint().height(); }
};

/// It scrolls only where the screen is too low for the least that its contents need.
QBoxLayout* addScrollingColumn(QBoxLayout& layout) {
    auto* contents = new Contents;
    contents->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* column = columnIn(contents);
    column->setContentsMargins(10, 10, 10, 10);
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    contents->setAutoFillBackground(false);
    layout.addWidget(area);
    return column;
}

} // namespace

SidePanel::SidePanel(Workbench& bench, const PuzzleSupply& supply)
    : Card(4), bench_(bench), supply_(supply), contents_(addScrollingColumn(column())),
      front_(addGroup(*contents_, 1)), coach_(new CoachPanel(bench, supply)),
      rule_(new RuleCard(bench)), offers_(new Offers) {
    // The board's size must not depend on how long the results are.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QBoxLayout* front = columnIn(front_);
    front->setSpacing(10);
    underVerdict_ = columnIn(addGroup(*front));
    underVerdict_->addWidget(new VerdictView(bench));
    front->addWidget(coach_);
    front->addWidget(rule_);
    gap_ = addGroup(*front, 1); // In Play the links keep to the foot, whatever is said above them.
    front->addWidget(offers_);
    QBoxLayout* middle = columnIn(addGroup(*front, 1));
    results_ = columnIn(addGroup(*middle, 1));
    editFoot_ = columnIn(addGroup(*front));

    connect(&bench.document(), &Document::puzzleChanged, this, [this] {
        if (!isMaking())
            closePage();
    });
    connect(this, &SidePanel::pageChanged, this, [this] { bench_.setHidesAnswer(isMaking()); });
    for (const auto signal :
         {&Workbench::modeChanged, &Workbench::solveStarted, &Workbench::opened})
        connect(&bench, signal, this, &SidePanel::closePage);
}

bool SidePanel::event(QEvent* event) {
    if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange) {
        const int line = std::max(15, fontMetrics().height());
        setMinimumWidth(22 * line);
        setMaximumWidth(30 * line);
    }
    return Card::event(event);
}

void SidePanel::openPage(SidePage* page) {
    if (SidePage* old = std::exchange(page_, page))
        dispose(*old);
    front_->hide();
    contents_->addWidget(page, 1);
    connect(page, &SidePage::closeWanted, this, &SidePanel::closePage);
    connect(page, &SidePage::changed, this, &SidePanel::pageChanged);
    emit pageChanged();
}

void SidePanel::closePage() {
    if (!page_)
        return;
    dispose(*std::exchange(page_, nullptr));
    front_->show();
    emit pageChanged();
}

void SidePanel::dispose(SidePage& page) {
    page.disconnect(this);
    page.retire();
    page.hide();
    if (page.stage())
        page.stage()->hide();
    page.deleteLater();
}

void SidePanel::refresh() {
    const bool playing = bench_.isPlayMode();
    coach_->setVisible(playing);
    if (playing)
        coach_->refresh();
    // In Play it gives way to a lesson's own words, a hint or a win.
    rule_->setVisible(playing
                          ? bench_.coach().canHint() && !supply_.lesson() && !bench_.coach().hint()
                          : bench_.answerCount() == 0);
    rule_->showPictures(!playing || !preferences::hasWon(bench_.kind()));
    gap_->setVisible(playing);
    results_->parentWidget()->parentWidget()->setVisible(!playing);
    offers_->refresh();
    results_->parentWidget()->setVisible(bench_.answerCount() > 0);
    editFoot_->parentWidget()->setVisible(!playing && editFoot_->count() > 0);
}

} // namespace gridwright::ui
