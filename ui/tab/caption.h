#pragma once

#include <QLabel>

namespace gridwright::ui {

/// The words under the board. Its label is in no layout: there, each new text would lay out and
/// repaint the whole window, in every frame of scrubbing. A fixed height keeps the board still.
class Caption : public QWidget {
public:
    Caption();

    /// Makes room for this text and a line more, in type as large as fits. With none, the room is
    /// two lines of the usual type.
    void keepRoomFor(const QString& longest);
    void setText(const QString& text, QPalette::ColorRole role);

protected:
    bool event(QEvent* event) override;

private:
    void fit();

    QLabel* label_;
    QString longest_;
};

} // namespace gridwright::ui
