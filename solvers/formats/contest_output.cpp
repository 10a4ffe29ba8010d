#include "formats/contest_output.h"

#include "formats/all_forms.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/reader.h"

namespace gridwright::formats {

namespace {

template <typename Judge>
Judgement judgeWords(const ByteSource& output, const Terms& terms, const Judge& judge) {
    Judgement judgement;
    OutputWords words(output, terms.deadline.control().stop);
    try {
        judge(words, judgement);
    } catch (const MalformedOutput& malformed) {
        judgement.addMalformed(malformed.line, malformed.text, malformed.panel);
    } catch (const ReadingStopped&) {
        judgement.setSummary(Message::tr("Judging was stopped before the output ended."));
    }
    if (judgement.isFull() && judgement.summary().isEmpty())
        judgement.setSummary(
            Message::tr("Judging ended at %n fault(s).", nullptr, Judgement::maxFaults));
    return judgement;
}

} // namespace

bool hasJudge(Kind which) {
    return withGame(which, []<typename Game>(Game) { return HasJudge<Game>; });
}

Judgement judge(const AnyState& input, const ByteSource& output, const Terms& terms) {
    return judgeWords(output, terms, [&](OutputWords& words, Judgement& judgement) {
        withGame(input, [&]<typename Game>(Game, const auto& own) {
            if constexpr (HasJudge<Game>)
                FormOf<Game>::judgeOutput(own, words, terms, judgement);
        });
    });
}

Judgement judge(Kind which, const ByteSource& input, const ByteSource& output, const Terms& terms) {
    return withGame(which, [&]<typename Game>(Game) {
        if constexpr (HasLongInputs<Game>) {
            return judgeWords(output, terms, [&](OutputWords& words, Judgement& judgement) {
                FormOf<Game>::judgeLongInput(input, words, terms, judgement);
            });
        } else {
            QByteArray bytes;
            readUpTo(input, maxFileBytes, bytes);
            return judge(read(bytes, {.required = which}).file.state, output, terms);
        }
    });
}

CitedLines citedLines(const ByteSource& output, const Judgement& judgement,
                      const std::stop_token& stop) {
    constexpr qsizetype longest = 120;
    CitedLines lines;
    for (const Fault& fault : judgement.faults())
        if (fault.line > 0)
            lines[fault.line];
    OutputWords words(output, stop);
    const auto keepWord = [&] {
        if (const auto line = lines.find(words.line());
            line != lines.end() && line->second.size() <= longest) {
            line->second += (line->second.isEmpty() ? "" : " ") + printable(words.word());
            if (line->second.size() > longest)
                line->second += u'…';
        }
    };
    try {
        while (!lines.empty() && words.next() && words.line() <= lines.rbegin()->first)
            keepWord();
    } catch (const MalformedOutput&) { // The judging ended at this word too.
        keepWord();
    } catch (const ReadingStopped&) { // The lines so far are still of use.
    }
    return lines;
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
    return !lines.empty() && withGame(open, [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasJudge<Game>)
            return FormOf<Game>::looksLikeOutput(own, lines, isShown);
        else
            return false;
    });
}

} // namespace gridwright::formats
