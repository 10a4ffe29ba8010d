#pragma once

#include "games/piece_symmetry.h"
#include "ui/board/scene.h"

#include <QAbstractTableModel>

namespace gridwright::ui {

/// A result's placements or completions, as a list or a gallery shows them.
struct AnswerList {
    BoardSize size{1, 1};
    AnswerIndex length = 0;
    std::function<std::vector<Square>(AnswerIndex)> piecesOf{};
    std::function<ScenePtr(AnswerIndex)> sceneOf{};
    PlacementWalk walk{}; ///< Safe on any thread.
};

/// One screenful of such a list. The whole can be far longer than an int, and a view keeps a few
/// bytes for every row that it is told of.
class AnswersModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Page {
        std::uint64_t firstRow = 0;
        int rows = 0;
        int columns = 1;
    };

    /// `answers` are those on the page, in order. The last row of a gallery may run past them.
    void show(const AnswerList& list, Page page, std::vector<AnswerIndex> answers);

    const Page& page() const { return page_; }
    std::optional<AnswerIndex> answerAt(const QModelIndex& index) const;
    QModelIndex indexOf(AnswerIndex answer) const;
    AnswerIndex lastAnswer() const { return answers_.empty() ? 0 : answers_.back(); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    AnswerList list_;
    Page page_;
    std::vector<AnswerIndex> answers_;
};

} // namespace gridwright::ui
