#include "formats/file_name.h"

#include <QDir>

namespace gridwright::formats {

namespace {

constexpr char32_t strayBase = 0x10FE00;

bool isStray(char32_t code) {
    return code >= strayBase + 0x80 && code <= strayBase + 0xFF;
}

QString characterOf(char32_t code) {
    return QStringView(QChar::fromUcs4(code)).toString();
}

QByteArray nameBytesOf(char32_t code) {
    return isStray(code) ? QByteArray(1, static_cast<char>(code - strayBase))
                         : characterOf(code).toUtf8();
}

/// The character with which the bytes start, or else their first as a stray one.
char32_t firstCodeOf(QByteArrayView bytes) {
    constexpr qsizetype longest = 4;
    // After a letter, because a leading byte-order mark would be dropped.
    const QByteArray start = 'a' + bytes.first(std::min(longest, bytes.size())).toByteArray();
    const char32_t code = QString::fromUtf8(start).toUcs4().value(1);
    return !isStray(code) && bytes.startsWith(nameBytesOf(code))
               ? code
               : strayBase + static_cast<unsigned char>(bytes.front());
}

bool needsEscape(char32_t code) {
    const bool breaksOrTurnsTheLine =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return isStray(code) || breaksOrTurnsTheLine || QChar::isNonCharacter(code) ||
           QChar::category(code) == QChar::Other_Control;
}

} // namespace

QString pathFrom(QByteArrayView bytes) {
    QString path;
    while (!bytes.isEmpty()) {
        const char32_t code = firstCodeOf(bytes);
        path += characterOf(code);
        bytes = bytes.sliced(nameBytesOf(code).size());
    }
    return path;
}

std::filesystem::path nativePath(const QString& path) {
    QByteArray bytes;
    for (const char32_t code : path.toUcs4())
        bytes += nameBytesOf(code);
    return bytes.toStdString();
}

QString absolutePath(const QString& path) {
    std::error_code error;
    const std::filesystem::path whole = std::filesystem::absolute(nativePath(path), error);
    if (error)
        return path;
    // Only the disk knows where .. leads after a link.
    if (path.split(u'/').contains(u"..")) {
        const auto folder = std::filesystem::canonical(whole.parent_path(), error);
        return pathFrom((error ? whole : folder / whole.filename()).native());
    }
    return QDir::cleanPath(pathFrom(whole.native()));
}

bool fileExists(const QString& path) {
    std::error_code ignored;
    return std::filesystem::exists(nativePath(path), ignored);
}

bool isSameFile(const QString& path, const QString& other) {
    std::error_code ignored;
    return std::filesystem::equivalent(nativePath(path), nativePath(other), ignored);
}

QString printable(const QString& text) {
    QString shown;
    for (const char32_t code : text.toUcs4()) {
        if (!needsEscape(code))
            shown += characterOf(code);
        else
            for (const char byte : nameBytesOf(code))
                shown += QString::asprintf("\\x%02X", static_cast<unsigned char>(byte));
    }
    return shown;
}

QString titleOf(const QString& path) {
    return printable(path.section(u'/', -1));
}

} // namespace gridwright::formats
