#pragma once

#include "ui/look/theme.h"

#include <QPainter>
#include <QVBoxLayout>
#include <QWidget>

namespace gridwright::ui {

/// The frame round the chosen one of a dialog's pictures or days.
inline void paintChosen(QPainter& painter, const QRect& rect, const Colors& colors) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colors.accent, 2));
    painter.setBrush(blended(colors.background, colors.accent, 0.09));
    painter.drawRoundedRect(rect, 6, 6);
    painter.restore();
}

/// A rounded sheet that sets one part of a tab off from the window.
class Card : public QWidget {
public:
    explicit Card(int margin) : column_(new QVBoxLayout(this)) {
        column_->setContentsMargins(margin, margin, margin, margin);
    }

    QBoxLayout& column() { return *column_; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(blended(palette().window().color(), palette().text().color(), 0.12));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    }

private:
    QVBoxLayout* column_;
};

} // namespace gridwright::ui
