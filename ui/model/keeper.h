#pragma once

#include "ui/model/workbench.h"

namespace gridwright::ui {

/// Keeps a workbench's puzzle on the shelf: a moment after each change, and before another comes.
class Keeper : public QObject {
    Q_OBJECT

public:
    explicit Keeper(Workbench& bench);

    /// Hands over whatever has changed.
    void keep() { keep(capture()); }
    /// The puzzle has been removed, and is kept no more. The next one is.
    void letGo() { line_.reset(); }
    /// Takes over the name, the effort and the steps that the entry has gained elsewhere.
    void catchUp();

private:
    Entry capture() const;
    void keep(Entry entry);
    void keepSelection();
    void followDocument();

    Workbench& bench_;
    std::shared_ptr<QString> line_; ///< Document::name() of the line of edits that is being kept.
    EntryPtr kept_;                 ///< Null when a puzzle has just come.
    std::optional<Entry> beforeChange_;
    Finding selection_;
    bool hasToldOfRecent_ = false;
    QTimer delay_;
};

} // namespace gridwright::ui
