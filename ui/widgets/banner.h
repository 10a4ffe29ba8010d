#pragma once

#include <QWidget>

class QLabel;

namespace gridwright::ui {

/// Holds a few notices, as plain text, until it is dismissed.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void notice(const QString& text);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QStringList notices_;
};

} // namespace gridwright::ui
