// Branch and bound. Each node sorts the squares still allowed by what a queen there would newly
// cover, and tries them in that order, barring each from the branches after its own. A queen never
// gains by the arrival of others, so j more queens cover at most the sum of the next j gains.
//
// The first queen tries one square of each orbit, and then bars the whole orbit. So a class is
// found under one first queen, once for each of its members that has a queen there, and only the
// least of those counts.

#include "games/queens/closest_search.h"

#include "common/workers.h"

#include <algorithm>

namespace gridwright::games::closest {

namespace {

struct Candidate {
    Square square;
    int gain = 0;
};

using Candidates = std::vector<Candidate>;

class Descent {
public:
    Descent(const Start& start, Records& records, std::function<bool()> shouldStop)
        : start_(start), records_(records), shouldStop_(std::move(shouldStop)),
          levels_(start.freeQueens + 1) {}

    /// Puts the first queen on the first of the squares. The workers share out the second queens.
    void open(std::span<const Candidate> squares, std::atomic<std::size_t>& nextBranch) {
        placement_ = start_.pinned;
        placement_.push_back(squares.front().square);
        const Bare bare = start_.bare.with(squares.front().square);
        const int left = start_.freeQueens - 1;
        const int bareCount = Gains(bare).bareCount();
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
    int rank(const Bare& bare, std::span<const Candidate> from, int left, int most) {
        const Gains gains(bare);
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
            if (gain + fromOthers < needed || (start_.independent && !bare.has(candidate.square)))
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
    bool branch(const Bare& bare, int bareCount, int left, std::size_t index) {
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
            const Bare rest = bare.with(ranked[index].square);
            const int restCount = rank(rest, ranked.subspan(index + 1), left - 1, records_.best());
            for (std::size_t next = 0; branch(rest, restCount, left - 1, next);)
                ++next;
        }
        placement_.pop_back();
        return true;
    }

    void offer(int uncovered) {
        const Square firstQueen = placement_[start_.pinned.size()];
        const std::vector<queens::Placement> images = records_.imagesOf(placement_);
        const auto least = std::ranges::find_if(images, [&](const queens::Placement& image) {
            return std::ranges::binary_search(image, firstQueen);
        });
        if (std::ranges::is_permutation(*least, placement_))
            records_.offer(uncovered, images, true);
    }

    bool isStopped() {
        constexpr unsigned nodesBetweenPolls = 1024;
        isStopped_ = isStopped_ || (nodes_++ % nodesBetweenPolls == 0 && shouldStop_());
        return isStopped_;
    }

    const Start& start_;
    Records& records_;
    const std::function<bool()> shouldStop_;
    std::vector<Candidates> levels_; ///< By the queens left to place.
    queens::Placement placement_;
    unsigned nodes_ = 0;
    bool isStopped_ = false;
};

/// The open squares by falling gain, with each orbit together and its least square first.
struct Openings {
    Candidates ranked;
    std::vector<std::size_t> orbitStarts;
};

Openings openingsOf(const Start& start, const Records& records) {
    const Gains gains(start.bare);
    std::vector<Square> squares = start.open;
    std::ranges::stable_sort(squares, std::greater(), [&](Square each) { return gains.of(each); });
    Openings openings;
    for (const Square square : squares) {
        const std::vector<queens::Placement> orbit = records.imagesOf({&square, 1});
        if (orbit.front().front() != square)
            continue;
        openings.orbitStarts.push_back(openings.ranked.size());
        for (const queens::Placement& image : orbit)
            openings.ranked.push_back({image.front(), gains.of(square)});
    }
    return openings;
}

} // namespace

void searchExactly(const Start& start, Records& records, Watch& watch,
                   const std::function<void()>& meanwhile) {
    const Openings openings = openingsOf(start, records);
    std::vector<std::atomic<std::size_t>> nextBranches(openings.orbitStarts.size());
    runWorkers(watch.threads(), watch, [&](int worker) {
        Descent descent(start, records, [&] {
            if (worker == 0)
                meanwhile();
            if (records.best() == 0)
                watch.stop();
            return watch.shouldStop();
        });
        for (std::size_t orbit = 0; orbit < nextBranches.size() && !watch.stopped(); ++orbit)
            descent.open(std::span(openings.ranked).subspan(openings.orbitStarts[orbit]),
                         nextBranches[orbit]);
    });
}

} // namespace gridwright::games::closest
