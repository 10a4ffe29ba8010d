#pragma once

#include "ui/tab/puzzle_tabs.h"

#include <QAbstractListModel>

namespace gridwright::ui {

/// The shelf's entries, newest first. It reads a page at a time, as the view scrolls.
class RecentModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Item {
        Entry entry;
        ScenePtr thumbnail;

        QString title() const { return Document::shownTitle(entry.name, entry.title); }
        /// Which puzzle it is, and how it stands.
        QStringList details() const;
    };

    RecentModel(const PuzzleTabs& tabs, QObject* parent);

    const Item& at(const QModelIndex& index) const { return items_.at(index.row()); }
    void rename(const QModelIndex& index, const QString& name);
    void remove(const QModelIndex& index);

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    Shelf& shelf() const { return tabs_.current().bench().shelf(); }

    const PuzzleTabs& tabs_;
    std::vector<Item> items_;
    /// The next page starts before this time. Empty after the last.
    std::optional<qint64> before_ = std::numeric_limits<qint64>::max();
};

} // namespace gridwright::ui
