#include "formats/input_file.h"

#include "formats/file_error.h"
#include "formats/limits.h"

namespace gridwright::formats {

namespace {

using platform::File;

File openToRead(const Path& path, InputFile::Pipes pipes) {
    try {
        const std::filesystem::file_status status = std::filesystem::status(path);
        if (pipes == InputFile::Pipes::Refused && exists(status) && !is_regular_file(status))
            throw FileError(Message::tr("could not be read: it is not an ordinary file"));
        if (is_directory(status))
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        return {path, File::Access::Read};
    } catch (const std::system_error& error) {
        throw unreadable(causeOf(error.code()));
    }
}

} // namespace

InputFile::InputFile(const Path& path, Pipes pipes) : file_(openToRead(path, pipes)) {
    adopt();
}

InputFile::InputFile() : file_(platform::File::Standard::Input) {
    adopt();
}

void InputFile::adopt() {
    if (!open(file_.descriptor(), ReadOnly | Unbuffered))
        throw unreadable(errorString());
}

QByteArray InputFile::take(qint64 most) {
    QByteArray bytes = read(most);
    if (error() != NoError)
        throw unreadable(errorString());
    return bytes;
}

QByteArray loadBytes(const Path& path) {
    InputFile file(path);
    if (file.size() > maxFileBytes)
        throw tooLarge(maxFileBytes);
    return file.take(file.size());
}

} // namespace gridwright::formats
