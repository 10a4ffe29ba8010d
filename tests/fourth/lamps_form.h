#pragma once

#include "formats/form.h"

namespace gridwright::formats {

/// Its text is `7m`, and its answer a column on each line.
template <>
struct FormOf<LampsGame> {
    using State = LampsGame::State;
    static constexpr int longest = 27;

    static QStringList keys() { return {"length"}; }
    static int versionFor(const State& /*state*/) { return 2; }
    static State readPuzzle(const JsonField& top) { return {{top[u"length"].integer(1, longest)}}; }
    static std::vector<Square> readPlayed(const JsonField& field, const State& state) {
        return squaresOf(field, {1, state.street.length});
    }
    static std::vector<Square> readMarks(const JsonField& field, const State& state) {
        return squaresOf(field, {1, state.street.length}, state.played);
    }
    static Saved readAnswer(const JsonField& field, const State& state) {
        const State lit{state.street, readPlayed(field[u"lamps"], state)};
        if (LampsGame::phaseOf(lit, {}) != Phase::Finished)
            field.refuse("%9 leaves a square dark");
        return {{regionsOf(lit.played)},
                {optionalInteger(field[u"lowerBound"], std::ssize(lit.played))}};
    }
    static void write(ObjectWriter& out, const State& state) {
        out.add("length", state.street.length);
    }
    static void write(ObjectWriter& out, const State& /*state*/, const Saved& answer) {
        out.add("lamps", jsonOf(stepsAs(answer.answers.at(answer.shown))));
        out.add("lowerBound", answer.claim.bound);
    }

    static std::optional<Reading> readText(Lines lines, const ReadOptions& /*options*/) {
        const std::optional<int> length = integerOf(lines.front().tokens.front().chopped(1));
        if (!length || !lines.front().text.endsWith(u'm'))
            return std::nullopt;
        if (length < 1 || length > longest)
            throw FileError("this is no street");
        return Reading{{State{{*length}}}, Form::Contest};
    }
    static QString describeText() { return "A street is its length, as in: 7m"; }
    static void appendInput(std::string& out, const State& state) {
        appendNumber(out, state.street.length, 'm');
    }
    static QStringList droppedByInput(const State& /*state*/) { return {}; }
    static void writeAnswer(const State& /*state*/, const Result& result, AnswerIndex answer,
                            const std::stop_token& /*stop*/, const TextSink& sink) {
        std::string text;
        for (const Square lamp : stepsAs(result.answers.at(answer)))
            appendNumber(text, lamp.column, '\n');
        sink(text, 1);
    }
    static OutputSize sizeOfAnswer(const State& /*state*/, const Result& result) {
        return {result.answers.at(0).size(), 3.0 * result.answers.cost()};
    }
};

} // namespace gridwright::formats
