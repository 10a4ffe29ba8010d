#pragma once

namespace gridwright::ui {

/// Gives the running QApplication our name, icon, style and plurals.
void setUpApplication();

/// Has Theme::System follow the desktop's choice of light or dark, which the palette may not show.
void followDesktopScheme();

} // namespace gridwright::ui
