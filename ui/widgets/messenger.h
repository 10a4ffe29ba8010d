#pragma once

#include "ui/widgets/banner.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace gridwright::ui {

// Dialogs that show their text as it is, and never as markup.

void showError(QWidget& parent, const QString& text, const QString& cause);

/// The index of the button pressed, or nothing for Cancel. The first is the default.
std::optional<int> askQuestion(QWidget& parent, const QString& text, const QString& detail,
                               const QStringList& buttons);

/// What the window as a whole tells the user. The widget itself is the banner above the tabs; a
/// notice about one puzzle belongs to its Workbench.
class Messenger : public Banner {
    Q_OBJECT

public:
    /// In the status bar for a few seconds, and to a screen reader.
    void remark(const QString& text);

    void error(const QString& text, const QString& cause) { showError(*window(), text, cause); }
    std::optional<int> ask(const QString& text, const QString& detail, const QStringList& buttons) {
        return askQuestion(*window(), text, detail, buttons);
    }

signals:
    void remarked(const QString& text);
};

} // namespace gridwright::ui
