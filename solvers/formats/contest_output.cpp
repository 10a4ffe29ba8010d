#include "formats/contest_output.h"

#include "each_output.h"
#include "formats/container.h"
#include "formats/message.h"
#include "formats/reader.h"

namespace gridwright::formats {

namespace {

/// A puzzle whose input may be of any length has an overload of its own.
template <typename Game>
typename Game::State inputOf(Game /*game*/, const ByteSource& source) {
    QByteArray bytes;
    readUpTo(source, maxFileBytes, bytes);
    return std::get<typename Game::State>(read(bytes, {.required = kind<Game>}).file.state);
}

template <typename Input>
Judgement judgeWords(Input&& input, const ByteSource& output, const Terms& terms) {
    Judgement judgement;
    OutputWords words(output, terms.deadline.control().stop);
    try {
        judgeOutput(std::forward<Input>(input), words, terms, judgement);
    } catch (const MalformedOutput& malformed) {
        judgement.addMalformed(malformed.line, malformed.text);
    } catch (const ReadingStopped&) {
        judgement.setSummary(Message::tr("Judging was stopped before the output ended."));
    }
    if (judgement.isFull() && judgement.summary().isEmpty())
        judgement.setSummary(Message::tr("Judging ended at %1 faults.").arg(Judgement::maxFaults));
    return judgement;
}

} // namespace

Judgement judge(const AnyState& input, const ByteSource& output, const Terms& terms) {
    return std::visit([&](const auto& state) { return judgeWords(state, output, terms); }, input);
}

Judgement judge(Kind which, const ByteSource& input, const ByteSource& output, const Terms& terms) {
    return withGame(which,
                    [&](auto game) { return judgeWords(inputOf(game, input), output, terms); });
}

bool isOutputFor(const AnyState& open, const QByteArray& start, bool isShown) {
    constexpr std::size_t enoughLines = 16;
    if (containerOf(start) != Container::Text)
        return false;
    std::vector<Line> lines;
    try {
        DataLines text(sourceOf(start.left(outputStartBytes)));
        for (std::optional<Line> line; lines.size() < enoughLines && (line = text.next());)
            lines.push_back(std::move(*line));
    } catch (const FileError&) { // The lines before the fault still tell.
    }
    return !lines.empty() &&
           std::visit([&](const auto& state) { return looksLikeOutput(state, lines, isShown); },
                      open);
}

} // namespace gridwright::formats
