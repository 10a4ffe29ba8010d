#include "ui/shelf/entry.h"

#include "formats/file_name.h"
#include "formats/input_file.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace gridwright::ui {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

QByteArray digestOfFile(const Path& path) try {
    return digestOf(formats::loadBytes(path));
} catch (const formats::FileError&) {
    return {};
}

Entry entryOfFile(const Path& path, std::optional<Kind> required) {
    const QByteArray bytes = formats::loadBytes(path);
    const formats::Reading reading = formats::read(bytes, {.required = required});
    return {reading.file, formats::titleOf(path), path, reading.form, digestOf(bytes)};
}

qint64 nextMoment() {
    static std::atomic<qint64> last = 0;
    return last = std::max(last + 1, QDateTime::currentMSecsSinceEpoch());
}

bool hasGame(const AnyState& state) {
    return std::visit([](const auto& own) { return !own.played.empty() || !own.marks.empty(); },
                      state);
}

bool samePuzzle(const AnyState& a, const AnyState& b) {
    return any::sameWork(any::restarted(a), any::restarted(b));
}

} // namespace gridwright::ui
