#include "formats/reader.h"

#include "formats/all_forms.h"
#include "formats/text_reader.h"

#include <QRegularExpression>

namespace gridwright::formats {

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

Reading readContainer(const QByteArray& bytes, const ReadOptions& options) {
    const Container container = containerOf(bytes);
    if (container == Container::Proof)
        throw FileError(Message::tr("this is a proof, not a puzzle: check it with gridwright-cli "
                                    "verify, or open it in the window"));
    if (container != Container::Text && bytes.size() > maxFileBytes)
        throw tooLarge(maxFileBytes);
    if (container == Container::Json) {
        QByteArray json = withoutFence(asUtf8(bytes));
        return readJson(std::move(json));
    }
    if (container == Container::Challenge) {
        const std::vector<AnyState> all = challengesIn(QString::fromUtf8(asUtf8(bytes)));
        Reading reading{{.state = all.at(0), .mode = Mode::Play}};
        if (std::ranges::count(all, all.front()) < std::ssize(all))
            reading.notes << Message::tr("Only the first of its challenges was read.");
        return reading;
    }
    std::optional<Reading> bitmap;
    Games::forEach([&]<typename Game>(Game) {
        if constexpr (HasBitmaps<Game>)
            if (container == Container::Pbm)
                bitmap = Reading{{FormOf<Game>::readPbm(
                    bytes.startsWith("P4") ? bytes : asUtf8(bytes).trimmed())}};
    });
    return bitmap ? *bitmap : readLines(bytes, options, readAnyText);
}

} // namespace

Container containerOf(const QByteArray& start) {
    // Braces may also hold a set of columns or squares, and P1 may also begin a title.
    static const QRegularExpression json(R"(^\s*((```|//).*+\s++)*\{\s*(\}|$|"(?![^"]*"\s*[,}])))");
    static const QRegularExpression pbm(R"(^(\s*P1|P4)(#|\s+[#0-9]))");
    constexpr qsizetype enough = 4096;
    const QString text = QString::fromUtf8(asUtf8(start.left(enough)));
    if (text.trimmed().startsWith(u"gridwright-proof"))
        return Container::Proof;
    if (text.contains(json))
        return Container::Json;
    if (hasChallenge(text))
        return Container::Challenge;
    return text.contains(pbm) ? Container::Pbm : Container::Text;
}

Reading read(const QByteArray& bytes, const ReadOptions& options) {
    Reading reading = readContainer(bytes, options);
    const Kind found = kindOf(reading.file.state);
    if (options.required.value_or(found) != found)
        //: %1 and %2 are names of puzzles, such as Flip, and are not inflected.
        throw FileError(Message::tr("this is a %1 puzzle, not a %2 puzzle")
                            .arg(nameOf(found), nameOf(*options.required)));
    return reading;
}

} // namespace gridwright::formats
