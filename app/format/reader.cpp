#include "format/reader.h"

#include "format/container.h"
#include "format/json/json_reader.h"
#include "format/message.h"
#include "format/pbm.h"
#include "format/text/puzzle_text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace gridwright::format {

namespace {

/// The text in UTF-8, without a byte-order mark.
QByteArray asUtf8(const QByteArray& bytes) {
    return QString(QStringDecoder(encodingOf(bytes)).decode(bytes)).toUtf8();
}

/// JSON copied from a chat or a web page comes between Markdown fences.
QByteArray withoutFence(const QByteArray& text) {
    const QByteArray fence = "```";
    const QByteArray trimmed = text.trimmed();
    const qsizetype lineEnd = trimmed.indexOf('\n');
    if (!trimmed.startsWith(fence) || !trimmed.endsWith(fence) || lineEnd < 0)
        return text;
    return trimmed.sliced(lineEnd).chopped(fence.size());
}

Reading readText(const QByteArray& bytes, const ReadOptions& options) {
    if (bytes.size() > maxTextBytes)
        throw tooLarge(maxTextBytes);
    DataLines text(sourceOf(bytes));
    Reading reading = readAnyText(text.all(), options);
    reading.notes = text.notes() + reading.notes;
    if (!text.isBare())
        reading.form = Form::Other;
    return reading;
}

Reading readContainer(const QByteArray& bytes, const ReadOptions& options) {
    switch (containerOf(bytes)) {
    case Container::Json:
        return readJson(withoutFence(asUtf8(bytes)));
    case Container::Pbm:
        return {{FlipSheet{readPbm(bytes.startsWith("P4") ? bytes : asUtf8(bytes).trimmed())}}};
    case Container::Text:
        break;
    }
    return readText(bytes, options);
}

} // namespace

Container containerOf(const QByteArray& start) {
    // Braces may also hold a list of columns, and P1 may also begin a title.
    static const QRegularExpression json(R"(^\s*((```|//).*+\s++)*\{\s*(\}|$|"[^"]*"\s*:|"[a-z]))");
    static const QRegularExpression pbm(R"(^(\s*P1|P4)(#|\s+[#0-9]))");
    constexpr qsizetype enough = 4096;
    const QString text = QString::fromUtf8(asUtf8(start.left(enough)));
    if (text.contains(json))
        return Container::Json;
    return text.contains(pbm) ? Container::Pbm : Container::Text;
}

Reading read(const QByteArray& bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes)
        throw tooLarge(maxFileBytes);
    Reading reading = readContainer(bytes, options);
    const Kind kind = kindOf(reading.file.sheet);
    if (options.required.value_or(kind) != kind)
        throw FileError(Message::tr("this is a %1 puzzle, not a %2 puzzle")
                            .arg(nameOf(kind), nameOf(*options.required)));
    return reading;
}

QByteArray loadBytes(const QString& path) {
    const auto unreadable = [](const QString& cause) {
        return FileError(Message::tr("could not be read: %1").arg(cause));
    };
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        throw unreadable(Message::tr("it is not an ordinary file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw unreadable(file.errorString());
    if (file.size() > maxFileBytes)
        throw tooLarge(maxFileBytes);
    QByteArray bytes = file.read(file.size());
    if (file.error() != QFile::NoError)
        throw unreadable(file.errorString());
    return bytes;
}

} // namespace gridwright::format
