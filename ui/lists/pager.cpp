#include "ui/lists/answers_panel.h"
#include "ui/look/names.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace gridwright::ui {

Pager::Pager(Workbench& bench, const QString& name) {
    QBoxLayout* row = rowIn(this);
    row->setSpacing(3);
    QToolButton* previous = addIconButton(
        *row, {tr("Previous"), "up", withKey(tr("Previous"), Qt::SHIFT | Qt::Key_PageUp)});
    QToolButton* next = addIconButton(
        *row, {tr("Next"), "down", withKey(tr("Next"), Qt::SHIFT | Qt::Key_PageDown)});
    auto* number = new QLineEdit;
    number->setAccessibleName(name);
    number->setToolTip(tr("Type a number and press Enter to go there"));
    number->setAlignment(Qt::AlignRight);
    auto* total = new QLabel;
    row->addWidget(new QLabel(tr("No.")));
    row->addWidget(number, 1);
    row->addWidget(total);

    connect(previous, &QToolButton::clicked, this, [&bench] { bench.selectNeighbour(false); });
    connect(next, &QToolButton::clicked, this, [&bench] { bench.selectNeighbour(true); });
    connect(number, &QLineEdit::returnPressed, this, [&bench, number] {
        const AnswerIndex typed =
            number->text().remove(QRegularExpression("[\\s,.']")).toULongLong();
        if (typed == 0 || typed > bench.answerCount())
            return emit bench.remark(
                tr("The list is numbered from 1 to %1.").arg(grouped(bench.answerCount())));
        number->setModified(false);
        bench.select(typed - 1);
    });
    connect(&bench, &Workbench::changed, this, [=, &bench] {
        previous->setEnabled(bench.neighbour(false).has_value());
        next->setEnabled(bench.neighbour(true).has_value());
        if (!number->hasFocus() || !number->isModified())
            number->setText(grouped(bench.selected() + 1));
        total->setText(tr("of %1").arg(grouped(bench.answerCount())));
    });
}

} // namespace gridwright::ui
