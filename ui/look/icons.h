#pragma once

#include "ui/look/theme.h"

#include <QIcon>
#include <QPalette>
#include <QStyle>

namespace gridwright::ui {

/// The drawing with this id in resources/icons/symbols.svg, in the text colour of the moment.
QIcon icon(const QString& name, QPalette::ColorRole role = QPalette::ButtonText);
/// The same, in one of the theme's own colours, such as &Colors::bad.
QIcon icon(const QString& name, QColor Colors::*tone);
/// Ours for one of the icons in Qt's own dialogs, or a null one.
QIcon iconFor(QStyle::StandardPixmap standard);

} // namespace gridwright::ui
