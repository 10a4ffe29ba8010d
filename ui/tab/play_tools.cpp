#include "ui/tab/play_tools.h"

#include "ui/look/keys.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

PlayTools::PlayTools(Workbench& bench) : bench_(bench) {
    QBoxLayout* row = rowIn(this);
    const auto add = [&](const ButtonSpec& spec, void (Coach::*act)()) {
        QToolButton* button = addButton(*row, spec);
        connect(button, &QToolButton::clicked, &bench.coach(), act);
        return button;
    };
    connect(addButton(*row, {tr("New puzzle…"), "new",
                             tr("Choose a size and level (%1)").arg(keyName(Key::New))}),
            &QToolButton::clicked, this, &PlayTools::newPuzzleWanted);
    restart_ =
        add({tr("Restart"), "restart", tr("Take back every step and mark")}, &Coach::restart);
    row->addSpacing(8);
    pencil_ = addButton(
        *row, {tr("Pencil"), "pencil", tr("Make notes, as the right button does (M)"), Qt::Key_M});
    //: A verb: to draw a ring round a square.
    ring_ = addButton(*row, {tr("Ring"), "ring",
                             tr("Ring squares, to see which seats they share (R)"), Qt::Key_R});
    for (const auto& [tool, other] : {std::pair(pencil_, ring_), std::pair(ring_, pencil_)}) {
        tool->setCheckable(true);
        connect(tool, &QToolButton::clicked, this, [this, other = other] {
            other->setChecked(false);
            emit bench_.changed();
        });
        connect(&bench.document(), &Document::puzzleChanged, tool,
                [tool = tool] { tool->setChecked(false); });
    }
    suppose_ = add(
        {tr("Suppose"), "suppose", tr("Try some steps, and then keep them or not (S)"), Qt::Key_S},
        &Coach::suppose);
    takeBack_ =
        add({tr("Take it back"), "undo", tr("Take back all that is supposed (S)"), Qt::Key_S},
            &Coach::takeBackSupposed);
    keep_ = add({tr("Keep it"), "check", tr("Keep all that is supposed (K)"), Qt::Key_K},
                &Coach::keepSupposed);
}

bool PlayTools::holdsPencil() const {
    return bench_.isPlayMode() && pencil_->isChecked();
}

bool PlayTools::holdsRing() const {
    return bench_.isPlayMode() && ring_->isChecked();
}

void PlayTools::refresh(bool isBoardInSight, Level level) {
    const Coach& coach = bench_.coach();
    restart_->setEnabled(isBoardInSight);
    for (QToolButton* tool : {pencil_, ring_, suppose_, takeBack_, keep_})
        tool->setEnabled(isBoardInSight && coach.canHint());
    pencil_->setVisible(level != Level::Easy);
    ring_->setVisible(level == Level::Hard && bench_.info().hasRings);
    suppose_->setVisible(level == Level::Hard && !coach.isSupposing());
    takeBack_->setVisible(coach.isSupposing());
    keep_->setVisible(coach.isSupposing());
}

} // namespace gridwright::ui
