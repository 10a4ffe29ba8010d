// Every symmetry maps the border of the panel to itself. So the search fills the four border
// lines first, keeps one border from each class under the given panel's symmetries, and weighs
// its completions by the size of that class. This saves up to seven eighths of the work, and a
// border that is its own image, as a middle column can be, needs no special case.
//
// All threads walk the same first levels of the tree and take its subtrees by ticket, so no list
// of tasks is stored.

#include "turrets/complete.h"
#include "turrets/images.h"
#include "turrets/sweep.h"

#include <algorithm>
#include <atomic>
#include <memory>

namespace gridwright::turrets {

namespace {

constexpr int borderLines = 4;
/// A subtree goes to one thread once it looks no larger than this share of the whole.
constexpr double ticketShare = 1.0 / 4096;
constexpr std::uint64_t nodesPerPoll = 1024;
/// Starting threads would take longer than counting a panel with so few empty rows.
constexpr int rowsForOneThread = 10;

struct Job {
    const Panel& panel;
    Listing listing;
    std::vector<Symmetry> group;
    Monitor& monitor;
    std::atomic<std::uint64_t> nextTicket = 0;
    std::atomic<std::uint64_t> completions = 0;
};

/// Where a subtree lies in the whole, from 0 to 1, if siblings are equally large.
struct Extent {
    double start = 0;
    double share = 1;
};

class Counter {
public:
    explicit Counter(Job& job) : job_(job), panel_(job.panel), ticket_(job.nextTicket++) {}

    void fillBorder(const FreeSquares& free, int line, Extent extent) {
        if (line == borderLines) {
            if (weighBorder())
                shareOut(free, extent);
            return;
        }
        const int edge = line % 2 == 0 ? 0 : panel_.side() - 1;
        const std::optional<Line> options = line < 2 ? free.rowLine(edge) : free.columnLine(edge);
        if (!options)
            return fillBorder(free, line + 1, extent);
        branch(free, *options, extent,
               [&](const FreeSquares& next, Extent part) { fillBorder(next, line + 1, part); });
    }

private:
    template <typename Descend>
    void branch(const FreeSquares& free, Line line, Extent extent, const Descend& descend) {
        if (nodes_++ % nodesPerPoll == 0)
            poll(extent);
        extent.share /= std::max(1, line.size());
        for (; !line.empty() && !job_.monitor.stopped(); extent.start += extent.share) {
            const Square turret = line.take();
            panel_.place(turret);
            descend(free.after(turret), extent);
            panel_.clearRow(turret.row);
        }
    }

    /// Returns false if the turrets so far are not the least of their class.
    bool weighBorder() {
        const std::vector<Square> turrets = panel_.turrets();
        borderGroup_.clear();
        for (const Symmetry symmetry : job_.group) {
            const std::vector<Square> moved = imageOfTurrets(panel_, symmetry).turrets();
            if (moved < turrets)
                return false;
            if (moved == turrets)
                borderGroup_.push_back(symmetry);
        }
        weight_ = job_.group.size() / borderGroup_.size();
        // Two completions of this border are in one class only through the border's own
        // symmetries, and without any there is nothing to check.
        if (job_.listing == Listing::OnePerClass)
            weight_ = 1;
        if (job_.listing == Listing::All || borderGroup_.size() == 1)
            borderGroup_.clear();
        return true;
    }

    void shareOut(const FreeSquares& free, Extent extent) {
        if (extent.share > ticketShare && free.emptyRows() > Sweep::mostRows)
            return branch(free, free.tightestLine(), extent,
                          [this](const FreeSquares& next, Extent part) { shareOut(next, part); });
        if (subtreesSeen_++ != ticket_)
            return;
        countSubtree(free, extent);
        ticket_ = job_.nextTicket++;
    }

    void countSubtree(const FreeSquares& free, Extent extent) {
        if (free.emptyRows() == 0) {
            if (isLeast(panel_, borderGroup_))
                job_.completions += weight_;
        } else if (canSweep(free)) {
            job_.completions += weight_ * sweep_.count(free);
            poll(extent);
        } else {
            branch(free, free.tightestLine(), extent,
                   [this](const FreeSquares& next, Extent part) { countSubtree(next, part); });
        }
    }

    bool canSweep(const FreeSquares& free) const {
        return borderGroup_.empty() && panel_.side() <= Sweep::widest &&
               free.emptyRows() <= Sweep::mostRows;
    }

    void poll(Extent extent) {
        job_.monitor.report({.best{}, .found = job_.completions, .fraction = extent.start});
        job_.monitor.shouldStop();
    }

    Job& job_;
    Panel panel_;
    std::uint64_t ticket_;
    std::uint64_t subtreesSeen_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t weight_ = 1;
    std::vector<Symmetry> borderGroup_;
    Sweep sweep_;
};

/// Such a panel's time goes to dead ends, which the sparse search sees far sooner than the sweep.
bool isSparse(const Panel& panel, const FreeSquares& free) {
    const int side = panel.side();
    return free.longestLine() <= longestSparseLine &&
           (side > Sweep::widest || 2 * std::ssize(panel.blocked()) >= side * side);
}

void countOneByOne(Job& job, const FreeSquares& free) {
    Panel full = job.panel;
    visitAll(free, job.monitor, [&](const Filling& filling) {
        free.place(filling, full);
        job.completions += job.listing == Listing::All || isLeast(full, job.group);
        job.monitor.report({.best{}, .found = job.completions, .fraction{}});
        return true;
    });
}

} // namespace

Count count(const Panel& panel, Listing listing, const Control& control) {
    Monitor monitor(control);
    const std::optional<FreeSquares> free = FreeSquares::of(panel);
    if (!free)
        return {Outcome::Impossible, 0};
    Job job{panel, listing, symmetries(panel), monitor};
    if (isSparse(panel, *free))
        countOneByOne(job, *free);
    else
        runWorkers(free->emptyRows() <= rowsForOneThread ? 1 : monitor.threads(), monitor,
                   [&](int) { std::make_unique<Counter>(job)->fillBorder(*free, 0, {}); });
    if (monitor.stopped())
        return {Outcome::Stopped, job.completions};
    return {job.completions > 0 ? Outcome::Proved : Outcome::Impossible, job.completions};
}

} // namespace gridwright::turrets
