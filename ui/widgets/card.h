#pragma once

#include "ui/look/theme.h"

#include <QPainter>
#include <QVBoxLayout>
#include <QWidget>

namespace gridwright::ui {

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
