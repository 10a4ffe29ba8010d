#include "ui/widgets/messenger.h"

#include "ui/board/accessibility.h"

#include <QMessageBox>
#include <QPushButton>

namespace gridwright::ui {

namespace {

void fill(QMessageBox& box, QMessageBox::Icon icon, const QString& text, const QString& detail) {
    box.setIcon(icon);
    // The informative text has no format of its own in Qt 6.4, and would be read as markup.
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + detail);
}

} // namespace

void showError(QWidget& parent, const QString& text, const QString& cause) {
    QMessageBox box(parent.window());
    fill(box, QMessageBox::Warning, text, cause);
    box.exec();
}

std::optional<int> askQuestion(QWidget& parent, const QString& text, const QString& detail,
                               const QStringList& buttons) {
    QMessageBox box(parent.window());
    fill(box, QMessageBox::Question, text, detail);
    QList<QAbstractButton*> choices;
    for (const QString& button : buttons) {
        QPushButton* choice = box.addButton(button, QMessageBox::AcceptRole);
        if (choices.empty())
            box.setDefaultButton(choice);
        choices << choice;
    }
    box.addButton(QMessageBox::Cancel);
    box.exec();
    const auto index = static_cast<int>(choices.indexOf(box.clickedButton()));
    return index < 0 ? std::nullopt : std::optional(index);
}

void Messenger::remark(const QString& text) {
    emit remarked(text);
    announce(*window(), text);
}

} // namespace gridwright::ui
