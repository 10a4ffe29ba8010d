// A checkpoint is a line that says what it is, the search's version, the question, the state, and a
// checksum of all those. Numbers take eight bytes and squares two, the lowest byte first.

#include "queens/checkpoint.h"

#include "common/checkpoints.h"
#include "queens/strategy.h"

#include <algorithm>
#include <string_view>

namespace gridwright::queens {

namespace {

constexpr std::string_view signature = "Gridwright queens checkpoint\n";
constexpr std::size_t numberBytes = 8;
constexpr double fractionUnit = 1e-12;

void put(std::string& bytes, std::uint64_t number, std::size_t width = numberBytes) {
    for (std::size_t index = 0; index < width; ++index)
        bytes.push_back(static_cast<char>(number >> (8 * index)));
}

void putCells(std::string& bytes, std::span<const Cell> cells) {
    put(bytes, cells.size());
    bytes.reserve(bytes.size() + cells.size_bytes() + numberBytes);
    for (const Cell cell : cells)
        put(bytes, cell, sizeof cell);
}

void putSquares(std::string& bytes, std::span<const Square> squares) {
    std::vector<Cell> cells;
    pack(squares, cells);
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    putCells(bytes, cells);
}

/// The bytes that name a question, in parts, each with the fault that a difference in it means.
std::vector<std::pair<std::string, CheckpointFault>> partsOf(const Question& question) {
    const auto numbers = [](std::initializer_list<int> values) {
        std::string bytes;
        for (const int value : values)
            put(bytes, value);
        return bytes;
    };
    const Puzzle& puzzle = question.puzzle;
    std::string board = numbers(
        {puzzle.size.rows, puzzle.size.columns, puzzle.independent ? 1 : 0, puzzle.unique ? 1 : 0});
    putSquares(board, puzzle.pinned);
    putSquares(board, puzzle.forbidden);
    const Shard shard = question.shard.value_or(Shard{0, 0, 0});
    return {{board, CheckpointFault::OtherPuzzle},
            {numbers({static_cast<int>(question.goal)}), CheckpointFault::OtherGoal},
            {numbers({shard.queens, shard.index, shard.count}), CheckpointFault::OtherShard}};
}

/// Reads zeros once anything is amiss.
class Reader {
public:
    Reader(std::string_view bytes, BoardSize size) : rest_(bytes), size_(size) {}

    bool readAllWell() const { return isWell_ && rest_.empty(); }

    std::uint64_t number(std::size_t width = numberBytes) {
        require(rest_.size() >= width);
        std::uint64_t number = 0;
        for (std::size_t index = 0; index < width && isWell_; ++index)
            number |= std::uint64_t{static_cast<unsigned char>(rest_[index])} << (8 * index);
        rest_.remove_prefix(isWell_ ? width : 0);
        return number;
    }

    std::uint64_t numberUpTo(std::uint64_t most) {
        const std::uint64_t value = number();
        require(value <= most);
        return isWell_ ? value : 0;
    }

    int queens() { return static_cast<int>(numberUpTo(maxSide * std::uint64_t{maxSide})); }
    std::size_t length(std::size_t itemBytes) { return numberUpTo(rest_.size() / itemBytes); }

    std::vector<Cell> cells() {
        std::vector<Cell> cells(length(sizeof(Cell)));
        for (Cell& cell : cells) {
            cell = static_cast<Cell>(number(sizeof cell));
            require(size_.contains(squareOf(cell)));
        }
        return cells;
    }

    Placement placement() {
        Placement queens;
        unpack(cells(), queens);
        return queens;
    }

    TaskQueue tasks() {
        const std::uint64_t fresh = numberUpTo(RoundState::noTask / 2);
        std::vector<Bookmark> unfinished(length(3 * numberBytes));
        std::uint64_t least = 0;
        for (Bookmark& bookmark : unfinished) {
            bookmark = {number(), number(), number()};
            require(least <= bookmark.task && bookmark.task < fresh);
            least = bookmark.task + 1;
        }
        return {fresh, std::move(unfinished)};
    }

private:
    void require(bool condition) { isWell_ = isWell_ && condition; }

    std::string_view rest_;
    BoardSize size_;
    bool isWell_ = true;
};

/// A right checksum does not show that a search wrote the bytes.
bool makesSense(const SavedSearch& search, const Puzzle& puzzle) {
    const RoundState& round = search.round;
    const auto isOfTheRound = [&](const Placement& placement) {
        return placement.empty() ||
               (std::ssize(placement) == round.queens && satisfies(puzzle, placement));
    };
    return (search.best.empty() ||
            (std::ssize(search.best) >= search.lowerBound && satisfies(puzzle, search.best))) &&
           isOfTheRound(round.firstFind) && isOfTheRound(search.listEnd) &&
           round.firstFind.empty() == (round.firstFindTask == RoundState::noTask) &&
           (search.list.empty() || (round.queens > 0 && search.list.size() % round.queens == 0));
}

/// Whether that version divided the round's work as this one does.
bool isCutAsIn(std::uint64_t version, const Problem& problem, int queens) {
    return version == searchVersion ||
           (version == 2 && problem.isPlain && methodFor(problem, queens) != Method::ByCycle);
}

} // namespace

Checkpoint encode(const Question& question, const SavedSearch& search) {
    std::string bytes(signature);
    put(bytes, searchVersion);
    for (const auto& part : partsOf(question))
        bytes += part.first;
    const RoundState& round = search.round;
    put(bytes, search.lowerBound);
    putSquares(bytes, search.best);
    put(bytes, round.queens);
    put(bytes, round.finished ? 1 : 0);
    put(bytes, round.tasks.fresh());
    put(bytes, round.tasks.unfinished().size());
    for (const Bookmark& bookmark : round.tasks.unfinished())
        for (const std::uint64_t number : {bookmark.task, bookmark.piece, bookmark.finds})
            put(bytes, number);
    for (const std::uint64_t number :
         {round.counts.total, round.counts.classes, round.firstFindTask})
        put(bytes, number);
    putSquares(bytes, round.firstFind);
    put(bytes, static_cast<std::uint64_t>(round.fraction / fractionUnit));
    put(bytes, round.spent.count());
    putSquares(bytes, search.listEnd);
    putCells(bytes, search.list);
    bytes += checksumOf(bytes);
    return bytes;
}

std::variant<SavedSearch, CheckpointFault> decode(const Question& question,
                                                  const Checkpoint& checkpoint) {
    if (!checkpoint.starts_with(signature))
        return CheckpointFault::NotACheckpoint;
    std::string_view bytes = checkedBody(checkpoint).value_or("");
    if (bytes.size() < signature.size() + numberBytes)
        return CheckpointFault::Damaged;
    const std::uint64_t version = Reader(bytes.substr(signature.size()), {}).number();
    if (version > searchVersion)
        return CheckpointFault::OtherVersion;
    bytes.remove_prefix(signature.size() + numberBytes);
    for (const auto& [part, fault] : partsOf(question)) {
        if (!bytes.starts_with(part))
            return fault;
        bytes.remove_prefix(part.size());
    }

    Reader reader(bytes, question.puzzle.size);
    SavedSearch search{.lowerBound = reader.queens(), .best = reader.placement()};
    RoundState& round = search.round;
    round.queens = reader.queens();
    round.finished = reader.numberUpTo(1) == 1;
    round.tasks = reader.tasks();
    round.counts = {reader.number(), reader.number()};
    round.firstFindTask = reader.number();
    round.firstFind = reader.placement();
    round.fraction = std::min(1.0, static_cast<double>(reader.number()) * fractionUnit);
    round.spent = std::chrono::milliseconds(reader.numberUpTo(RoundState::noTask / 4));
    search.listEnd = reader.placement();
    search.list = reader.cells();
    if (!reader.readAllWell() || !makesSense(search, question.puzzle))
        return CheckpointFault::Damaged;
    if (!round.finished && !isCutAsIn(version, Problem(question.puzzle), round.queens))
        return SavedSearch{
            .lowerBound = search.lowerBound, .best = search.best, .lostItsRound = round.queens > 0};
    return search;
}

std::optional<CheckpointFault> faultOf(const Checkpoint& checkpoint, const Puzzle& puzzle,
                                       Goal goal, std::optional<Shard> shard) {
    const auto decoded = decode({puzzle, goal, shard}, checkpoint);
    if (const auto* fault = std::get_if<CheckpointFault>(&decoded))
        return *fault;
    return std::nullopt;
}

std::optional<Headway> headwayOf(const Checkpoint& checkpoint, const Puzzle& puzzle, Goal goal,
                                 std::optional<Shard> shard) {
    const auto decoded = decode({puzzle, goal, shard}, checkpoint);
    const auto* search = std::get_if<SavedSearch>(&decoded);
    if (!search)
        return std::nullopt;
    const RoundState& round = search->round;
    if (round.queens != search->lowerBound)
        return Headway{.lowerBound = search->lowerBound, .startsRoundAgain = search->lostItsRound};
    const std::uint64_t tasksDone = round.tasks.fresh() - round.tasks.unfinished().size();
    return Headway{round.queens, round.finished, round.counts.total,
                   round.finished ? 0 : tasksDone};
}

} // namespace gridwright::queens
