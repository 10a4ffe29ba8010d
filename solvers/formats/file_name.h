#pragma once

#include <QString>

#include <filesystem>

/// A file's name is any bytes, but QString holds only Unicode, and QFile takes a leading colon for
/// a resource. So in our paths each stray byte is a private-use character, which survives settings
/// and JSON, and the disk is reached through nativePath() and never through QFile or QFileInfo.
namespace gridwright::formats {

/// The path for a name as the system gives it, as in argv.
QString pathFrom(QByteArrayView bytes);

/// The very bytes that pathFrom() was given.
std::filesystem::path nativePath(const QString& path);

QString absolutePath(const QString& path);
bool fileExists(const QString& path);
bool isSameFile(const QString& path, const QString& other);

/// For a terminal, a title or a drawing: stray bytes and control characters are written as \xNN.
QString printable(const QString& text);

/// The printable last part of the path.
QString titleOf(const QString& path);

} // namespace gridwright::formats
