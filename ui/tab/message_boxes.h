#pragma once

#include <QStringList>

#include <optional>

class QWidget;

/// Dialogs that show their text as it is, and never as markup.
namespace gridwright::ui {

void showError(QWidget& parent, const QString& text, const QString& cause);

/// The index of the button pressed, or nothing for Cancel. The first is the default.
std::optional<int> askQuestion(QWidget& parent, const QString& text, const QString& detail,
                               const QStringList& buttons);

} // namespace gridwright::ui
