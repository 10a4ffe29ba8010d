#pragma once

#include "platform/file.h"

#include <QString>

/// How the shelf, which keeps it as text, holds a file's name. If it is not
/// Unicode, each of its bytes from 0x80 up is a private-use character.
namespace gridwright::ui {

QString storedText(const Path& path);
Path storedPath(const QString& text);

} // namespace gridwright::ui
