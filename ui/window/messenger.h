#pragma once

#include <QWidget>

class QLabel;

namespace gridwright::ui {

/// Everything that the window tells the user, always as plain text. The widget itself is the
/// banner that holds notices.
class Messenger : public QWidget {
    Q_OBJECT

public:
    Messenger();

    /// In the status bar, for a few seconds.
    void remark(const QString& text);
    /// In the banner, with any others, until it is dismissed.
    void notice(const QString& text);
    void dismiss();

    void error(const QString& text, const QString& cause);
    /// The index of the button pressed, or nothing for Cancel. The first is the default.
    std::optional<int> ask(const QString& text, const QString& detail, const QStringList& buttons);

signals:
    void remarked(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* text_;
    QStringList notices_;
};

} // namespace gridwright::ui
