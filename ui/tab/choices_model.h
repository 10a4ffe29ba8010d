#pragma once

#include "games/piece_symmetry.h"
#include "ui/board/scene.h"

#include <QAbstractTableModel>

namespace gridwright::ui {

/// A result's placements or completions, as a list or a gallery shows them.
struct ChoiceList {
    BoardSize size{1, 1};
    Choice length = 0;
    std::function<std::vector<Square>(Choice)> piecesOf{};
    std::function<ScenePtr(Choice)> sceneOf{};
    PlacementWalk walk{}; ///< Safe on any thread.
};

/// One screenful of such a list. The whole can be far longer than an int, and a view keeps a few
/// bytes for every row that it is told of.
class ChoicesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Page {
        std::uint64_t firstRow = 0;
        int rows = 0;
        int columns = 1;
    };

    /// `choices` are those on the page, in order. The last row of a gallery may run past them.
    void show(const ChoiceList& list, Page page, std::vector<Choice> choices);

    const Page& page() const { return page_; }
    std::optional<Choice> choiceAt(const QModelIndex& index) const;
    QModelIndex indexOf(Choice choice) const;
    Choice lastChoice() const { return choices_.empty() ? 0 : choices_.back(); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    ChoiceList list_;
    Page page_;
    std::vector<Choice> choices_;
};

} // namespace gridwright::ui
