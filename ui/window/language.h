#pragma once

#include <QLocale>

#include <optional>
#include <vector>

namespace gridwright::ui {

struct Language {
    QLocale locale;
    QString name; ///< In that language.
};

/// English, and then each translation that is built in.
std::vector<Language> allLanguages();

/// The locale of the window's words, numbers and dates alike. With none chosen, its language is the
/// first of the system's that is built in, or else English.
QLocale localeFor(const std::optional<QLocale>& chosen, const QLocale& system);

/// Takes effect in the widgets that are made afterwards.
void usePreferredLocale();

} // namespace gridwright::ui
