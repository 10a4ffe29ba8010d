#pragma once

#include <QIcon>
#include <QPalette>

namespace gridwright::ui {

/// The drawing with this id in resources/icons/symbols.svg, in the text colour of the moment.
QIcon icon(const QString& name, QPalette::ColorRole role = QPalette::ButtonText);

} // namespace gridwright::ui
