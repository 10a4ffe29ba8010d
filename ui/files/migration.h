#pragma once

#include "ui/model/preferences.h"
#include "ui/shelf/shelf.h"

namespace gridwright::ui {

/// Moves what versions 1.0 and 1.1 kept to the shelf: the tabs of each window, the record and the
/// recent files. Each is deleted only once the shelf has it.
class Migration {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Migration)

public:
    /// Takes what the settings hold.
    explicit Migration(Shelf& shelf);

    /// For a worker.
    void moveFilesIn(const std::stop_token& stop);
    /// Deletes the settings. Returns what the user should be told.
    QStringList finish() const;
    /// Whether it has found how a window was left.
    bool hasLayout() const { return layout_.has_value(); }

private:
    void moveIn(Entry entry, const std::stop_token& stop);
    void moveWindowIn(const QString& path, const std::stop_token& stop);

    Shelf& shelf_;
    QStringList recentFiles_;
    std::optional<preferences::Layout> layout_;
    QStringList notices_;
    bool isStored_ = false;
};

} // namespace gridwright::ui
