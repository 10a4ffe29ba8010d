#pragma once

#include "platform/file.h"

#include <QString>

namespace gridwright::formats {

/// For Qt's dialogs and the like, which know only names that are Unicode.
Path pathOf(const QString& text);
QString textOf(const Path& path);

Path absolutePath(const Path& path);
bool fileExists(const Path& path);
bool isSameFile(const Path& path, const Path& other);

/// For a terminal, a title or a drawing: control characters are written as \xNN.
QString printable(const QString& text);
/// So are the bytes of a name that is not Unicode.
QString printable(const Path& path);

/// The printable last part of the path.
QString titleOf(const Path& path);

} // namespace gridwright::formats
