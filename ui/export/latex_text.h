#pragma once

#include <QString>

#include <optional>

namespace gridwright::ui {

/// LaTeX that prints the text and does nothing else, in ASCII and with no package. Nothing, if
/// the standard fonts lack one of its characters.
std::optional<QString> latexFor(const QString& text);

} // namespace gridwright::ui
