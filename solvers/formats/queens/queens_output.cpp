#include "formats/file_error.h"
#include "formats/queens/queens_form.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "games/queens/queens_judging.h"

namespace gridwright::formats {

namespace {

/// Reads the next line's queens, of which a least placement has `least`. Returns the line.
qint64 readPlacement(OutputWords& output, const queens::Puzzle& puzzle, std::size_t least,
                     std::vector<Square>& queens) {
    const auto works = [&](std::size_t first) {
        return queens::satisfies(puzzle, std::span(queens).subspan(first, least));
    };
    const qint64 line = output.line();
    queens.clear();
    do {
        const std::optional<Square> queen = squareOf(output.next().value());
        if (!queen)
            throw MalformedOutput{line, Message::tr("%1 is not a square written as row:column.")
                                            .arg(quoted(output.word()))};
        queens.push_back(*queen);
        if (std::ssize(queens) > queens::maxSide * queens::maxSide ||
            (queens.size() == 2 * least && works(0) && works(least)))
            throw MalformedOutput{
                line, Message::tr("The line holds more than one placement. Each needs its own.")};
    } while (output.lineGoesOn());
    return line;
}

} // namespace

bool FormOf<QueensGame>::looksLikeOutput(const QueensState& /*open*/, Lines start,
                                         bool /*isShown*/) {
    return squareOf(start.front().tokens.front()).has_value();
}

void FormOf<QueensGame>::judgeOutput(const QueensState& input, OutputWords& output,
                                     const Terms& terms, Judgement& judgement) {
    // An empty output is right only if there is no placement, and one disproves that.
    const queens::Goal goal = output.peek() ? queens::Goal::List : queens::Goal::One;
    const Control control = terms.deadline.control();
    queens::Result known = queens::solve(input.puzzle, goal, control);
    const std::size_t least = known.best.size();
    if (least > 0)
        output.refuseEmpty();

    QueensJudge judge(input.puzzle, std::move(known), terms.labels, judgement);
    for (std::vector<Square> queens; !judgement.isFull() && output.peek();) {
        const qint64 line = readPlacement(output, input.puzzle, least, queens);
        judge.add(line, queens);
    }
    judge.finish(control);
}

bool FormOf<QueensGame>::appendOutput(std::string& out, const QueensState& input,
                                      const Control& control) {
    const auto append = [&out](std::span<const Square> placement) {
        appendPlacement(out, placement);
        return true;
    };
    return queens::list(input.puzzle, control, append).outcome == Outcome::Proved;
}

} // namespace gridwright::formats
