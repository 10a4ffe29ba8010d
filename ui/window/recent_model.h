#pragma once

#include "ui/tab/puzzle_tabs.h"

#include <QAbstractListModel>

namespace gridwright::ui {

/// The shelf's entries, newest first. It reads a page at a time, as the view scrolls.
class RecentModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// Without its puzzle, which can be huge.
    struct Item {
        EntryNumber number;
        Kind game;
        QString name;
        QString ownTitle;
        Path path;
        QStringList details; ///< Which puzzle it is, and how it stands.
        ScenePtr thumbnail;

        QString title() const { return Document::shownTitle(name, ownTitle); }
    };

    RecentModel(const PuzzleTabs& tabs, QObject* parent);

    const Item& at(const QModelIndex& index) const { return items_.at(index.row()); }
    void rename(const QModelIndex& index, const QString& name);
    void remove(const QModelIndex& index);

    bool isFetching() const { return job_.isRunning(); }

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void fetched();

private:
    Shelf& shelf() const { return tabs_.current().bench().shelf(); }

    const PuzzleTabs& tabs_;
    std::vector<Item> items_;
    /// Those still to be read, the next one last. Empty until the shelf has listed them.
    std::optional<std::vector<EntryNumber>> rest_;
    Job job_;
};

} // namespace gridwright::ui
