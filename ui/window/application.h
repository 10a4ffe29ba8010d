#pragma once

namespace gridwright::ui {

/// Gives the running QApplication our name, icon, style and plurals.
void setUpApplication();

} // namespace gridwright::ui
