#include "ui/tab/caption.h"

#include <QEvent>

namespace gridwright::ui {

Caption::Caption() : label_(new QLabel(this)) {
    label_->setObjectName("caption");
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignCenter);
    fit();
}

void Caption::keepRoomFor(const QString& longest) {
    if (std::exchange(longest_, longest) != longest)
        fit();
}

void Caption::fit() {
    constexpr double mostOfWindow = 0.25;
    // Another text of about that length may wrap a little worse.
    const int room = width() * 9 / 10;
    QFont type = font();
    int height = 2 * fontMetrics().lineSpacing();
    for (const double factor : {1.35, 1.2, 1.1, 1.0, 0.9, 0.8}) {
        if (longest_.isEmpty())
            break;
        type.setPointSizeF(factor * font().pointSizeF());
        const QFontMetrics metrics(type);
        height = metrics.boundingRect({0, 0, room, 0}, Qt::TextWordWrap, longest_).height() +
                 metrics.lineSpacing();
        if (height <= mostOfWindow * window()->height())
            break;
    }
    label_->setFont(longest_.isEmpty() ? QFont() : type);
    setFixedHeight(height + 2);
}

void Caption::setText(const QString& text, QPalette::ColorRole role) {
    label_->setText(text);
    label_->setForegroundRole(role);
}

bool Caption::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        label_->setGeometry(rect());
        fit();
    }
    return QWidget::event(event);
}

} // namespace gridwright::ui
