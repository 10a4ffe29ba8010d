#include "formats/file_error.h"
#include "formats/queens/queens_form.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "games/queens/queens_judging.h"

#include <algorithm>

namespace gridwright::formats {

namespace {

/// Cuts an output into placements. Each is a line, unless a line is not of the right length and
/// cutting by count gives placements that work: line ends are spacing like any other.
class PlacementReader {
public:
    PlacementReader(OutputWords& output, const queens::Puzzle& puzzle)
        : output_(output), puzzle_(puzzle) {}

    bool hasMore() { return has(1); }
    qint64 line() const { return lines_.front(); }

    /// The next placement, if one should have `wanted` queens. It stays until dropped.
    std::span<const Square> peek(std::size_t wanted) {
        const std::size_t longestLine = wanted > 0 ? 3 * wanted + 1 : queens::maxSide;
        std::size_t onLine = 1;
        while (onLine <= longestLine && !endsLine(onLine))
            ++onLine;
        const bool isByCount = wanted > 0 && onLine != wanted &&
                               (onLine > longestLine ||
                                (works(0, wanted) && (endsLine(wanted) || works(wanted, wanted))));
        return std::span(queens_).first(isByCount ? std::min(wanted, queens_.size()) : onLine);
    }

    void drop(std::ptrdiff_t count) {
        queens_.erase(queens_.begin(), queens_.begin() + count);
        lines_.erase(lines_.begin(), lines_.begin() + count);
    }

private:
    bool has(std::size_t count) {
        while (queens_.size() < count) {
            const std::optional<QStringView> word = output_.next();
            if (!word)
                return false;
            const std::optional<Square> queen = squareOf(*word);
            if (!queen)
                throw MalformedOutput{
                    output_.line(),
                    Message::tr("%1 is not a square written as row:column.").arg(quoted(*word))};
            queens_.push_back(*queen);
            lines_.push_back(output_.line());
        }
        return true;
    }

    bool endsLine(std::size_t count) {
        if (count < lines_.size())
            return lines_[count] != lines_[count - 1];
        return !output_.peek() || output_.line() != lines_[count - 1] || !has(count + 1);
    }

    bool works(std::size_t first, std::size_t count) {
        return has(first + count) &&
               queens::satisfies(puzzle_, std::span(queens_).subspan(first, count));
    }

    OutputWords& output_;
    const queens::Puzzle& puzzle_;
    std::vector<Square> queens_; ///< Read, and not yet dropped.
    std::vector<qint64> lines_;  ///< The line of each.
};

} // namespace

bool FormOf<QueensGame>::looksLikeOutput(const QueensState& /*open*/, Lines start,
                                         bool /*isShown*/) {
    return squareOf(start.front().tokens.front()).has_value();
}

void FormOf<QueensGame>::judgeOutput(const QueensState& input, OutputWords& output,
                                     const Terms& terms, Judgement& judgement) {
    PlacementReader reader(output, input.puzzle);
    // An empty output is right only if there is no placement, and one disproves that.
    const queens::Goal goal = reader.hasMore() ? queens::Goal::List : queens::Goal::One;
    queens::Result known = queens::solve(input.puzzle, goal, terms.deadline.control());
    const std::size_t wanted = known.best.size();
    if (!reader.hasMore() && wanted > 0)
        output.refuseEmpty();

    QueensJudge judge(input.puzzle, std::move(known), terms.labels, judgement);
    while (!judgement.isFull() && reader.hasMore()) {
        const std::span<const Square> placement = reader.peek(wanted);
        judge.add(reader.line(), placement);
        reader.drop(std::ssize(placement));
    }
    judge.finish();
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
