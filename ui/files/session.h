#pragma once

#include "ui/files/saver.h"
#include "ui/files/session_slot.h"

#include <QObject>

class QJsonObject;

namespace gridwright::ui {

/// Keeps a window's tabs and geometry in its slot a moment after each change, so that they come
/// back after a restart, a crash or a signal.
class Session : public QObject {
    Q_OBJECT

public:
    Session(std::unique_ptr<SessionSlot> slot, PuzzleTabs& tabs, Messenger& messenger,
            Saver& saver);

    /// Brings back what the slot holds, and starts to keep it.
    void restore();
    void scheduleSave();
    /// Keeps or asks about all unsaved work. False if the window should stay open.
    bool close();

private:
    struct State;

    State capture() const;
    /// Why it could not be written, if it could not.
    static std::optional<QString> write(const State& state, const QString& path);
    void restoreFrom(const QByteArray& bytes);
    PuzzleTab& restoreTab(const QJsonObject& saved);
    void follow(Workbench& bench);
    void saveInBackground();
    void noteWritten(const std::optional<QString>& error);
    bool writeNow(const State& state);
    /// Stops every search, and gives it a moment to hand in its last findings.
    void endSearches();
    void keepBeforeTheEnd();

    std::unique_ptr<SessionSlot> slot_;
    PuzzleTabs& tabs_;
    Messenger& messenger_;
    Saver& saver_;
    bool keeping_ = false;
    bool failing_ = false;
    QTimer delay_;
    QTimer searchDelay_;
    Job writer_;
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
