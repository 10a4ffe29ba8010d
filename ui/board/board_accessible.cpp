#include "ui/board/accessibility.h"
#include "ui/board/board_view.h"

#include <QAccessibleWidget>
#include <QPointer>

#include <map>

namespace gridwright::ui {

namespace {

class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(BoardView* view, Square square) : view_(view), square_(square) {}

    bool isValid() const override { return view_ && view_->scene()->size().contains(square_); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override { return table(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (kind != QAccessible::Name || !isValid())
            return {};
        const Scene& scene = *view_->scene();
        const Notation notation = scene.notation();
        if (notation.labels == Labels::Chess)
            return BoardView::tr("%1: %2").arg(notation.square(square_), scene.describe(square_));
        return BoardView::tr("Row %1, column %2: %3")
            .arg(notation.row(square_.row), notation.column(square_.column),
                 scene.describe(square_));
    }

    QRect rect() const override {
        if (!isValid())
            return {};
        return view_->boardGeometry().rect(square_).toRect().translated(
            view_->viewport()->mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && view_->hasFocus() && view_->cursorSquare() == square_;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    bool isSelected() const override { return false; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    int columnIndex() const override { return square_.column; }
    int rowIndex() const override { return square_.row; }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    QAccessibleInterface* table() const override {
        return QAccessible::queryAccessibleInterface(view_);
    }

private:
    QPointer<BoardView> view_;
    Square square_;
};

class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Table) {}

    ~AccessibleBoard() override {
        for (const auto& [square, id] : cells_)
            QAccessible::deleteAccessibleInterface(id);
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    // Qt's bridges do not expect null, so a square off the board gets a cell that is not valid.
    QAccessibleInterface* cellAt(int row, int column) const override {
        const Square asked{row, column};
        const Square square = size().contains(asked) ? asked : Square{-1, -1};
        QAccessible::Id& id = cells_[square];
        if (id == 0)
            id = QAccessible::registerAccessibleInterface(new AccessibleCell(view(), square));
        return QAccessible::accessibleInterface(id);
    }

    int childCount() const override { return rowCount() * columnCount(); }

    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount()
                   ? cellAt(index / columnCount(), index % columnCount())
                   : nullptr;
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* cell = dynamic_cast<const AccessibleCell*>(child);
        return cell && cell->isValid() ? cell->rowIndex() * columnCount() + cell->columnIndex()
                                       : -1;
    }

    QAccessibleInterface* childAt(int x, int y) const override {
        const auto square =
            view()->boardGeometry().squareAt(view()->viewport()->mapFromGlobal(QPointF(x, y)));
        return square ? cellAt(square->row, square->column) : nullptr;
    }

    QAccessibleInterface* focusChild() const override {
        const Square cursor = view()->cursorSquare();
        return view()->hasFocus() ? cellAt(cursor.row, cursor.column) : nullptr;
    }

    int rowCount() const override { return size().rows; }
    int columnCount() const override { return size().columns; }
    QString rowDescription(int row) const override { return notation().row(row); }
    QString columnDescription(int column) const override { return notation().column(column); }
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

    // A board has a cursor, and no selection.
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }

private:
    BoardView* view() const { return static_cast<BoardView*>(widget()); }
    BoardSize size() const { return view()->scene()->size(); }
    Notation notation() const { return view()->scene()->notation(); }

    mutable std::map<Square, QAccessible::Id> cells_;
};

QAccessibleInterface* createInterface(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<BoardView*>(object);
    return view ? new AccessibleBoard(view) : nullptr;
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(createInterface);
}

void announceCursor(BoardView& view, QAccessible::Event what) {
    if (!QAccessible::isActive())
        return;
    const Square cursor = view.cursorSquare();
    QAccessibleEvent event(&view, what);
    event.setChild(cursor.row * view.scene()->size().columns + cursor.column);
    QAccessible::updateAccessibility(&event);
}

void announceResize(BoardView& view) {
    if (!QAccessible::isActive())
        return;
    QAccessibleTableModelChangeEvent event(&view, QAccessibleTableModelChangeEvent::ModelReset);
    QAccessible::updateAccessibility(&event);
}

} // namespace gridwright::ui
