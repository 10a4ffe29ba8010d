#include "formats/file_name.h"

#include <QDir>

namespace gridwright::formats {

namespace {

constexpr bool namesAreUtf16 = std::is_same_v<Path::value_type, wchar_t>;

bool needsEscape(char32_t code) {
    const bool breaksOrTurnsTheLine =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return breaksOrTurnsTheLine || QChar::isNonCharacter(code) ||
           QChar::category(code) == QChar::Other_Control;
}

QString escaped(char byte) {
    return QString::asprintf("\\x%02X", static_cast<unsigned char>(byte));
}

} // namespace

Path pathOf(const QString& text) {
    return namesAreUtf16 ? Path(text.toStdWString()) : Path(text.toStdString());
}

QString textOf(const Path& path) {
    return namesAreUtf16 ? QString::fromStdWString(path.wstring())
                         : QString::fromStdString(path.string());
}

Path absolutePath(const Path& path) {
    if (namesAreUtf16) // MinGW's library would take \\server\share for a folder on this disk.
        return pathOf(QDir::cleanPath(QDir().absoluteFilePath(textOf(path)))).make_preferred();
    std::error_code error;
    const Path whole = std::filesystem::absolute(path, error);
    if (error)
        return path;
    // Only the disk knows where .. leads after a link.
    if (std::find(path.begin(), path.end(), "..") == path.end())
        return whole.lexically_normal();
    const Path folder = std::filesystem::canonical(whole.parent_path(), error);
    return error ? whole : folder / whole.filename();
}

bool fileExists(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

bool isSameFile(const Path& path, const Path& other) {
    std::error_code ignored;
    const auto place = [&](const Path& name) {
        return std::filesystem::weakly_canonical(absolutePath(name), ignored);
    };
    return std::filesystem::equivalent(path, other, ignored) ||
           (!path.empty() && !place(path).empty() && place(path) == place(other));
}

QString printable(const QString& text) {
    QString shown;
    for (const char32_t code : text.toUcs4()) {
        if (!needsEscape(code))
            shown += QStringView(QChar::fromUcs4(code));
        else
            for (const char byte : QStringView(QChar::fromUcs4(code)).toUtf8())
                shown += escaped(byte);
    }
    return shown;
}

QString printable(const Path& path) {
    QString text = textOf(path);
    if (pathOf(text) != path) {
        text.clear();
        for (const char byte : path.string())
            text += (byte & 0x80) != 0 ? escaped(byte) : QString(QLatin1Char(byte));
    }
    return printable(text);
}

QString titleOf(const Path& path) {
    return printable(path.filename());
}

} // namespace gridwright::formats
