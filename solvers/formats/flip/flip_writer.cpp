#include "formats/flip/flip_form.h"
#include "formats/writer.h"

namespace gridwright::formats {

void FormOf<FlipGame>::appendInput(std::string& out, const FlipState& state) {
    const int side = state.picture.side();
    appendNumber(out, side, '\n');
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            out += state.picture.isBlack({row, column}) ? '#' : '.';
        out += '\n';
    }
}

QStringList FormOf<FlipGame>::droppedByInput(const FlipState& state) {
    return state.given.empty() ? QStringList() : QStringList(Message::tr("The given moves"));
}

void appendMoves(std::string& out, std::span<const flip::Move> moves) {
    appendNumber(out, std::ssize(moves), '\n');
    for (const flip::Move& move : moves) {
        appendNumber(out, move.corner.row + 1, ' ');
        appendNumber(out, move.corner.column + 1, ' ');
        appendNumber(out, move.side, '\n');
    }
}

OutputSize FormOf<FlipGame>::sizeOfAnswer(const FlipState& /*state*/, const Result& result) {
    const auto lines = static_cast<std::uint64_t>(result.answers.cost()) + 1;
    return {lines, static_cast<double>(lines * std::size("00 00 00"))};
}

void FormOf<FlipGame>::writeAnswer(const FlipState& state, const Result& result, AnswerIndex answer,
                                   const std::stop_token& /*stop*/, const TextSink& sink) {
    std::vector<flip::Move> moves = stepsAs<flip::Move>(result.answers.at(answer));
    moves.insert(moves.begin(), state.given.begin(), state.given.end());
    std::string text;
    appendMoves(text, moves);
    sink(text, 1);
}

} // namespace gridwright::formats
