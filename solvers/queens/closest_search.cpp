// Branch and bound. Each node sorts the squares still allowed by what a queen there would newly
// cover, and tries them in that order, barring each from the branches after its own. A queen never
// gains by the arrival of others, so j more queens cover at most the sum of the next j gains.
//
// The first queen tries one square of each orbit, and then bars the whole orbit. So a class is
// found under one first queen, once for each of its members that has a queen there, and only the
// least of those counts.

#include "common/monitor.h"
#include "queens/closest.h"

#include <algorithm>

namespace gridwright::queens::closest {

namespace {

/// The bare squares on each line, which tell at once what a queen would cover. Each node makes one,
/// and a LineTable takes a quarter longer to clear and to fill.
class Gains {
public:
    Gains(const Grid& bare, int rows) : bare_(bare) {
        for (int row = 0; row < rows; ++row) {
            for (const int column : BitsOf(bare[row])) {
                ++rows_[row];
                ++columns_[column];
                ++rising_[row + column];
                ++falling_[row - column + maxSide];
            }
            bareCount_ += rows_[row];
        }
    }

    int bareCount() const { return bareCount_; }
    int of(Square queen) const {
        const auto [row, column] = queen;
        // A queen's own square is on all four of its lines.
        return rows_[row] + columns_[column] + rising_[row + column] +
               falling_[row - column + maxSide] - (has(bare_[row], column) ? 3 : 0);
    }

private:
    const Grid& bare_;
    std::array<std::uint8_t, maxSide> rows_{};
    std::array<std::uint8_t, maxSide> columns_{};
    std::array<std::uint8_t, 2 * maxSide> rising_{};
    std::array<std::uint8_t, 2 * maxSide> falling_{};
    int bareCount_ = 0;
};

/// What is left of the squares once a queen covers her share.
Grid leftBy(Square queen, Grid squares, int rows) {
    const std::uint32_t column = std::uint32_t{1} << queen.column;
    for (int row = 0; row < rows; ++row) {
        const int distance = std::abs(row - queen.row);
        squares[row] &= ~(column | column << distance | column >> distance);
    }
    squares[queen.row] = 0;
    return squares;
}

struct Candidate {
    Square square;
    int gain = 0;
};

using Candidates = std::vector<Candidate>;

class Descent {
public:
    Descent(const Problem& problem, int freeQueens, Records& records,
            std::function<bool()> shouldStop)
        : problem_(problem), freeQueens_(freeQueens), records_(records),
          shouldStop_(std::move(shouldStop)), levels_(freeQueens + 1) {}

    /// Puts the first queen on the first of the squares. The workers share out the second queens.
    void open(std::span<const Candidate> squares, std::atomic<std::size_t>& nextBranch) {
        placement_ = {squares.front().square};
        const Grid bare = leftBy(squares.front().square, problem_.bare, problem_.size.rows);
        const int left = freeQueens_ - 1;
        const int bareCount = countOf(bare);
        if (left == 0 && nextBranch++ == 0)
            offer(bareCount);
        if (left == 0)
            return;
        // Every worker must number the branches alike, whatever the records are by now.
        rank(bare, squares.subspan(1), left, Records::none);
        while (branch(bare, bareCount, left, nextBranch++)) {
        }
    }

private:
    /// Fills this level with the candidates that could take part in leaving `most` squares.
    int rank(const Grid& bare, std::span<const Candidate> from, int left, int most) {
        const Gains gains(bare, problem_.size.rows);
        const int needed = gains.bareCount() - most;
        Candidates& ranked = levels_[left];
        ranked.clear();
        int greatest = 0;
        // The old gains are in falling order, and the new ones are no greater.
        const int fromOthers = from.empty() ? 0 : (left - 1) * from.front().gain;
        for (const Candidate& candidate : from) {
            if (candidate.gain + fromOthers < needed)
                break;
            const int gain = gains.of(candidate.square);
            if (gain + fromOthers < needed ||
                (problem_.independent && !has(bare[candidate.square.row], candidate.square.column)))
                continue;
            greatest = std::max(greatest, gain);
            ranked.push_back({candidate.square, gain});
        }
        std::erase_if(ranked, [&](const Candidate& each) {
            return each.gain + (left - 1) * greatest < needed;
        });
        std::ranges::sort(ranked, std::greater(), &Candidate::gain);
        return gains.bareCount();
    }

    /// Returns false if neither this branch nor any after it can match the records.
    bool branch(const Grid& bare, int bareCount, int left, std::size_t index) {
        const std::span<const Candidate> ranked = levels_[left];
        if (index + left > ranked.size() || isStopped())
            return false;
        int fewest = bareCount;
        for (const Candidate& candidate : ranked.subspan(index, left))
            fewest -= candidate.gain;
        if (fewest > records_.best())
            return false;

        placement_.push_back(ranked[index].square);
        if (left == 1) {
            offer(fewest);
        } else {
            const Grid rest = leftBy(ranked[index].square, bare, problem_.size.rows);
            const int restCount = rank(rest, ranked.subspan(index + 1), left - 1, records_.best());
            for (std::size_t next = 0; branch(rest, restCount, left - 1, next);)
                ++next;
        }
        placement_.pop_back();
        return true;
    }

    void offer(int uncovered) {
        const Square firstQueen = problem_.turned(placement_.front());
        Placement whole;
        problem_.complete(placement_, whole);
        const std::vector<Placement> images = records_.imagesOf(whole);
        const auto least = std::ranges::find_if(images, [&](const Placement& image) {
            return std::ranges::binary_search(image, firstQueen);
        });
        if (*least == whole)
            records_.offer(uncovered, images, true);
    }

    bool isStopped() {
        constexpr unsigned nodesBetweenPolls = 1024;
        isStopped_ = isStopped_ || (nodes_++ % nodesBetweenPolls == 0 && shouldStop_());
        return isStopped_;
    }

    const Problem& problem_;
    const int freeQueens_;
    Records& records_;
    const std::function<bool()> shouldStop_;
    std::vector<Candidates> levels_; ///< By the queens left to place.
    std::vector<Square> placement_;  ///< The free queens.
    unsigned nodes_ = 0;
    bool isStopped_ = false;
};

/// The open squares by falling gain, with each orbit together and its least square first.
struct Openings {
    Candidates ranked;
    std::vector<std::size_t> orbitStarts;
};

Openings openingsOf(const Problem& problem, const Records& records) {
    const Gains gains(problem.bare, problem.size.rows);
    std::vector<Square> squares = squaresIn(problem.open);
    std::ranges::stable_sort(squares, std::greater(), [&](Square each) { return gains.of(each); });
    Openings openings;
    for (const Square square : squares) {
        const Square onBoard = problem.turned(square);
        const std::vector<Placement> orbit = records.imagesOf({&onBoard, 1});
        if (orbit.front().front() != onBoard)
            continue;
        openings.orbitStarts.push_back(openings.ranked.size());
        for (const Placement& image : orbit)
            openings.ranked.push_back({problem.turned(image.front()), gains.of(square)});
    }
    return openings;
}

} // namespace

void searchExactly(const Problem& problem, int freeQueens, Records& records, Monitor& monitor,
                   const std::function<void()>& meanwhile) {
    const Openings openings = openingsOf(problem, records);
    std::vector<std::atomic<std::size_t>> nextBranches(openings.orbitStarts.size());
    runWorkers(monitor.threads(), monitor, [&](int worker) {
        Descent descent(problem, freeQueens, records, [&] {
            if (worker == 0)
                meanwhile();
            if (records.best() == 0)
                monitor.stop();
            return monitor.shouldStop();
        });
        for (std::size_t orbit = 0; orbit < nextBranches.size() && !monitor.stopped(); ++orbit)
            descent.open(std::span(openings.ranked).subspan(openings.orbitStarts[orbit]),
                         nextBranches[orbit]);
    });
}

} // namespace gridwright::queens::closest
