#include "ui/turrets/turrets_tab.h"

#include "formats/limits.h"
#include "games/turrets/turrets_game.h"
#include "ui/lists/answers_panel.h"
#include "ui/proof/proof_page.h"
#include "ui/tab/play_tools.h"
#include "ui/turrets/completion_timeline.h"
#include "ui/turrets/compose_page.h"
#include "ui/turrets/images_view.h"
#include "ui/turrets/panels_model.h"

#include <QAction>
#include <QRandomGenerator>

namespace gridwright::ui {

namespace {

enum TurretsTool { PlaceTurret, Block };
enum TurretsView { Completions, Images };

AnswerList completionsOf(const turrets::Panel& panel, const Answers& answers) {
    const auto at = [=](AnswerIndex answer) { return completionOf(panel, answers.at(answer)); };
    return {{panel.side(), panel.side()},
            answers.size(),
            [at](AnswerIndex answer) { return at(answer).turrets(); },
            [at](AnswerIndex answer) { return std::make_shared<TurretsScene>(at(answer)); },
            [at, count = answers.size()](const auto& visit) {
                for (AnswerIndex answer = 0; answer < count && visit(at(answer).turrets());)
                    ++answer;
            }};
}

} // namespace

TurretsTab::TurretsTab(Shelf& shelf) : TabOf(shelf, turretsInfo(), turretsPosition) {
    addEditControls();
    addPanelList();
    addResults();
    shading_ = addAid("turretsShading", tr("Shade Attacked Squares"), true);
    ProofPage::offerOn(side(), bench());
    drawAnswers();
    start();
}

std::vector<PuzzleTab::Command> TurretsTab::commands() {
    return {{tr("&Combine Turns and Mirrors"), [this] { openComposer(); }},
            //: An image is the panel after a turn or a mirror, as in geometry.
            {tr("Use the &Image as the Panel"), [this] { setPanel(tr("Use Image"), shownPanel()); },
             [this] { return bench().timeline() && !side().page(); }},
            {tr("Add Panel"), [this] { addPanel(); },
             [this] { return std::ssize(state().panels) < formats::maxPanels; }}};
}

AnyState TurretsTab::blank() const {
    return TurretsState{{turrets::Panel(panel().side())}};
}

void TurretsTab::openComposer() {
    side().closePage();
    const Answer answer =
        bench().answerCount() > 0 ? bench().result()->answers.at(bench().selected()) : Answer();
    side().openPage(new ComposePage(bench(), completionOf(panel(), answer)));
    focusBoard();
}

void TurretsTab::addEditControls() {
    QBoxLayout& row = *areas().editControls;
    size_ = addNumber(row, tr("Size"), turrets::maxSide);
    connect(size_, &QSpinBox::valueChanged, this, [this](int side) {
        adjust(tr("Resize"), [side](const TurretsState& before) {
            return withPanel(before, resized(before.panel(), side));
        });
    });
    row.addSpacing(8);
    tools_ = addToggles(row, {{tr("Turret"), "turrets", tr("Click to place or remove a turret")},
                              {tr("Block"), "block", tr("Click or drag to block squares")}});
    connect(tools_, &QButtonGroup::idClicked, this, &TurretsTab::refresh);
    row.addSpacing(8);
    const auto add = [&](QToolButton* button, const std::function<void()>& act) {
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    add(addButton(row, {tr("Random"), "random", tr("Make a full panel by chance")}),
        [this] { fill(tr("Random Panel"), withoutTurrets(panel())); });
    clear_ =
        add(addButton(row, {tr("Clear"), "clear", tr("Remove every turret and block")}), [this] {
            replacePanel(tr("Clear"), withPanel(state(), turrets::Panel(panel().side())));
        });
    fillRest_ =
        add(addButton(row, {tr("Fill the rest"), "random", tr("Fill the empty rows by chance")}),
            [this] { fill(tr("Fill the Rest"), panel()); });
}

void TurretsTab::addPanelList() {
    auto* card = new Card(8);

    panels_ = new PanelsModel;
    panelList_ = new ResultTable(tr("Panels"), panels_);
    card->column().addWidget(panelList_, 1);
    panelList_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    addPanel_ = addButton(card->column(), {tr("Add panel"), "add"});
    connect(addPanel_, &QToolButton::clicked, this, &TurretsTab::addPanel);
    connect(addButton(card->column(), {tr("Remove panel"), "remove"}), &QToolButton::clicked, this,
            &TurretsTab::removePanel);
    connect(panelList_, &ResultTable::picked, this, [this](const QModelIndex& index) {
        if (index.row() != state().current)
            adjust(tr("Choose Panel"), [&](const TurretsState& before) {
                return index.row() == before.current ? before
                                                     : TurretsState{before.panels, index.row()};
            });
    });
    connect(&bench().playback(), &Playback::changed, this, &TurretsTab::selectShownPanel);
    areas().leftOfBoard->insertWidget(0, card);
}

void TurretsTab::selectShownPanel() {
    const TimelinePtr& playing = bench().timeline();
    const std::optional<qint64> shown =
        playing ? playing->panelAt(bench().playback().step()) : std::nullopt;
    panelList_->showCurrent(static_cast<int>(shown.value_or(state().current)));
}

void TurretsTab::addResults() {
    QBoxLayout* options = rowIn(addGroup(side().results()));
    views_ = addToggles(*options,
                        {{tr("Gallery"), "gallery", tr("The completions")},
                         {tr("Eight images"), "list", tr("The eight images of one completion")}});
    options->addStretch();
    connect(views_->button(Images), &QAbstractButton::toggled, this, &TurretsTab::drawAnswers);
    connect(&bench(), &Workbench::resuming, this, [this](double position) {
        const bool isImage = position > 0 && position < CompletionTimeline::firstPosition;
        views_->button(isImage ? Images : Completions)->setChecked(true);
    });
    options_ = new Fold(tr("Options"));
    gallery_ = new AnswersPanel(
        bench(), tr("Completions"),
        [this] { return completionsOf(panel(), bench().result()->answers); }, options_->inside());
    side().results().addWidget(gallery_, 1);

    QBoxLayout* images = columnIn(addGroup(side().results(), 1));
    images_ = new ImagesView(bench());
    images->addWidget(images_, 1);
    connect(addButton(*images, {tr("Combine turns and mirrors"), "turn-90",
                                tr("Make one after another, and see which single one they equal")}),
            &QToolButton::clicked, this, &TurretsTab::openComposer);
    options_->inside().addWidget(new Pager(bench(), tr("Completion number")));
    side().results().addWidget(options_);
}

void TurretsTab::drawAnswers() {
    bench().drawAnswersWith([wantsImages = views_->checkedId() == Images](
                                const AnyPuzzle& puzzle, const Answer& answer) -> TimelinePtr {
        const auto& given = std::get<turrets::Panel>(puzzle);
        if (wantsImages || given.isFull())
            return std::make_shared<TurretsTimeline>(given, answer);
        return std::make_shared<CompletionTimeline>(given, answer);
    });
}

turrets::Panel TurretsTab::shownPanel() const {
    const int step = bench().playback().step();
    if (const auto* filling = dynamic_cast<const CompletionTimeline*>(bench().timeline().get()))
        return filling->panelAfter(step);
    return timeline() ? timeline()->image(step) : panel();
}

void TurretsTab::setPanel(const QString& verb, const turrets::Panel& panel) {
    bench().document().edit(verb, withPanel(state(), panel));
}

// The other panels of a file are something of the puzzle that is left.
void TurretsTab::replacePanel(const QString& verb, const AnyState& after) {
    state().panels.size() > 1 ? bench().document().edit(verb, after)
                              : bench().startAfresh(verb, after);
}

void TurretsTab::fill(const QString& verb, const turrets::Panel& start) {
    if (!bench().mayReveal())
        return;
    bench().editInBackground(
        [before = state(), start, seed = QRandomGenerator::global()->generate64()](
            const Control& control) -> Workbench::Proposal {
            if (const std::vector<turrets::Clash> clashes = turrets::clashes(start);
                !clashes.empty())
                return tr("The panel cannot be completed.") + ' ' +
                       describeClash(start, clashes.front(), labels());
            if (const auto full = turrets::complete(start, control, seed).panel)
                return withPanel(before, *full);
            return tr("The panel cannot be completed: the search ruled out every way.");
        },
        [this, verb, isAfresh = start.turrets().empty()](const AnyState& full) {
            isAfresh ? replacePanel(verb, full) : bench().document().edit(verb, full);
        });
}

void TurretsTab::addPanel() {
    TurretsState more{state().panels, state().current + 1};
    more.panels.insert(more.panels.begin() + more.current, turrets::Panel(panel().side()));
    bench().document().edit(tr("Add Panel"), more);
}

void TurretsTab::removePanel() {
    TurretsState fewer{state().panels};
    fewer.panels.erase(fewer.panels.begin() + state().current);
    fewer.current = std::min(state().current, static_cast<int>(fewer.panels.size()) - 1);
    bench().document().edit(tr("Remove Panel"), fewer);
}

bool TurretsTab::blocks(const Gesture& gesture) const {
    return gesture.secondary || tools_->checkedId() == Block;
}

turrets::Panel TurretsTab::editedBy(const Gesture& gesture) const {
    return blocks(gesture) ? afterBlocking(shownPanel(), gesture.path)
                           : afterDrag(shownPanel(), gesture.from(), gesture.to());
}

void TurretsTab::edit(const Gesture& gesture) {
    setPanel(blocks(gesture) ? tr("Block") : tr("Edit Turret"), editedBy(gesture));
}

ScenePtr TurretsTab::editScene() const {
    const std::optional<Gesture>& drag = gesture();
    if (bench().timeline() && !drag)
        return bench().timeline()->frame(bench().playback().position());
    turrets::Panel shown = drag ? editedBy(*drag) : panel();
    // A pressed turret stays in sight: only the release tells a removal from a move.
    if (drag && !blocks(*drag))
        shown.place(drag->to());
    return std::make_shared<TurretsScene>(shown);
}

ScenePtr TurretsTab::aidedScene(const TurretsState& position, double win) const {
    const auto scene = std::make_shared<TurretsScene>(turretsPosition(position, win));
    scene->shadesAttacked = shading_->isChecked() || bench().coach().hint();
    return scene;
}

QString TurretsTab::refusal(const Gesture& gesture) const {
    if (panel().isBlocked(gesture.to()))
        return tr("That square is blocked.");
    if (panel().column(gesture.to().row))
        return tr("Row %1 has a fixed turret.")
            .arg(TurretsGame::notationOf(panel(), labels()).row(gesture.to().row));
    return tr("That square has a turret.");
}

QString TurretsTab::instructions() const {
    if (bench().isPlayMode())
        return playTools().holdsPencil()
                   ? tr("Click or drag to cross out squares.")
                   : tr("Click to place a turret. Right-click or drag to cross out squares.");
    return tools_->checkedId() == Block
               ? tr("Click or drag to block squares. Beams pass over them.")
               : tr("Click to place or remove a turret, and drag to move one. Right-click blocks a "
                    "square.");
}

void TurretsTab::showState() {
    showNumber(*size_, panel().side());
    fillRest_->setVisible(!panel().isFull() && !panel().turrets().empty());
    clear_->setEnabled(panel() != turrets::Panel(panel().side()));
    addPanel_->setEnabled(std::ssize(state().panels) < formats::maxPanels);
    if (!bench().timeline()) // The next answer is to drop in again.
        views_->button(Completions)->setChecked(true);
    images_->setImages(timeline());
    const bool showsGallery = !panel().isFull() && views_->checkedId() == Completions;
    views_->button(0)->parentWidget()->parentWidget()->setVisible(!panel().isFull());
    gallery_->setVisible(showsGallery);
    images_->parentWidget()->setVisible(!showsGallery);
    options_->setVisible(bench().answerCount() > 1);
    panels_->setPanels(state().panels);
    selectShownPanel();
    panelList_->parentWidget()->setVisible(state().panels.size() > 1 && !side().stage());
}

} // namespace gridwright::ui
