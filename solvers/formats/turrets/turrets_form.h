#pragma once

#include "formats/form.h"

namespace gridwright::formats {

/// formats/form.h says what each of these does.
template <>
struct FormOf<TurretsGame> {
    static QStringList keys();
    static int versionFor(const TurretsState& state);
    static TurretsState readPuzzle(const JsonField& top);
    static std::vector<Square> readPlayed(const JsonField& field, const TurretsState& state);
    static std::vector<Square> readMarks(const JsonField& field, const TurretsState& state);
    static Saved readAnswer(const JsonField& field, const TurretsState& state);
    static void write(ObjectWriter& out, const TurretsState& state);
    static void write(ObjectWriter& out, const TurretsState& state, const Saved& answer);

    static Challenge challengeOf(const turrets::Panel& panel);
    static TurretsState stateOf(const Challenge& challenge);

    static std::optional<Reading> readText(Lines lines, const ReadOptions& options);
    static QString describeText();
    static void appendInput(std::string& out, const TurretsState& state);
    static QStringList droppedByInput(const TurretsState& state);
    static void writeAnswer(const TurretsState& state, const Result& result, AnswerIndex answer,
                            const std::stop_token& stop, const TextSink& sink);
    static OutputSize sizeOfAnswer(const TurretsState& state, const Result& result);

    static bool looksLikeOutput(const TurretsState& open, Lines start, bool isShown);
    static void judgeOutput(const TurretsState& input, OutputWords& output, const Terms& terms,
                            Judgement& judgement);
    static bool appendOutput(std::string& out, const TurretsState& input, const Control& control);

    static void judgeLongInput(const ByteSource& source, OutputWords& output, const Terms& terms,
                               Judgement& judgement);
    static bool holdsPieces(const Line& line);
};
static_assert(HasJudge<TurretsGame> && HasChallenges<TurretsGame> && HasLongInputs<TurretsGame> &&
              HasLetters<TurretsGame>);

/// The columns, with null for an empty row.
template <>
QJsonArray jsonOf(const turrets::Panel& panel);
/// The contest's output for one panel.
void appendImages(std::string& out, const turrets::Panel& panel);
/// One line of the contest's input form: the side, then the columns, with `-` for an empty row.
void appendPanel(std::string& out, const turrets::Panel& panel);
/// "rows 0 and 1 share a diagonal"
QString describe(const turrets::Clash& clash);

bool hasBlockedSquares(const TurretsState& state);
/// A list of squares for each panel.
QJsonArray jsonOfBlocked(const std::vector<turrets::Panel>& panels);

} // namespace gridwright::formats
