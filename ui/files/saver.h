#pragma once

#include "ui/tab/puzzle_tabs.h"
#include "ui/widgets/messenger.h"

namespace gridwright::ui {

/// A name for a file made from this tab's puzzle, without a suffix.
QString baseNameFor(const Workbench& bench);

/// Saves a tab's puzzle. Each command returns false if it failed or the user cancelled.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(PuzzleTabs& tabs, Messenger& messenger);

    bool save(PuzzleTab& tab) { return save(Subject(tab)); }
    bool saveAs(PuzzleTab& tab) { return saveAs(Subject(tab)); }
    /// Asks about changes to the tab's file. True if there are none, or they are saved or given up.
    bool mayLeave(PuzzleTab& tab);

private:
    /// A tab as it was when the command was given. While a dialog is open, work in the background
    /// may edit the puzzle or put another in its place.
    struct Subject {
        explicit Subject(PuzzleTab& tab);

        Workbench& bench;
        Snapshot snapshot;
        std::shared_ptr<Origin> origin;
        QString baseName;
    };

    bool save(const Subject& subject);
    bool saveAs(const Subject& subject);
    bool saveTo(const Subject& subject, const Path& path, formats::Form form);
    static void discardChanges(Workbench& bench);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
};

} // namespace gridwright::ui
