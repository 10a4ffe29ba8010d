// Any bytes must be read or refused with a FileError, and whatever is read must come back the
// same from both of the forms that we save.

#include "format/panel_stream.h"
#include "format/reader.h"
#include "format/writer.h"

#include <cstdint>

using namespace gridwright;
using namespace gridwright::format;

namespace {

void checkReading(const QByteArray& bytes, const ReadOptions& options) {
    std::optional<Reading> reading;
    try {
        reading = read(bytes, options);
    } catch (const FileError&) {
        return;
    }
    const Reading fromJson = read(toJson(reading->file));
    if (fromJson.file != reading->file || !fromJson.notes.isEmpty())
        qFatal("the JSON form reads back differently");

    const QByteArray text = toContestText(reading->file.sheet);
    const Reading fromText = read(text);
    if (toContestText(fromText.file.sheet) != text || fromText.form != Form::Contest ||
        !fromText.notes.isEmpty())
        qFatal("the contest form reads back differently:\n%s", text.constData());
}

void checkStream(const QByteArray& bytes) {
    try {
        PanelStream panels(sourceOf(bytes));
        while (panels.next()) {
        }
    } catch (const FileError&) {
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    checkReading(bytes, {});
    checkReading(bytes, {.preferred = Kind::Turrets, .open = FlipSheet{flip::Picture(5)}});
    checkReading(bytes, {.required = Kind::Flip});
    checkReading(bytes, {.required = Kind::Queens, .open = QueensSheet{{.size = {4, 4}}}});
    checkStream(bytes);
    return 0;
}
