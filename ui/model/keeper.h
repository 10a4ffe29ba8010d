#pragma once

#include "ui/model/workbench.h"

namespace gridwright::ui {

/// Keeps a workbench's entry on the shelf: a moment after each change, and when it is left.
class Keeper : public QObject {
    Q_OBJECT

public:
    explicit Keeper(Workbench& bench);

    /// Hands it over if it has changed.
    void keep() { keep(bench_.entry(), false); }
    /// Hands it over even so, since another window may have replaced it, or may yet.
    void leave() { keep(bench_.entry(), true); }
    /// Shows the entry that the last window left, unless the tab has been used since it was made.
    void resume(const Entry& entry);
    /// It has been removed, and is kept no more. The next one is.
    void letGo() { isLetGo_ = true; }
    /// Takes over the steps and the effort that the game has gained in another window.
    void catchUp();

private:
    void keep(Entry entry, bool isLeft);

    Workbench& bench_;
    std::optional<Entry> kept_;   ///< Empty when an entry has just come.
    std::shared_ptr<Hold> first_; ///< Of the example that the tab began with.
    bool isLetGo_ = false;
    bool hasToldOfLibrary_ = false;
    QTimer delay_;
    Job catchingUp_;
};

} // namespace gridwright::ui
