#pragma once

#include <QLabel>

namespace gridwright::ui {

/// The two lines under the board. Its label is in no layout: there, each new text would lay out and
/// repaint the whole window, in every frame of scrubbing.
class Caption : public QWidget {
public:
    Caption() : label_(new QLabel(this)) {
        label_->setObjectName("caption");
        label_->setTextFormat(Qt::PlainText);
        label_->setWordWrap(true);
        label_->setAlignment(Qt::AlignCenter);
    }

    /// A fixed height keeps the board still while captions come and go.
    void fitToFont() { setFixedHeight(2 * fontMetrics().lineSpacing() + 2); }

    void setText(const QString& text, QPalette::ColorRole role) {
        label_->setText(text);
        label_->setForegroundRole(role);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { label_->setGeometry(rect()); }

private:
    QLabel* label_;
};

} // namespace gridwright::ui
