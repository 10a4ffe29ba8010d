#pragma once

#include "ui/files/migration.h"
#include "ui/files/saver.h"

#include <QObject>

namespace gridwright::ui {

/// A window from its start to its end: it takes up the newest puzzles, and leaves nothing unkept
/// when it closes or a signal comes.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Shelf& shelf, PuzzleTabs& tabs, Messenger& messenger, Saver& saver);

    /// The tabs come when the shelf replies, unless they are in use by then.
    void restore();
    bool isRestoring() const { return restoring_.isRunning(); }
    /// The window has moved, or changed its size or its tab.
    void noteLayout();
    /// Another window may have played on in the same games, or is about to.
    void catchUp();
    /// Keeps or asks about all unsaved work. False if the window should stay open.
    bool close();

private:
    void restoreLayout();
    void restoreTabs(const std::shared_ptr<Migration>& migration);
    void keepLayout();
    void leaveAll();
    void finishAndLeaveAll();

    Shelf& shelf_;
    PuzzleTabs& tabs_;
    Messenger& messenger_;
    Saver& saver_;
    QTimer layoutDelay_;
    Job restoring_;
    Job readingRecord_;
};

/// Gives each window a moment to keep its work before SIGTERM, SIGHUP or SIGINT ends the program.
class Termination : public QObject {
    Q_OBJECT

public:
    static Termination& instance();

    void catchSignals();

signals:
    /// The program dies of its signal when the slots return, or if they take too long.
    void imminent();
};

} // namespace gridwright::ui
