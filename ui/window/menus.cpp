#include "ui/window/menus.h"

#include "formats/contest_output.h"
#include "formats/test_files.h"
#include "ui/judge/test_set_dialog.h"
#include "ui/look/keys.h"
#include "ui/look/theme.h"
#include "ui/model/preferences.h"
#include "ui/proof/proof_page.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/dialogs.h"
#include "ui/window/language.h"
#include "ui/window/recent_dialog.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace gridwright::ui {

Menus::Menus(QMainWindow& window, PuzzleTabs& tabs, Commands commands)
    : window_(window), tabs_(tabs), commands_(commands) {
    auto* toolbar = new QToolBar(tr("Toolbar"));
    toolbar->setIconSize({20, 20});
    addFileMenu(*toolbar);
    addEditMenu(*toolbar);
    addPuzzleMenu();
    addPlaybackMenu();
    addExamplesMenu();
    addViewMenu();
    addHelpMenu();
    tabs.setCornerWidget(toolbar);
    for (const PuzzleTab* tab : tabs.all()) {
        connect(tab, &PuzzleTab::newPuzzleWanted, this, &Menus::askForNewPuzzle);
        connect(tab, &PuzzleTab::dailiesWanted, this, &Menus::askForDaily);
        connect(&tab->supply(), &PuzzleSupply::puzzleWanted, &commands_.opener, &Opener::generate);
    }
}

QAction* Menus::add(QMenu* menu, const Item& item, const std::function<void()>& act) {
    QAction* action = menu->addAction(item.text);
    action->setShortcuts(item.keys);
    window_.addAction(action); // Its keys must work while the menus are hidden.
    action->setCheckable(item.isChecked != nullptr);
    if (!item.icon.isEmpty())
        action->setIcon(icon(item.icon));
    if (!item.keys.empty())
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keyName(item.keys.front())));
    const auto showState = [action, item] {
        action->setEnabled(!item.isEnabled || item.isEnabled());
        action->setChecked(item.isChecked && item.isChecked());
    };
    connect(action, &QAction::triggered, this, act);
    connect(action, &QAction::triggered, this, showState);
    connect(&tabs_, &PuzzleTabs::currentStateChanged, this, showState);
    showState();
    return action;
}

void Menus::askForNewPuzzle() {
    NewPuzzleDialog dialog(tabs_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (const std::optional<PuzzleId> id = dialog.id())
        commands_.opener.generate(*id);
}

void Menus::askForDaily() {
    DailyDialog dialog(tabs_);
    dialog.exec();
    if (const std::optional<PuzzleId>& id = dialog.chosen())
        commands_.opener.generate(*id);
}

void Menus::addFileMenu(QToolBar& toolbar) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));

    add(menu, {tr("&New Puzzle…"), keysOf(Key::New), "new"}, [this] { askForNewPuzzle(); });
    toolbar.addAction(add(menu, {tr("&Open…"), keysOf(Key::Open), "open"}, [this] {
        for (const Path& path : askOpenPaths(&window_))
            commands_.opener.openFile(path);
    }));
    add(menu, {tr("&Recent…"), keysOf(Key::Recent), "gallery"}, [this] {
        RecentDialog dialog(tabs_);
        if (const RecentModel::Item* chosen = dialog.choose())
            commands_.opener.takeUp(chosen->game, chosen->number);
    });
    menu->addSeparator();
    toolbar.addAction(add(menu, {tr("&Save"), keysOf(Key::Save), "save"},
                          [this] { commands_.saver.save(tabs_.current()); }));
    add(menu, {tr("Save &As…"), keysOf(Key::SaveAs)},
        [this] { commands_.saver.saveAs(tabs_.current()); });
    menu->addSeparator();
    add(menu, {tr("&Export…"), keysOf(Key::Export), "export"},
        [this] { commands_.exporter.exportPicture(); });
    add(menu, {tr("&Print…"), keysOf(Key::Print), "print"}, [this] { commands_.exporter.print(); });
    menu->addSeparator();
    addContestMenu(menu->addMenu(tr("&Contest")));
    menu->addSeparator();
    add(menu, {tr("&Quit"), keysOf(Key::Quit)}, [this] {
        window_.close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addContestMenu(QMenu* menu) {
    add(menu, {tr("Copy &Answer"), keysOf(Key::CopyAnswer)},
        [this] { commands_.exporter.copyAnswer(); });
    add(menu, {tr("Save Ans&wer…")}, [this] { commands_.exporter.saveAnswer(); });
    add(menu,
        {tr("&Check an Answer…"), {}, {}, [this] { return formats::hasJudge(bench().kind()); }},
        [this] {
            if (const std::optional<Path> path = askOutputPath(&window_))
                commands_.opener.checkFile(*path);
        });
    add(menu, {tr("Check a C&lass…"), {}, {}, [this] { return formats::hasJudge(bench().kind()); }},
        [this] { commands_.opener.checkClass(); });
    add(menu,
        {tr("Wr&ite a Test Set…"),
         {},
         {},
         [this] { return formats::testSizesOf(bench().kind()).has_value(); }},
        [this] { TestSetDialog(bench().kind(), &window_).exec(); });
}

void Menus::addEditMenu(QToolBar& toolbar) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
    const auto history = [this] { return &bench().document().history(); };
    QAction* undo = add(menu, {{}, keysOf(Key::Undo), "undo", [this] { return bench().canUndo(); }},
                        [history] { history()->undo(); });
    QAction* redo = add(menu, {{}, keysOf(Key::Redo), "redo", [this] { return bench().canRedo(); }},
                        [history] { history()->redo(); });
    const auto showVerbs = [=] {
        //: %1 names what was done, as in Paint.
        undo->setText(undo->isEnabled() ? tr("Undo %1").arg(history()->undoText()) : tr("Undo"));
        redo->setText(redo->isEnabled() ? tr("Redo %1").arg(history()->redoText()) : tr("Redo"));
        for (QAction* action : {undo, redo})
            action->setToolTip(tr("%1 (%2)").arg(action->iconText(), keyName(action->shortcut())));
    };
    connect(&tabs_, &PuzzleTabs::currentStateChanged, this, showVerbs);
    showVerbs();
    toolbar.addSeparator();
    toolbar.addActions({undo, redo});

    menu->addSeparator();
    add(menu, {tr("&Copy Puzzle"), keysOf(Key::Copy)}, [this] { commands_.exporter.copyPuzzle(); });
    //: Here an image is a picture of the board.
    add(menu, {tr("Copy &Image")}, [this] { commands_.exporter.copyImage(); });
    add(menu, {tr("&Paste"), keysOf(Key::Paste)}, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            commands_.opener.take(*data, tr("Pasted text"));
    });
}

void Menus::addPuzzleMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Puzzle"));
    const auto playing = [this] { return bench().isPlayMode(); };
    add(menu, {tr("&Solve"), keysOf(Key::Solve), "solve", [this] { return !current().isBusy(); }},
        [this] { current().solve(); });
    add(menu, {tr("S&top\tEsc"), {}, "stop", [this] { return current().isBusy(); }},
        [this] { current().stop(); });
    addEscape();
    addProof(menu);
    menu->addSeparator();
    auto* modes = new QActionGroup(this);
    modes->addAction(add(menu,
                         {tr("&Edit", "the mode"), keysOf(Key::Edit), {}, {}, std::not_fn(playing)},
                         [this] { bench().setMode(formats::Mode::Edit); }));
    modes->addAction(add(menu, {tr("&Play"), keysOf(Key::Play), {}, {}, playing},
                         [this] { current().supply().startPlaying(); }));
    menu->addSeparator();
    const auto isAtPlay = [this] { return bench().isPlayMode() && !current().side().page(); };
    const auto isUnderWay = [=, this] { return isAtPlay() && bench().coach().canHint(); };
    add(menu, {tr("&Hint"), {Qt::Key_H}, "hint", isUnderWay},
        [this] { bench().coach().pressHint(); });
    add(menu,
        {tr("Pa&use the Game"),
         {Qt::Key_P},
         {},
         isUnderWay,
         [this] { return bench().coach().isPaused(); }},
        [this] { bench().coach().setPaused(!bench().coach().isPaused()); });
    add(menu, {tr("&Restart"), keysOf(Key::Restart), "restart", isAtPlay},
        [this] { bench().coach().restart(); });
    menu->addSeparator();
    addThingsToPlay(menu);
    add(menu, {tr("&Your Record…")}, [this] { RecordDialog(bench().shelf(), &window_).exec(); });
    menu->addSeparator();
    for (PuzzleTab* tab : tabs_.all())
        for (const PuzzleTab::Command& command : tab->commands())
            add(menu, {command.text, {}, {}, command.isEnabled}, [this, tab, command] {
                tabs_.setCurrentWidget(tab);
                command.act();
            });
}

void Menus::addProof(QMenu* menu) {
    QAction* why = add(menu,
                       {tr("&Why Not Fewer?"),
                        {Qt::Key_W},
                        "proof",
                        [this] { return ProofPage::claimOn(bench()).has_value(); }},
                       [this] { ProofPage::openOn(current().side(), bench()); });
    connect(menu, &QMenu::aboutToShow, this, [this, why, usual = why->text()] {
        const std::optional<proofs::Claim> claim = ProofPage::claimOn(bench());
        why->setText(claim && !claim->needed ? tr("&Why Is It Impossible?") : usual);
    });
}

void Menus::addThingsToPlay(QMenu* menu) {
    add(menu, {tr("&Next Puzzle"), {Qt::Key_N}, "next", [this] { return bench().isPlayMode(); }},
        [this] { current().supply().next(); });
    add(menu, {tr("To&day's Puzzle"), keysOf(Key::Today)}, [this] { current().supply().today(); });
    add(menu, {tr("D&aily Puzzles…"), {}, "today"}, [this] { askForDaily(); });
    for (PuzzleTab* tab : tabs_.all())
        if (!tab->bench().info().book.empty())
            add(menu, {tr("Picture B&ook…"), {}, "gallery"}, [this, tab] {
                tabs_.setCurrentWidget(tab);
                tab->openBook();
            });
    const auto hasLessons = [this] { return current().supply().hasLessons(); };
    add(menu, {tr("&Learn to Play"), {}, "learn", hasLessons},
        [this] { current().supply().learn(); });
    add(menu, {tr("Learn the Hard Rule"), {}, {}, hasLessons},
        [this] { current().supply().openHardLesson(); });
}

// Esc ends one thing at a time: a search, then a page, then the full screen.
void Menus::addEscape() {
    auto* escape = new QAction(this);
    escape->setShortcuts(keysOf(Key::Stop));
    window_.addAction(escape);
    const auto showState = [this, escape] {
        escape->setEnabled(current().isBusy() || current().side().page() || window_.isFullScreen());
    };
    connect(&tabs_, &PuzzleTabs::currentStateChanged, this, showState);
    showState();
    connect(escape, &QAction::triggered, this, [this] {
        if (current().isBusy())
            current().stop();
        else if (current().side().page())
            emit current().side().page()->closeWanted();
        else
            toggleFullScreen();
    });
}

void Menus::toggleFullScreen() {
    window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
}

void Menus::addPlaybackMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("Play&back"));
    const auto addStep = [&](const QString& text, Qt::Key key, void (Playback::*act)()) {
        add(menu, {text, {key}, {}, [this] { return bench().playback().steps() > 0; }},
            [this, act] { (bench().playback().*act)(); });
    };
    addStep(tr("&Play or Pause"), Qt::Key_Space, &Playback::toggle);
    addStep(tr("Step &Forward"), Qt::Key_Right, &Playback::forward);
    addStep(tr("Step &Back"), Qt::Key_Left, &Playback::back);
    addStep(tr("F&irst Step"), Qt::Key_Home, &Playback::first);
    addStep(tr("&Last Step"), Qt::Key_End, &Playback::last);
    menu->addSeparator();
    add(menu,
        {tr("&Next in the List"),
         {Qt::Key_PageDown},
         {},
         [this] { return bench().neighbour(true).has_value(); }},
        [this] { bench().selectNeighbour(true); });
    add(menu,
        {tr("P&revious in the List"),
         {Qt::Key_PageUp},
         {},
         [this] { return bench().neighbour(false).has_value(); }},
        [this] { bench().selectNeighbour(false); });
}

void Menus::addExamplesMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("E&xamples"));
    for (PuzzleTab* tab : tabs_.all()) {
        const PuzzleInfo& info = tab->bench().info();
        menu->addSection(nameOf(tab->bench().kind()));
        for (const Example& example : info.examples)
            add(menu, {example.title, {}, info.icon}, [this, tab, example] {
                tabs_.setCurrentWidget(tab);
                tab->bench().openExample(example);
            });
    }
}

void Menus::addViewMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < tabs_.count(); ++index)
        add(menu, {tabs_.tabText(index), {keyOfTab(index)}},
            [this, index] { tabs_.setCurrentIndex(index); });
    menu->addSeparator();
    constexpr double zoomStep = 1.5;
    add(menu, {tr("Zoom &In"), keysOf(Key::ZoomIn)},
        [this] { tabs_.current().board().zoomBy(zoomStep); });
    add(menu, {tr("Zoom &Out"), keysOf(Key::ZoomOut)},
        [this] { tabs_.current().board().zoomBy(1 / zoomStep); });
    add(menu, {tr("Zoom to &Fit"), keysOf(Key::ZoomToFit)},
        [this] { tabs_.current().board().zoomToFit(); });
    add(menu,
        {tr("F&ull Screen"),
         keysOf(Key::FullScreen),
         {},
         {},
         [this] { return window_.isFullScreen(); }},
        [this] { toggleFullScreen(); });
    menu->addSeparator();

    auto* themes = new QActionGroup(this);
    for (const auto& [theme, text] : {std::pair{Theme::System, tr("&System Theme")},
                                      {Theme::Light, tr("&Light Theme")},
                                      {Theme::Dark, tr("&Dark Theme")}}) {
        QAction* action = themes->addAction(menu->addAction(text, this, [chosen = theme] {
            preferences::setTheme(chosen);
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(preferences::theme() == theme);
    }
    menu->addSeparator();
    //: Add the English word, for someone who cannot read this language and wants to leave it.
    addLanguages(menu->addMenu(tr("La&nguage")));
    addViewSwitches(menu);
    QMenu* aids = menu->addMenu(tr("&Help in Play"));
    for (const PuzzleTab* tab : tabs_.all()) {
        aids->addSection(nameOf(tab->bench().kind()));
        aids->addActions(tab->aids());
    }
}

void Menus::addLanguages(QMenu* menu) {
    auto* group = new QActionGroup(this);
    // The setting may change in another window, and this one's language does not.
    const std::optional<QLocale> chosen = preferences::language();
    const auto offer = [&](const QString& name, const std::optional<QLocale>& language) {
        const auto isChosen = [is = language == chosen] { return is; };
        group->addAction(add(menu, {.text = name, .isChecked = isChosen}, [=, this] {
            if (!isChosen())
                emit languageWanted(language);
        }));
    };
    offer(tr("&System Language"), std::nullopt);
    menu->addSeparator();
    for (const Language& language : allLanguages())
        offer(language.name, language.locale);
}

void Menus::addViewSwitches(QMenu* menu) {
    const auto addSetting = [&](const QString& text, bool isOn,
                                const std::function<void(bool)>& set) {
        QAction* action = menu->addAction(text);
        action->setCheckable(true);
        action->setChecked(isOn);
        connect(action, &QAction::toggled, this, [this, set](bool on) {
            set(on);
            for (PuzzleTab* tab : tabs_.all())
                emit tab->bench().changed();
        });
    };
    addSetting(tr("Label Squares a&1–h8"), labels() == Labels::Chess, [](bool on) {
        setLabels(on ? Labels::Chess : Labels::Own);
        preferences::setLabelStyle(labels());
    });
    addSetting(tr("&Clock in Play"), preferences::showsClock(), preferences::setShowsClock);
    const auto animate = [this](bool on) {
        for (PuzzleTab* tab : tabs_.all())
            tab->bench().playback().setAnimated(on);
    };
    addSetting(tr("&Animation"), preferences::animated(), [animate](bool on) {
        preferences::setAnimated(on);
        animate(on);
    });
    animate(preferences::animated());
}

void Menus::addHelpMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
    add(menu, {tr("&Rules and Keys"), keysOf(Key::Help), "help"}, [this] {
        delete window_.findChild<HelpDialog*>();
        (new HelpDialog(nameOf(bench().kind()), bench().info(), &window_))->show();
    });
    add(menu, {tr("&About Gridwright")}, [this] {
        QMessageBox::about(&window_, tr("About Gridwright"),
                           tr("Gridwright %1\nA workbench for flip, turret and queen puzzles.\n"
                              "Free software under the MIT licence, built with Qt.")
                               .arg(QApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace gridwright::ui
