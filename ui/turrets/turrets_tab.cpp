#include "ui/turrets/turrets_tab.h"

#include "format/limits.h"
#include "ui/tab/card.h"
#include "ui/tab/controls.h"
#include "ui/tab/pager.h"
#include "ui/turrets/images_view.h"
#include "ui/turrets/panels.h"
#include "ui/turrets/panels_model.h"
#include "ui/turrets/turrets_rules.h"
#include "ui/turrets/turrets_timeline.h"

#include <QRandomGenerator>

namespace gridwright::ui {

namespace {

using format::TurretsSheet;

TurretsSheet withPanel(TurretsSheet sheet, const turrets::Panel& panel) {
    sheet.panels[sheet.current] = panel;
    sheet.played.clear();
    return sheet;
}

} // namespace

TurretsTab::TurretsTab() : PuzzleTab(makeTurretsRules(), std::make_shared<TurretsScene>()) {
    addEditControls();
    addPanelList();
    addResults();
    start();
}

void TurretsTab::addEditControls() {
    QBoxLayout& row = *areas().editControls;
    size_ = addNumber(row, tr("Size"), turrets::maxSide);
    connect(size_, &QSpinBox::valueChanged, this, [this](int side) {
        bench().document().adjust(tr("Resize"), [side](const format::Sheet& sheet) {
            const auto& before = std::get<TurretsSheet>(sheet);
            return withPanel(before, resized(before.panels[before.current], side));
        });
    });
    row.addSpacing(8);
    const auto add = [&](const ButtonSpec& spec, const std::function<void()>& act) {
        QToolButton* button = addButton(row, spec);
        connect(button, &QToolButton::clicked, this, act);
        return button;
    };
    complete_ = add({tr("Complete"), "complete", tr("Fill the empty rows")},
                    [this] { fill(tr("Complete"), panel()); });
    add({tr("Random"), "random", tr("Make a full panel by chance")},
        [this] { fill(tr("Random Panel"), turrets::Panel(panel().side())); });
    add({tr("Clear"), "clear", tr("Remove every turret")},
        [this] { setPanel(tr("Clear"), turrets::Panel(panel().side())); });
    row.addSpacing(8);
    addPanel_ =
        add({tr("Add panel"), "add", tr("Add another panel to this file")}, [this] { addPanel(); });
}

void TurretsTab::addPanelList() {
    auto* card = new Card(8);

    panels_ = new PanelsModel;
    panelList_ = new ResultTable(tr("Panels"), panels_);
    card->column().addWidget(panelList_, 1);
    QToolButton* remove = addButton(card->column(), {tr("Remove panel"), "remove"});
    card->setFixedWidth(remove->sizeHint().width() + 16);
    connect(remove, &QToolButton::clicked, this, &TurretsTab::removePanel);
    connect(panelList_, &ResultTable::picked, this, [this](const QModelIndex& index) {
        if (index.row() != sheet().current)
            bench().document().adjust(tr("Choose Panel"), [&](const format::Sheet& sheet) {
                const auto& before = std::get<TurretsSheet>(sheet);
                return index.row() == before.current ? before
                                                     : TurretsSheet{before.panels, index.row()};
            });
    });
    areas().leftOfBoard->insertWidget(0, card);
}

void TurretsTab::addResults() {
    pager_ = new Pager(bench(), tr("Completion number"));
    areas().results->addWidget(pager_);
    areas().results->addWidget(new ImagesView(bench()), 1);
    connect(addButton(*areas().results, {tr("Use this image as the panel")}), &QToolButton::clicked,
            this, [this] { setPanel(tr("Use Image"), shownPanel()); });
}

const TurretsSheet& TurretsTab::sheet() const {
    return std::get<TurretsSheet>(bench().document().sheet());
}

turrets::Panel TurretsTab::shownPanel() const {
    const auto* timeline = static_cast<const TurretsTimeline*>(bench().timeline().get());
    return timeline ? timeline->image(bench().playback().step()) : panel();
}

void TurretsTab::setPanel(const QString& verb, const turrets::Panel& panel) {
    bench().document().edit(verb, withPanel(sheet(), panel));
}

void TurretsTab::fill(const QString& verb, const turrets::Panel& start) {
    bench().editInBackground(
        verb,
        [before = sheet(), start, seed = QRandomGenerator::global()->generate64()](
            const Control& control) -> Workbench::Proposal {
            if (const std::vector<turrets::Clash> clashes = turrets::clashes(start);
                !clashes.empty())
                return tr("The panel cannot be completed. %1")
                    .arg(PanelText::clash(clashes.front()));
            if (const auto full = turrets::complete(start, control, seed).panel)
                return withPanel(before, *full);
            return tr("The panel cannot be completed: the search ruled out every way.");
        });
}

void TurretsTab::addPanel() {
    TurretsSheet more{sheet().panels, sheet().current + 1};
    more.panels.insert(more.panels.begin() + more.current, turrets::Panel(panel().side()));
    bench().document().edit(tr("Add Panel"), more);
}

void TurretsTab::removePanel() {
    TurretsSheet fewer{sheet().panels};
    fewer.panels.erase(fewer.panels.begin() + sheet().current);
    fewer.current = std::min(sheet().current, static_cast<int>(fewer.panels.size()) - 1);
    bench().document().edit(tr("Remove Panel"), fewer);
}

void TurretsTab::apply(const Gesture& gesture) {
    if (!bench().isPlayMode())
        setPanel(tr("Edit Turret"), afterDrag(shownPanel(), gesture.from(), gesture.to()));
    else if (panel().column(gesture.to().row))
        emit bench().remark(tr("Row %1 has a fixed turret.").arg(gesture.to().row));
    else if (gesture.from() == gesture.to())
        bench().coach().toggle({gesture.to()});
    else
        bench().coach().move(gesture.from(), gesture.to());
}

ScenePtr TurretsTab::scene() const {
    const std::optional<Gesture>& drag = gesture();
    if (bench().isPlayMode()) {
        turrets::Panel position = withTurrets(panel(), sheet().played);
        if (drag && drag->from() != drag->to() && !panel().column(drag->to().row) &&
            std::ranges::count(sheet().played, drag->from()) > 0) {
            position.clearRow(drag->from().row);
            position.place(drag->to());
        }
        return std::make_shared<TurretsScene>(position, panel());
    }
    if (bench().timeline() && !drag)
        return bench().timeline()->frame(bench().playback().position());
    turrets::Panel shown = shownPanel();
    if (drag) {
        // A pressed turret stays in sight: only the release tells a removal from a move.
        shown = afterDrag(shown, drag->from(), drag->to());
        shown.place(drag->to());
    }
    return std::make_shared<TurretsScene>(shown);
}

QString TurretsTab::instructions() const {
    return bench().isPlayMode()
               ? tr("Click to put a turret in each empty row. Framed ones are fixed.")
               : tr("Click to place or remove a turret. Drag one to move it.");
}

void TurretsTab::showState() {
    showNumber(*size_, panel().side());
    complete_->setEnabled(!panel().isFull());
    addPanel_->setEnabled(std::ssize(sheet().panels) < format::maxPanels);
    pager_->setVisible(!panel().isFull());
    panels_->setPanels(sheet().panels);
    panelList_->showCurrent(sheet().current);
    panelList_->parentWidget()->setVisible(sheet().panels.size() > 1);
}

} // namespace gridwright::ui
