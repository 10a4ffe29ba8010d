#include "formats/file_error.h"
#include "formats/flip/flip_form.h"
#include "formats/writer.h"
#include "games/flip/flip_judging.h"

#include <algorithm>

namespace gridwright::formats {

bool FormOf<FlipGame>::looksLikeOutput(const FlipState& /*open*/, Lines start, bool isShown) {
    const auto isNumbers = [](const Line& line) {
        return std::ranges::all_of(line.tokens, [](QStringView token) {
            return token.size() <= 4 && integerOf(token).has_value();
        });
    };
    const auto isTriple = [&](const Line& line) {
        return line.tokens.size() == 3 && isNumbers(line);
    };
    if (!isNumbers(start.front()))
        return false;
    const qint64 count = *integerOf(start.front().tokens.front());
    if (start.size() == 1)
        return isShown && start.front().tokens.size() == 1 + 3 * count;

    const Lines moves = start.subspan(1);
    const auto isCells = [&](const Line& line) {
        return isTriple(line) && std::ranges::all_of(line.tokens, [](QStringView token) {
                   return token == u"0" || token == u"1";
               });
    };
    const bool hasCount = start.front().tokens.size() == 1;
    if ((!hasCount || count == 3) && std::ranges::all_of(moves, isCells))
        return false; // A picture in 0s and 1s.
    if (!hasCount)
        return isShown && std::ranges::all_of(start, isTriple);
    return isTriple(moves.front()) && (isShown || std::ranges::all_of(moves, isTriple));
}

void FormOf<FlipGame>::judgeOutput(const FlipState& input, OutputWords& output, const Terms& terms,
                                   Judgement& judgement) {
    output.refuseEmpty();
    int count = 0;
    output.readNumbers(1, [&](int number) {
        if (number < 0)
            throw MalformedOutput{
                output.line(),
                Message::tr("The number of moves, %1, is negative.").arg(quoted(output.word()))};
        count = number;
    });

    // The form is judged before any move is, since a wrong count explains all the rest.
    Judgement ofMoves;
    FlipJudge judge(input.picture, terms, ofMoves);
    for (int index = 0; index < count; ++index) {
        if (!output.peek())
            throw MalformedOutput{
                0, Message::tr("The output promises %n move(s), and ends after %1.", nullptr, count)
                       .arg(index)};
        std::vector<int> numbers;
        QStringList written;
        const qint64 line = output.readNumbers(3, [&](int number) {
            numbers.push_back(number);
            written << output.word();
        });
        judge.add(line, {{numbers[0] - 1, numbers[1] - 1}, numbers[2]}, written.join(u' '));
    }
    if (output.next())
        throw MalformedOutput{
            output.line(),
            Message::tr("The output promises %n move(s), and then goes on with %1.", nullptr, count)
                .arg(quoted(output.word()))};
    judge.finish();
    judgement = std::move(ofMoves);
}

bool FormOf<FlipGame>::appendOutput(std::string& out, const FlipState& input,
                                    const Control& control) {
    const flip::Result result = flip::solve(input.picture, control);
    appendMoves(out, result.moves);
    return result.outcome == Outcome::Proved;
}

} // namespace gridwright::formats
