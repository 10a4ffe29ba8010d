#include "ui/window/messenger.h"

#include "ui/look/theme.h"
#include "ui/tab/controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>

namespace gridwright::ui {

namespace {

constexpr int mostNotices = 3;

void fill(QMessageBox& box, QMessageBox::Icon icon, const QString& text, const QString& detail) {
    box.setIcon(icon);
    // The informative text has no format of its own in Qt 6.4, and would be read as markup.
    box.setTextFormat(Qt::PlainText);
    box.setText(text + "\n\n" + detail);
}

} // namespace

Messenger::Messenger() {
    QBoxLayout* row = rowIn(this);
    row->setContentsMargins(14, 3, 6, 3);
    text_ = addText(*row);
    text_->setObjectName("notice");
    row->setStretch(0, 1);
    connect(addIconButton(*row, {tr("Dismiss"), "close"}), &QToolButton::clicked, this,
            &Messenger::dismiss);
    hide();
}

void Messenger::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(),
                            blended(palette().base().color(), Colors::of(palette()).mark, 0.18));
}

void Messenger::remark(const QString& text) {
    emit remarked(text);
}

void Messenger::notice(const QString& text) {
    notices_.removeAll(text);
    notices_ = notices_.last(std::min<qsizetype>(notices_.size(), mostNotices - 1)) << text;
    text_->setText(notices_.join('\n'));
    show();
    QAccessibleEvent alert(text_, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Messenger::dismiss() {
    notices_.clear();
    text_->clear();
    hide();
}

void Messenger::error(const QString& text, const QString& cause) {
    QMessageBox box(window());
    fill(box, QMessageBox::Warning, text, cause);
    box.exec();
}

std::optional<int> Messenger::ask(const QString& text, const QString& detail,
                                  const QStringList& buttons) {
    QMessageBox box(window());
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

} // namespace gridwright::ui
