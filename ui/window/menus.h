#pragma once

#include "ui/files/exporter.h"
#include "ui/files/opener.h"

#include <QMainWindow>

namespace gridwright::ui {

/// The menu bar and the toolbar. Every command acts on the tab in front.
class Menus : public QObject {
    Q_OBJECT

public:
    struct Commands {
        Opener& opener;
        Saver& saver;
        Exporter& exporter;
    };

    Menus(QMainWindow& window, PuzzleTabs& tabs, Commands commands);

signals:
    void languageWanted(const std::optional<QLocale>& language);

private:
    struct Item {
        QString text;
        QList<QKeySequence> keys{};
        QString icon{};
        std::function<bool()> isEnabled{};
        std::function<bool()> isChecked{};
    };

    PuzzleTab& current() const { return tabs_.current(); }
    Workbench& bench() const { return current().bench(); }
    QAction* add(QMenu* menu, const Item& item, const std::function<void()>& act);
    void addFileMenu(QToolBar& toolbar);
    void addEditMenu(QToolBar& toolbar);
    void addPuzzleMenu();
    void addContestMenu(QMenu* menu);
    void addProof(QMenu* menu);
    void addThingsToPlay(QMenu* menu);
    void addEscape();
    void addPlaybackMenu();
    void addExamplesMenu();
    void addViewMenu();
    void addLanguages(QMenu* menu);
    void addViewSwitches(QMenu* menu);
    void addHelpMenu();
    void askForNewPuzzle();
    void askForDaily();
    void toggleFullScreen();

    QMainWindow& window_;
    PuzzleTabs& tabs_;
    Commands commands_;
};

} // namespace gridwright::ui
