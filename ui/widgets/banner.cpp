#include "ui/widgets/banner.h"

#include "ui/board/accessibility.h"
#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QPainter>

namespace gridwright::ui {

Banner::Banner() {
    QBoxLayout* row = rowIn(this);
    row->setContentsMargins(14, 3, 6, 3);
    text_ = addText(*row);
    text_->setObjectName("notice");
    row->setStretch(0, 1);
    offers_ = rowIn(addGroup(*row));
    connect(addIconButton(*row, {tr("Dismiss"), "close"}), &QToolButton::clicked, this,
            &Banner::dismiss);
    hide();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(),
                            blended(palette().base().color(), Colors::of(palette()).mark, 0.18));
}

void Banner::notice(const QString& text) {
    constexpr int mostNotices = 3;
    notices_.removeAll(text);
    notices_ = notices_.last(std::min<qsizetype>(notices_.size(), mostNotices - 1)) << text;
    text_->setText(notices_.join('\n'));
    show();
    announce(*text_, text);
}

void Banner::offer(const QString& text, const std::function<void()>& act) {
    connect(addButton(*offers_, {text}), &QToolButton::clicked, this, [this, act] {
        dismiss();
        act();
    });
}

void Banner::withdraw(const QString& text) {
    notices_.removeAll(text);
    notices_.empty() ? dismiss() : text_->setText(notices_.join('\n'));
}

void Banner::dismiss() {
    for (QWidget* button : offers_->parentWidget()->findChildren<QToolButton*>()) {
        button->hide();
        button->deleteLater();
    }
    notices_.clear();
    text_->clear();
    hide();
}

} // namespace gridwright::ui
