#include "ui/window/menus.h"

#include "formats/contest_output.h"
#include "formats/test_files.h"
#include "ui/judge/test_set_dialog.h"
#include "ui/library/library.h"
#include "ui/look/keys.h"
#include "ui/look/theme.h"
#include "ui/model/preferences.h"
#include "ui/proof/proof_page.h"
#include "ui/side/maker_page.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/window/dialogs.h"
#include "ui/window/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QToolBar>

namespace gridwright::ui {

Menus::Menus(QMainWindow& window, PuzzleTabs& tabs, Commands commands)
    : window_(window), tabs_(tabs), commands_(commands) {
    auto* toolbar = new QToolBar(tr("Toolbar"));
    addFileMenu(*toolbar);
    addEditMenu(*toolbar);
    addPuzzleMenu();
    addViewMenu(*toolbar);
    addHelpMenu();
    addControlKeys();
    addPlaybackKeys();
    tabs.setCornerWidget(toolbar);
    // macOS would guess roles from the texts, and in Czech take every "O…" for About.
    for (const QMenu* menu : window.menuBar()->findChildren<QMenu*>())
        for (QAction* action : menu->actions())
            if (action->menuRole() == QAction::TextHeuristicRole)
                action->setMenuRole(QAction::NoRole);
    for (const PuzzleTab* tab : tabs.all()) {
        connect(tab, &PuzzleTab::newPuzzleWanted, this, &Menus::askForNewPuzzle);
        connect(tab, &PuzzleTab::libraryWanted, this,
                [this] { Library(tabs_, Library::Section::Dailies).exec(); });
        connect(&tab->supply(), &PuzzleSupply::puzzleWanted, &commands_.opener, &Opener::generate);
    }
}

void Menus::follow(const std::function<void()>& show) {
    connect(&tabs_, &PuzzleTabs::currentStateChanged, this, show);
    show();
}

QAction* Menus::add(QMenu* menu, const Item& item, const std::function<void()>& act) {
    auto* action = new QAction(item.text, this);
    if (menu)
        menu->addAction(action);
    action->setShortcuts(item.keys);
    window_.addAction(action); // Its keys must work while the menus are hidden.
    if (!item.icon.isEmpty())
        action->setIcon(icon(item.icon));
    if (!item.keys.empty())
        action->setToolTip(withKey(action->iconText(), item.keys.front()));
    connect(action, &QAction::triggered, this, act);
    if (item.applies)
        follow([action, applies = item.applies] { action->setVisible(applies()); });
    return action;
}

void Menus::addKey(const QList<QKeySequence>& keys, const std::function<bool()>& applies,
                   const std::function<void()>& act) {
    add(nullptr, {.text = {}, .keys = keys, .applies = applies}, act);
}

void Menus::askForNewPuzzle() {
    NewPuzzleDialog dialog(tabs_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (dialog.code().isEmpty())
        return commands_.opener.generate(dialog.wish());
    QMimeData typed;
    typed.setText(dialog.code());
    commands_.opener.take(typed, dialog.windowTitle());
}

void Menus::addFileMenu(QToolBar& toolbar) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&File"));

    QAction* afresh = add(menu, {{}, keysOf(Key::New), "new"}, [this] {
        bench().isPlayMode() ? askForNewPuzzle()
                             : bench().startAfresh(tr("New"), current().blank());
    });
    follow(
        [this, afresh] { afresh->setText(bench().isPlayMode() ? tr("&New Game…") : tr("&New")); });
    toolbar.addAction(add(menu, {tr("&Open…"), keysOf(Key::Open), "open"}, [this] {
        for (const Path& path : askOpenPaths(&window_))
            commands_.opener.openFile(path);
    }));
    add(menu, {tr("&Library…"), keysOf(Key::Library), "gallery"},
        [this] { Library(tabs_, Library::Section::Yours).exec(); });
    menu->addSeparator();
    const auto saving = [this](bool (Saver::*save)(PuzzleTab&)) {
        return [this, save] {
            if (current().side().stage())
                commands_.exporter.saveAnswer();
            else
                (commands_.saver.*save)(current());
        };
    };
    toolbar.addAction(add(menu, {tr("&Save"), keysOf(Key::Save), "save"}, saving(&Saver::save)));
    add(menu, {tr("Save &As…"), keysOf(Key::SaveAs)}, saving(&Saver::saveAs));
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
    QAction* undo = add(menu, {{}, keysOf(Key::Undo), "undo"}, [history] { history()->undo(); });
    QAction* redo = add(menu, {{}, keysOf(Key::Redo), "redo"}, [history] { history()->redo(); });
    follow([=, this] {
        undo->setEnabled(bench().canUndo());
        redo->setEnabled(bench().canRedo());
        //: %1 names what was done, as in Resize.
        undo->setText(undo->isEnabled() ? tr("Undo %1").arg(history()->undoText()) : tr("Undo"));
        redo->setText(redo->isEnabled() ? tr("Redo %1").arg(history()->redoText()) : tr("Redo"));
        for (QAction* action : {undo, redo})
            action->setToolTip(withKey(action->iconText(), action->shortcut()));
    });
    toolbar.addSeparator();
    toolbar.addActions({undo, redo});

    menu->addSeparator();
    QAction* copy = add(menu, {{}, keysOf(Key::Copy)}, [this] {
        current().side().stage() ? commands_.exporter.copyAnswer()
                                 : commands_.exporter.copyPuzzle();
    });
    follow([this, copy] {
        copy->setText(current().side().stage() ? tr("&Copy Table") : tr("&Copy Puzzle"));
    });
    add(menu, {tr("Copy as a C&hallenge"), {}, {}, [this] { return hasGrades(bench().kind()); }},
        [this] { MakerPage::copyChallenge(bench()); });
    //: Here an image is a picture of the board.
    add(menu, {tr("Copy &Image")}, [this] { commands_.exporter.copyImage(); });
    add(menu, {tr("&Paste"), keysOf(Key::Paste)}, [this] {
        if (const QMimeData* data = QApplication::clipboard()->mimeData())
            commands_.opener.take(*data, tr("Pasted text"));
    });
}

void Menus::addPuzzleMenu() {
    QMenu* menu = window_.menuBar()->addMenu(tr("&Puzzle"));
    connect(menu, &QMenu::aboutToHide, this, [this] { current().setPreview(nullptr); });
    connect(menu, &QMenu::hovered, this, [this](const QAction* action) {
        const auto preview = previews_.value(action);
        current().setPreview(preview ? preview() : nullptr);
    });
    for (PuzzleTab* tab : tabs_.all())
        addTabCommands(menu, *tab);
    add(menu, {tr("&Next Puzzle"), {Qt::Key_N}, "next", [this] { return bench().isPlayMode(); }},
        [this] { current().supply().next(); });
    menu->addSeparator();
    add(menu,
        {tr("&Make a Puzzle of It"),
         {},
         "make",
         [this] { return !bench().isPlayMode() && hasGrades(bench().kind()); }},
        [this] { current().openMaker(); });
    add(menu, {tr("To&day's Puzzle"), keysOf(Key::Today), "today"},
        [this] { current().supply().today(); });
}

void Menus::addTabCommands(QMenu* menu, PuzzleTab& tab) {
    for (const PuzzleTab::Command& command : tab.commands()) {
        const auto applies = [this, &tab, command] {
            return &current() == &tab && !bench().isPlayMode() &&
                   (!command.applies || command.applies());
        };
        QAction* action = add(menu, {.text = command.text, .applies = applies}, command.act);
        action->setShortcut(command.key);
        if (command.preview)
            previews_[action] = command.preview;
    }
}

void Menus::addControlKeys() {
    addKey(
        keysOf(Key::Solve), [this] { return !current().isBusy(); }, [this] { current().solve(); });
    // Esc ends one thing at a time: a search, then a page, then the full screen.
    addKey(
        keysOf(Key::Stop),
        [this] { return current().isBusy() || current().side().page() || window_.isFullScreen(); },
        [this] {
            if (current().isBusy())
                current().stop();
            else if (current().side().page())
                emit current().side().page()->closeWanted();
            else
                toggleFullScreen();
        });
    addKey({Qt::Key_W}, {}, [this] { ProofPage::openOn(current().side(), bench()); });
    addKey(keysOf(Key::Edit), {}, [this] { bench().setMode(formats::Mode::Edit); });
    addKey(keysOf(Key::Play), {}, [this] { current().supply().startPlaying(); });
    const auto isAtPlay = [this] { return bench().isPlayMode() && !current().side().page(); };
    const auto isUnderWay = [=, this] { return isAtPlay() && bench().coach().canHint(); };
    addKey({Qt::Key_H}, isUnderWay, [this] { bench().coach().pressHint(); });
    addKey({Qt::Key_P}, isUnderWay,
           [this] { bench().coach().setPaused(!bench().coach().isPaused()); });
    addKey(keysOf(Key::Restart), isAtPlay, [this] { bench().coach().restart(); });
    for (int index = 0; index < tabs_.count(); ++index)
        addKey({keyOfTab(index)}, {}, [this, index] { tabs_.setCurrentIndex(index); });
}

void Menus::addPlaybackKeys() {
    const auto addStep = [this](const QList<QKeySequence>& keys, void (Playback::*act)()) {
        addKey(
            keys, [this] { return bench().playback().steps() > 0; },
            [this, act] { (bench().playback().*act)(); });
    };
    addStep({Qt::Key_Space}, &Playback::toggle);
    addStep({Qt::Key_Right}, &Playback::forward);
    addStep({Qt::Key_Left}, &Playback::back);
    addStep({Qt::Key_Home}, &Playback::first);
    addStep({Qt::Key_End}, &Playback::last);
    // Even with nothing to play, or a remote would change the size that has the focus.
    addKey({Qt::Key_PageDown}, {}, [this] { bench().playback().forward(); });
    addKey({Qt::Key_PageUp}, {}, [this] { bench().playback().back(); });
    addKey({Qt::SHIFT | Qt::Key_PageDown}, {}, [this] { bench().selectNeighbour(true); });
    addKey({Qt::SHIFT | Qt::Key_PageUp}, {}, [this] { bench().selectNeighbour(false); });
}

void Menus::toggleFullScreen() {
    window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen);
}

void Menus::addViewMenu(QToolBar& toolbar) {
    QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
    constexpr double zoomStep = 1.5;
    add(menu, {tr("Zoom &In"), keysOf(Key::ZoomIn)},
        [this] { current().board().zoomBy(zoomStep); });
    add(menu, {tr("Zoom &Out"), keysOf(Key::ZoomOut)},
        [this] { current().board().zoomBy(1 / zoomStep); });
    add(menu, {tr("Zoom to &Fit"), keysOf(Key::ZoomToFit)},
        [this] { current().board().zoomToFit(); });
    add(menu, {tr("F&ull Screen"), keysOf(Key::FullScreen), "fullscreen"},
        [this] { toggleFullScreen(); });
    toolbar.addAction(add(
        nullptr,
        {tr("Leave the full screen"), {}, "fullscreen", [this] { return window_.isFullScreen(); }},
        [this] { toggleFullScreen(); }));
    menu->addSeparator();

    QMenu* themes = menu->addMenu(tr("&Theme"));
    auto* group = new QActionGroup(this);
    for (const auto& [theme, text] : {std::pair{Theme::System, tr("&System Theme")},
                                      {Theme::Light, tr("&Light Theme")},
                                      {Theme::Dark, tr("&Dark Theme")}}) {
        QAction* action = group->addAction(themes->addAction(text, this, [chosen = theme] {
            preferences::setTheme(chosen);
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(preferences::theme() == theme);
    }
    //: Add the English word, for someone who cannot read this language and wants to leave it.
    addLanguages(menu->addMenu(tr("La&nguage")));
    addViewSwitches(menu);
}

void Menus::addLanguages(QMenu* menu) {
    auto* group = new QActionGroup(this);
    // The setting may change in another window, and this one's language does not.
    const std::optional<QLocale> chosen = preferences::language();
    const auto offer = [&](const QString& name, const std::optional<QLocale>& language) {
        QAction* action = group->addAction(add(menu, {name}, [=, this] {
            if (language != chosen)
                emit languageWanted(language);
        }));
        action->setCheckable(true);
        // Closing may be refused.
        connect(menu, &QMenu::aboutToShow, action, [=] { action->setChecked(language == chosen); });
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
        return action;
    };
    addSetting(tr("Label Squares a&1–h8"), labels() == Labels::Chess, [](bool on) {
        setLabels(on ? Labels::Chess : Labels::Own);
        preferences::setLabelStyle(labels());
    });
    const auto animate = [this](bool on) {
        for (PuzzleTab* tab : tabs_.all())
            tab->bench().playback().setAnimated(on);
    };
    addSetting(tr("&Animation"), preferences::animated(), [animate](bool on) {
        preferences::setAnimated(on);
        animate(on);
    });
    animate(preferences::animated());

    menu->addSeparator();
    QAction* clock =
        addSetting(tr("&Clock in Play"), preferences::showsClock(), preferences::setShowsClock);
    for (const PuzzleTab* tab : tabs_.all())
        menu->addActions(tab->aids());
    follow([this, clock] {
        clock->setVisible(bench().isPlayMode());
        for (const PuzzleTab* tab : tabs_.all())
            for (QAction* aid : tab->aids())
                aid->setVisible(tab == &current() && bench().isPlayMode());
    });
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
