#pragma once

#include "formats/form.h"

namespace gridwright::formats {

/// formats/form.h says what each of these does.
template <>
struct FormOf<FlipGame> {
    static QStringList keys();
    static int versionFor(const FlipState& state);
    static FlipState readPuzzle(const JsonField& top);
    static std::vector<flip::Move> readPlayed(const JsonField& field, const FlipState& state);
    static std::vector<flip::Move> readMarks(const JsonField& field, const FlipState& state);
    static Saved readAnswer(const JsonField& field, const FlipState& state);
    static void write(ObjectWriter& out, const FlipState& state);
    static void write(ObjectWriter& out, const FlipState& state, const Saved& answer);

    static Challenge challengeOf(const FlipPuzzle& puzzle);
    static FlipState stateOf(const Challenge& challenge);

    static std::optional<Reading> readText(Lines lines, const ReadOptions& options);
    static QString describeText();
    static void appendInput(std::string& out, const FlipState& state);
    static QStringList droppedByInput(const FlipState& state);
    static void writeAnswer(const FlipState& state, const Result& result, AnswerIndex answer,
                            const std::stop_token& stop, const TextSink& sink);
    static OutputSize sizeOfAnswer(const FlipState& state, const Result& result);

    static bool looksLikeOutput(const FlipState& open, Lines start, bool isShown);
    static void judgeOutput(const FlipState& input, OutputWords& output, const Terms& terms,
                            Judgement& judgement);
    static bool appendOutput(std::string& out, const FlipState& input, const Control& control);

    static FlipState readPbm(const QByteArray& bytes);
};
static_assert(HasJudge<FlipGame> && HasChallenges<FlipGame> && HasBitmaps<FlipGame>);

/// [row, column, side], from 1.
template <>
QJsonArray jsonOf(const flip::Move& move);
/// The contest's output.
void appendMoves(std::string& out, std::span<const flip::Move> moves);

} // namespace gridwright::formats
