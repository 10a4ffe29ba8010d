#pragma once

#include "ui/files/exporter.h"
#include "ui/files/opener.h"

#include <QMainWindow>

namespace gridwright::ui {

/// The menu bar and the toolbar. Every command acts on the tab in front, and a menu shows only
/// what applies to it. A command that has a control in the tab has only its key here.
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
        std::function<bool()> applies{}; ///< If not, it is hidden, and its keys do nothing.
    };

    PuzzleTab& current() const { return tabs_.current(); }
    Workbench& bench() const { return current().bench(); }
    /// Calls it now, and after each change in the tab in front.
    void follow(const std::function<void()>& show);
    QAction* add(QMenu* menu, const Item& item, const std::function<void()>& act);
    void addFileMenu(QToolBar& toolbar);
    void addEditMenu(QToolBar& toolbar);
    void addPuzzleMenu();
    void addContestMenu(QMenu* menu);
    void addTabCommands(QMenu* menu, PuzzleTab& tab);
    void addKey(const QList<QKeySequence>& keys, const std::function<bool()>& applies,
                const std::function<void()>& act);
    void addControlKeys();
    void addPlaybackKeys();
    void addViewMenu(QToolBar& toolbar);
    void addLanguages(QMenu* menu);
    void addViewSwitches(QMenu* menu);
    void addHelpMenu();
    void askForNewPuzzle();
    void toggleFullScreen();

    QMainWindow& window_;
    PuzzleTabs& tabs_;
    Commands commands_;
    QHash<const QAction*, std::function<ScenePtr()>> previews_;
};

} // namespace gridwright::ui
