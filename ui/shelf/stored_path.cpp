#include "ui/shelf/stored_path.h"

#include "formats/file_name.h"

namespace gridwright::ui {

namespace {
constexpr char32_t byteBase = 0x10FE00;
}

QString storedText(const Path& path) {
    if (QString text = formats::textOf(path); storedPath(text) == path)
        return text;
    std::u32string codes;
    for (const unsigned char byte : path.string())
        codes.push_back(byte < 0x80 ? byte : byteBase + byte);
    return QString::fromStdU32String(codes);
}

Path storedPath(const QString& text) {
    Path path;
    for (const char32_t code : text.toUcs4())
        path += code >= byteBase + 0x80 && code <= byteBase + 0xFF
                    ? Path(std::string(1, static_cast<char>(code - byteBase)))
                    : Path(std::u32string(1, code));
    return path;
}

} // namespace gridwright::ui
