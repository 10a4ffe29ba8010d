// Lexicographic order forces the search to fill rows from the top, which is a poor order for
// noticing dead ends. So a choice is followed only once the completing search, which picks its own
// order, has found a completion behind it. Once few enough are left, they are all found in that
// search's order, and sorted.

#include "turrets/complete.h"
#include "turrets/images.h"

#include <algorithm>

namespace gridwright::turrets {

namespace {

/// A batch is no longer than the list so far, within these limits, so the first comes soon.
constexpr std::uint64_t shortestBatch = 128;
constexpr std::uint64_t longestBatch = 1 << 16;

class Lister {
public:
    Lister(const Panel& panel, Listing listing, Monitor& monitor,
           const std::function<bool(const Panel&)>& visit)
        : panel_(panel), monitor_(monitor), visit_(visit) {
        if (listing == Listing::OnePerClass)
            group_ = symmetries(panel);
    }

    std::uint64_t listed() const { return listed_; }

    void listFrom(const FreeSquares& free) {
        monitor_.report({.best{}, .found = listed_, .fraction{}});
        if (free.emptyRows() == 0)
            return offer(panel_);
        Panel witness = panel_;
        if (fill(witness, free, monitor_, 0) != Outcome::Proved ||
            (free.emptyRows() <= batchRows_ && listBatch(free)))
            return;
        const int row = free.row(0);
        for (Line line = *free.rowLine(row); !line.empty() && !monitor_.stopped();) {
            const Square turret = line.take();
            panel_.place(turret);
            listFrom(free.after(turret));
        }
        panel_.clearRow(row);
    }

private:
    /// False if there are too many.
    bool listBatch(const FreeSquares& free) {
        const std::uint64_t most = std::clamp(listed_, shortestBatch, longestBatch);
        std::vector<Filling> batch;
        const auto gather = [&](const Filling& filling) {
            batch.push_back(filling);
            return batch.size() < most;
        };
        if (!visitAll(free, monitor_, gather)) {
            batchRows_ = free.emptyRows() - 1;
            return false;
        }
        if (batch.size() < most / 32)
            batchRows_ = std::clamp(free.emptyRows() + 1, batchRows_, longestSparseLine);
        std::ranges::sort(batch);
        Panel full = panel_;
        for (auto next = batch.begin(); next != batch.end() && !monitor_.stopped(); ++next) {
            free.place(*next, full);
            offer(full);
        }
        return true;
    }

    void offer(const Panel& full) {
        if (!isLeast(full, group_))
            return;
        ++listed_;
        if (visit_(full))
            monitor_.shouldStop(); // The visitor may be slow, so counting nodes is not enough.
        else
            monitor_.stop();
    }

    Panel panel_;
    Monitor& monitor_;
    const std::function<bool(const Panel&)>& visit_;
    std::vector<Symmetry> group_;
    int batchRows_ = longestSparseLine; ///< The most empty rows for which a batch is tried.
    std::uint64_t listed_ = 0;
};

} // namespace

Count list(const Panel& panel, Listing listing, const Control& control,
           const std::function<bool(const Panel&)>& visit) {
    Monitor monitor(control);
    Lister lister(panel, listing, monitor, visit);
    if (const std::optional<FreeSquares> free = FreeSquares::of(panel))
        lister.listFrom(*free);
    if (monitor.stopped())
        return {Outcome::Stopped, lister.listed()};
    return {lister.listed() > 0 ? Outcome::Proved : Outcome::Impossible, lister.listed()};
}

} // namespace gridwright::turrets
