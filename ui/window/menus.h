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

private:
    struct Item {
        QString text;
        QList<QKeySequence> keys{};
        QString icon{};
        std::function<bool()> isEnabled{};
        std::function<bool()> isChecked{};
    };

    Workbench& bench() const { return tabs_.current().bench(); }
    QAction* add(QMenu* menu, const Item& item, const std::function<void()>& act);
    void addFileMenu(QToolBar& toolbar);
    void addRecentMenu(QMenu* file);
    void addEditMenu(QToolBar& toolbar);
    void addPuzzleMenu();
    void addPlaybackMenu();
    void addExamplesMenu(QToolBar& toolbar);
    void addViewMenu();
    void addHelpMenu(QToolBar& toolbar);
    void askForNewPuzzle();

    QMainWindow& window_;
    PuzzleTabs& tabs_;
    Commands commands_;
};

} // namespace gridwright::ui
