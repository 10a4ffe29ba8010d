#pragma once

#include "formats/puzzle_file.h"
#include "formats/text/line_reader.h"
#include "games/judgement.h"

#include <map>

/// What a contest's program prints.
namespace gridwright::formats {

/// If not, the puzzle has no contest: no text is output for it, and every judgement is undecided.
bool hasJudge(Kind which);

/// How long the search that judges one output gets, unless the user says otherwise.
inline constexpr std::chrono::seconds usualCheckingTime{60};

/// Judges an output of any length in bounded memory.
Judgement judge(const AnyState& input, const ByteSource& output, const Terms& terms = {});

/// The same for an input that is still to be read. Throws FileError if that is not a puzzle.
Judgement judge(Kind which, const ByteSource& input, const ByteSource& output,
                const Terms& terms = {});

/// The words of each line that a fault cites, as far as they are worth showing.
using CitedLines = std::map<qint64, QString>;
CitedLines citedLines(const ByteSource& output, const Judgement& judgement,
                      const std::stop_token& stop);

/// Whether a text that starts so is meant as output, right or wrong, for this kind of puzzle.
/// A text that could be something else counts only if the puzzle `isShown` to the user.
bool isOutputFor(const AnyState& open, const QByteArray& start, bool isShown);

/// As much of a text as isOutputFor() looks at.
inline constexpr qsizetype outputStartBytes = 16 << 10;

} // namespace gridwright::formats
