#include "ui/turrets/compose_page.h"

#include "ui/board/accessibility.h"
#include "ui/lists/step_list.h"
#include "ui/turrets/composition.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

ComposePage::ComposePage(Workbench& bench, turrets::Panel panel)
    : SidePage(bench, tr("Turns and mirrors")), panel_(std::move(panel)),
      list_(new StepList(tr("Moves"), bench.playback())) {
    addButtons();
    column().addWidget(list_, 1);

    takeBack_ = addGroup(column());
    QBoxLayout* row = rowIn(takeBack_);
    connect(addButton(*row, {tr("Take one back"), "undo", {}, Qt::Key_Backspace}),
            &QToolButton::clicked, this, [this] {
                moves_.pop_back();
                showMoves();
            });
    connect(addButton(*row, {tr("Start again"), "restart"}), &QToolButton::clicked, this, [this] {
        moves_.clear();
        showMoves();
    });
    row->addStretch();
    showMoves();
}

void ComposePage::addButtons() {
    const QStringList turns{tr("90°"), tr("180°"), tr("270°")};
    const QStringList mirrors{tr("Vertical"), tr("Anti-diagonal"), tr("Horizontal"),
                              tr("Diagonal")};
    auto next = allSymmetries.begin() + 1;
    for (const auto& [heading, names, inRow] : {std::tuple(tr("Turn clockwise"), turns, 3),
                                                std::tuple(tr("Mirror in an axis"), mirrors, 2)}) {
        addText(column(), QPalette::PlaceholderText)->setText(heading);
        QBoxLayout* row = nullptr;
        for (const QString& name : names) {
            if (!row || row->count() == inRow)
                row = rowIn(addGroup(column()));
            const Symmetry move = *next++;
            QToolButton* button =
                addButton(*row, {name, iconNameOf(move), Composition::orderFor(move)});
            button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(button, &QToolButton::clicked, this, [this, move] {
                moves_.push_back(move);
                showMoves();
                bench().playback().playStep(static_cast<int>(moves_.size()));
                announce(*this, bench().timeline()->caption(bench().playback().steps()));
            });
        }
    }
}

void ComposePage::showMoves() {
    present(std::make_shared<Composition>(panel_, moves_));
    QStringList rows;
    for (const Symmetry move : moves_)
        rows << tr("%1. %2").arg(rows.size() + 1).arg(Composition::orderFor(move));
    list_->setSteps(rows);
    takeBack_->setEnabled(!moves_.empty());
}

} // namespace gridwright::ui
