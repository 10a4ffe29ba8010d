#include "ui/widgets/verdict_text.h"

#include "ui/board/accessibility.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>

namespace gridwright::ui {

VerdictText::VerdictText(const QString& headlineName, const QString& detailName) {
    QBoxLayout* column = columnIn(this);
    column->setSpacing(4);
    headline_ = addHeading(*column);
    headline_->setObjectName(headlineName);
    detail_ = addText(*column);
    detail_->setObjectName(detailName);
}

void VerdictText::setVerdict(const Verdict& verdict, bool passing) {
    if (!passing && spoken_ != verdict.headline)
        announce(*this, verdict.headline + '\n' + verdict.detail);
    spoken_ = passing ? QString() : verdict.headline;
    headline_->setText(verdict.headline);
    detail_->setText(verdict.detail);
    detail_->setVisible(!verdict.detail.isEmpty());
    tone_ = verdict.tone;
    showTone();
}

void VerdictText::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && headline_)
        showTone();
}

void VerdictText::showTone() {
    const Colors colors = Colors::of(palette());
    QPalette toned;
    if (tone_ != Verdict::Tone::Plain)
        toned.setColor(QPalette::WindowText,
                       tone_ == Verdict::Tone::Good ? colors.good : colors.bad);
    headline_->setPalette(toned);
}

} // namespace gridwright::ui
