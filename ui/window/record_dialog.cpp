#include "ui/shelf/record.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/messenger.h"
#include "ui/widgets/result_table.h"
#include "ui/window/dialogs.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace gridwright::ui {

RecordDialog::RecordDialog(Shelf& shelf, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Your Record"));
    auto* model = new QStandardItemModel;
    model->setHorizontalHeaderLabels(
        {tr("Puzzle"), tr("Size"), tr("Level"), tr("Solved"), tr("Best time")});
    for (const Record::Line& line : shelf.record.lines()) {
        QList<QStandardItem*> row;
        for (const QString& text :
             {nameOf(kindOf(line.series).value_or(Kind())), QString::number(line.series.size),
              nameOf(line.series.level), grouped(line.solved),
              line.bestSeconds ? timeText(*line.bestSeconds) : QStringLiteral("–")}) {
            row << new QStandardItem(text);
            row.back()->setTextAlignment(Qt::AlignCenter);
        }
        model->appendRow(row);
    }
    auto* table = new ResultTable(tr("Record"), model);
    table->horizontalHeader()->show();
    table->setSelectionMode(QAbstractItemView::NoSelection);

    auto* column = new QVBoxLayout(this);
    column->addWidget(table, 1);
    addText(*column, QPalette::PlaceholderText)
        ->setText(tr("Each puzzle counts once, unless you saw its solution first. A best time is "
                     "one with no hints. The record stays on this computer."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* forget = buttons->addButton(tr("Clear…"), QDialogButtonBox::ResetRole);
    forget->setEnabled(model->rowCount() > 0);
    forget->setAutoDefault(false);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(forget, &QPushButton::clicked, this, [this, &shelf] {
        if (askQuestion(
                *this, tr("Clear your record?"),
                tr("The ticks in the calendar and the picture book go too. This cannot be undone."),
                {tr("Clear")})) {
            shelf.record.clear();
            accept();
        }
    });
    resizeWithinScreen(*this, {500, 380});
}

} // namespace gridwright::ui
