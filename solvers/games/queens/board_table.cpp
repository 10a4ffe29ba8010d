// A smaller board can need more queens than a larger one: 8 by 11 needs six and 9 by 11 five. So a
// neighbour's number is no bound. What does carry over is a placement, which is mended and then
// checked on its new board, and one inequality: a queen in the corner covers an added row and
// column, so a board needs at most one fewer than the next larger. That queen may be attacked, so
// the inequality is not used for non-attacking queens.

#include "games/queens/board_table.h"

#include "games/play.h"

#include <algorithm>
#include <stdexcept>

namespace gridwright::games {

namespace {

constexpr Deadline::Seconds keepingInterval{2};

std::pair<int, int> shapeOf(BoardSize size) {
    return std::minmax(size.rows, size.columns);
}

/// Grows with the number of queens, which is about a quarter of the sides' sum but at most the
/// rows.
std::pair<int, int> difficultyOf(BoardSize size) {
    const int sides = size.rows + size.columns;
    return {std::min(4 * size.rows, sides + 6), sides};
}

TableEntry transposeOf(TableEntry entry) {
    std::swap(entry.size.rows, entry.size.columns);
    for (Square& queen : entry.best)
        std::swap(queen.row, queen.column);
    std::ranges::sort(entry.best);
    return entry;
}

/// Moves the queens onto another board, drops any that fall off, and puts more on uncovered squares
/// until there are none. A corner is tried first, as it may cover two new lines.
queens::Placement carriedTo(BoardSize size, queens::Placement placement, Square shift) {
    for (Square& queen : placement)
        queen = {queen.row + shift.row, queen.column + shift.column};
    std::erase_if(placement, [&](Square queen) { return !size.contains(queen); });
    const auto isCorner = [&](Square square) {
        return (square.row == 0 || square.row == size.rows - 1) &&
               (square.column == 0 || square.column == size.columns - 1);
    };
    for (auto bare = queens::uncovered(size, placement); !bare.empty();
         bare = queens::uncovered(size, placement))
        placement.push_back(std::ranges::max(bare, {}, isCorner));
    std::ranges::sort(placement);
    return placement;
}

/// Goal::One goes on until its placement is the one that every run gives. A table shows only the
/// number, so it stops as soon as the bounds meet.
queens::Result searchFor(queens::Goal goal, const queens::Puzzle& puzzle,
                         const queens::Resume& resume, const Control& control,
                         const std::function<void(const queens::Result&)>& onImproved = {}) {
    const auto isEnough = [goal](const Progress& progress) {
        return goal == queens::Goal::One && progress.best == progress.lowerBound;
    };
    return searchUntil(isEnough, control, [&](const Control& watched) {
        return queens::resume(resume, puzzle, goal, watched, onImproved);
    });
}

} // namespace

BoardTable::BoardTable(const TableQuestion& question) : question_(question) {
    for (const SizeRange range : {question.rows, question.columns})
        if (range.smallest < 1 || range.smallest > range.largest || range.largest > queens::maxSide)
            throw std::invalid_argument("a range of sides is empty or outside 1 to 32");
    for (const BoardSize size : boards()) {
        const Shape shape = shapeOf(size);
        known_.insert({shape, {{{shape.first, shape.second}}}});
    }
}

std::vector<BoardSize> BoardTable::boards() const {
    std::vector<BoardSize> boards;
    for (int rows = question_.rows.smallest; rows <= question_.rows.largest; ++rows)
        for (int columns = question_.columns.smallest; columns <= question_.columns.largest;
             ++columns)
            boards.push_back({rows, columns});
    return boards;
}

TableEntry BoardTable::at(BoardSize size) const {
    const TableEntry& entry = known_.at(shapeOf(size)).entry;
    return entry.size == size ? entry : transposeOf(entry);
}

bool BoardTable::isSettled(BoardSize size) const {
    const TableEntry& entry = known_.at(shapeOf(size)).entry;
    return isAnswered(entry) && (entry.ifAttacking || !question_.compares);
}

bool BoardTable::isAnswered(const TableEntry& entry) const {
    return entry.isLeastProved() && (entry.counts || !question_.count);
}

bool BoardTable::isSettled() const {
    return std::ranges::all_of(boards(), [this](BoardSize size) { return isSettled(size); });
}

std::vector<BoardTable::Board> BoardTable::known() const {
    std::vector<Board> boards;
    for (const auto& [shape, board] : known_)
        if (!board.entry.best.empty())
            boards.push_back({board.entry, isAnswered(board.entry) ? "" : board.checkpoint});
    return boards;
}

void BoardTable::learn(const Board& board) {
    const TableEntry& told = board.entry;
    const queens::Puzzle puzzle = puzzleOf(told.size);
    const auto found = known_.find({told.size.rows, told.size.columns});
    if (found == known_.end() || !queens::satisfies(puzzle, told.best))
        return;
    auto& [entry, checkpoint] = found->second;
    if (entry.best.empty() || told.best.size() < entry.best.size())
        entry.best = told.best;
    if (told.lowerBound <= std::ssize(entry.best))
        entry.lowerBound = std::max(entry.lowerBound, told.lowerBound);
    if (told.counts)
        entry.counts = told.counts;
    if (told.ifAttacking)
        entry.ifAttacking = told.ifAttacking;
    if (queens::headwayOf(board.checkpoint, puzzle, goal()) >
        queens::headwayOf(checkpoint, puzzle, goal()))
        checkpoint = board.checkpoint;
}

void BoardTable::fill(const Control& control, const Observer& observer) {
    Deadline sinceKept;
    Observer sparing = observer;
    sparing.onKeep = [&] {
        if (observer.onKeep && sinceKept.elapsed() > keepingInterval) {
            observer.onKeep();
            sinceKept = {};
        }
    };
    std::vector<Board*> order;
    for (auto& [shape, known] : known_)
        order.push_back(&known);
    std::ranges::stable_sort(order, {},
                             [](const Board* known) { return difficultyOf(known->entry.size); });
    for (Board* known : order)
        if (!isSettled(known->entry.size) && !control.stop.stop_requested())
            search(*known, control, sparing);
    // The later boards may have something for the earlier ones.
    std::ranges::reverse(order);
    for (Board* known : order)
        if (!known->entry.best.empty() && learnFromNeighbours(known->entry))
            announce(known->entry, observer);
    if (observer.onKeep)
        observer.onKeep();
}

queens::Puzzle BoardTable::puzzleOf(BoardSize size) const {
    return {.size = size, .independent = question_.independent};
}

void BoardTable::search(Board& known, const Control& control, const Observer& observer) {
    TableEntry& entry = known.entry;
    const Deadline turn(control);
    learnFromNeighbours(entry);
    queens::Resume resume{entry.best, entry.lowerBound, known.checkpoint};
    resume.onCheckpoint = [&](const Checkpoint& latest) {
        known.checkpoint = latest;
        observer.onKeep();
    };
    if (observer.onProgress)
        resume.onProgress = std::bind_front(observer.onProgress, entry.size);
    if (!isAnswered(entry)) {
        const queens::Result result =
            searchFor(goal(), puzzleOf(entry.size), resume, control,
                      [&](const queens::Result& sofar) { entry.best = sofar.best; });
        entry.lowerBound = result.lowerBound;
        entry.best = result.best;
        if (question_.count && result.outcome == Outcome::Proved)
            entry.counts = {result.total, result.classes};
    }
    if (question_.compares && isAnswered(entry)) {
        const queens::Result attacking =
            searchFor(queens::Goal::One, {entry.size},
                      {.best = entry.best, .onProgress = resume.onProgress}, turn.control());
        if (attacking.lowerBound == std::ssize(attacking.best))
            entry.ifAttacking = attacking.lowerBound;
    }
    announce(entry, observer);
}

/// Says whether it learnt anything.
bool BoardTable::learnFromNeighbours(TableEntry& entry) const {
    const auto before = std::pair(entry.lowerBound, entry.best.size());
    for (const int down : {-1, 0, 1}) {
        for (const int across : {-1, 0, 1}) {
            const BoardSize size{entry.size.rows + down, entry.size.columns + across};
            if (entry.isLeastProved() || !known_.contains(shapeOf(size)))
                continue;
            const TableEntry neighbour = at(size);
            if (down >= 0 && across >= 0 && !question_.independent)
                entry.lowerBound = std::max(entry.lowerBound, neighbour.lowerBound - 1);
            for (const Square shift : {Square{0, 0}, {-down, 0}, {0, -across}, {-down, -across}}) {
                const queens::Placement carried = carriedTo(entry.size, neighbour.best, shift);
                if ((entry.best.empty() || carried.size() < entry.best.size()) &&
                    queens::satisfies(puzzleOf(entry.size), carried))
                    entry.best = carried;
            }
        }
    }
    return before != std::pair(entry.lowerBound, entry.best.size());
}

void BoardTable::announce(const TableEntry& entry, const Observer& observer) const {
    const auto announceIfInRange = [&](const TableEntry& turned) {
        if (observer.onEntry && question_.rows.contains(turned.size.rows) &&
            question_.columns.contains(turned.size.columns))
            observer.onEntry(turned);
    };
    announceIfInRange(entry);
    if (entry.size.rows != entry.size.columns)
        announceIfInRange(transposeOf(entry));
}

} // namespace gridwright::games
