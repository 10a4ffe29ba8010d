#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;
class QLabel;

namespace gridwright::ui {

/// Holds a few notices, as plain text, until it is dismissed.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void notice(const QString& text);
    /// A button beside the notices, which goes with them.
    void offer(const QString& text, const std::function<void()>& act);
    void withdraw(const QString& text);
    void dismiss();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QBoxLayout* offers_;
    QStringList notices_;
};

} // namespace gridwright::ui
