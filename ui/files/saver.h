#pragma once

#include "ui/window/messenger.h"
#include "ui/window/puzzle_tabs.h"

namespace gridwright::ui {

QByteArray digestOf(const QByteArray& bytes);
/// Nothing, if the file cannot be read.
std::optional<QByteArray> digestOfFile(const QString& path);
/// A name for a file made from this tab's puzzle, without a suffix.
QString baseNameFor(const Workbench& bench);

/// Saves a tab's puzzle. Each command returns false if it failed or the user cancelled.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(PuzzleTabs& tabs, Messenger& messenger);

    bool save(PuzzleTab& tab);
    bool saveAs(PuzzleTab& tab);
    /// Asks what to do with unsaved work. True if there is none, or it is saved or given up.
    bool mayLeave(PuzzleTab& tab);

private:
    bool saveTo(PuzzleTab& tab, const QString& path, format::Form form);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
};

} // namespace gridwright::ui
