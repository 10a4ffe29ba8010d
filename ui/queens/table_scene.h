#pragma once

#include "games/queens/table_wording.h"
#include "ui/board/scene.h"

namespace gridwright::ui {

/// The ground of a board's cell, which tells its least number once that is proved.
QColor shadeOf(const TableEntry& entry, const QColor& background);

/// A table of boards from 1×1 up, for an export.
class TableScene : public Scene {
public:
    explicit TableScene(TableText text);

    BoardSize size() const override;
    Notation notation() const override { return {size(), 1}; }
    int charactersInCell() const override { return static_cast<int>(widest_.size()) + 2; }
    void paint(const Canvas& canvas) const override;
    QString describe(Square square) const override { return text_.describe(boardAt(square)); }

private:
    static BoardSize boardAt(Square square) { return {square.row + 1, square.column + 1}; }

    TableText text_;
    std::vector<Square> cells_;
    QString widest_;
};

} // namespace gridwright::ui
