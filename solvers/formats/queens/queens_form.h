#pragma once

#include "formats/form.h"

namespace gridwright::formats {

/// formats/form.h says what each of these does.
template <>
struct FormOf<QueensGame> {
    static QStringList keys();
    static int versionFor(const QueensState& state);
    static QueensState readPuzzle(const JsonField& top);
    static std::vector<Square> readPlayed(const JsonField& field, const QueensState& state);
    static std::vector<Square> readMarks(const JsonField& field, const QueensState& state);
    static Saved readAnswer(const JsonField& field, const QueensState& state);
    static void write(ObjectWriter& out, const QueensState& state);
    static void write(ObjectWriter& out, const QueensState& state, const Saved& answer);

    static Challenge challengeOf(const queens::Puzzle& puzzle);
    static QueensState stateOf(const Challenge& challenge);

    static std::optional<Reading> readText(Lines lines, const ReadOptions& options);
    static QString describeText();
    static void appendInput(std::string& out, const QueensState& state);
    static QStringList droppedByInput(const QueensState& state);
    static void writeAnswer(const QueensState& state, const Result& result, AnswerIndex answer,
                            const std::stop_token& stop, const TextSink& sink);
    static OutputSize sizeOfAnswer(const QueensState& state, const Result& result);

    static bool looksLikeOutput(const QueensState& open, Lines start, bool isShown);
    static void judgeOutput(const QueensState& input, OutputWords& output, const Terms& terms,
                            Judgement& judgement);
    static bool appendOutput(std::string& out, const QueensState& input, const Control& control);
};
static_assert(HasJudge<QueensGame> && HasChallenges<QueensGame>);

/// One line of the contest's output. It appends, so that a long listing can reuse one buffer.
void appendPlacement(std::string& out, std::span<const Square> queens);

} // namespace gridwright::formats
