#pragma once

#include <gridwright/queens.h>

#include <QAbstractTableModel>

namespace gridwright::ui {

/// One screenful of a list of placements. The whole list can be far longer than an int, and a
/// view keeps a few bytes for every row that it is told of.
class PlacementsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Page {
        std::uint64_t firstRow = 0;
        int rows = 0;
        int columns = 1;

        bool operator==(const Page&) const = default;
    };

    void show(const queens::Placements& placements, Page page);

    const Page& page() const { return page_; }
    /// Its place in the whole list, from 0. The last row of a gallery may run past the end.
    std::optional<std::uint64_t> numberAt(const QModelIndex& index) const;
    QModelIndex indexOf(std::uint64_t number) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    queens::Placements placements_;
    Page page_;
};

} // namespace gridwright::ui
