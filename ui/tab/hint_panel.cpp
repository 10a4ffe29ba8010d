#include "ui/tab/hint_panel.h"

#include "ui/tab/controls.h"

#include <QBoxLayout>

namespace gridwright::ui {

HintPanel::HintPanel(Coach& coach) {
    QBoxLayout* column = columnIn(this);
    QBoxLayout* buttons = rowIn(addGroup(*column));
    QToolButton* another = addButton(*buttons, {tr("Another puzzle…"), "new"});
    QToolButton* ask = addButton(*buttons, {tr("Hint"), "hint", tr("Show one step (H)")});
    QToolButton* follow = addButton(*buttons, {tr("Make this step")});
    buttons->addStretch();
    QLabel* text = addText(*column);
    text->setObjectName("hint");

    const auto showHint = [&coach, another, ask, follow, text] {
        const Verdict standing = coach.standing();
        another->setVisible((standing.unplayable || standing.tone == Verdict::Tone::Good) &&
                            !coach.hint());
        ask->setVisible(!standing.unplayable);
        const Hint hint = coach.hint().value_or(Hint{coach.isThinking() ? tr("Thinking…") : ""});
        text->setText(hint.text);
        follow->setText(hint.takeBack ? tr("Take it back") : tr("Make this step"));
        follow->setVisible(hint.step.has_value());
    };
    connect(another, &QToolButton::clicked, this, &HintPanel::newPuzzleWanted);
    connect(ask, &QToolButton::clicked, &coach, &Coach::requestHint);
    connect(follow, &QToolButton::clicked, &coach, &Coach::followHint);
    connect(&coach, &Coach::changed, this, showHint);
    showHint();
}

} // namespace gridwright::ui
