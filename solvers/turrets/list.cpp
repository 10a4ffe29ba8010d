// Lexicographic order forces the search to fill rows from the top, which is a poor order for
// noticing dead ends. So while many rows are empty, a choice is followed only once the completing
// search, which picks its own order, has shown that a completion lies behind it.

#include "turrets/complete.h"
#include "turrets/images.h"

namespace gridwright::turrets {

namespace {

/// With no more empty rows than this, a dead end costs less than asking about it.
constexpr int fewRows = 11;
constexpr std::uint64_t branchesPerPoll = 1024;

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
        if (nodes_++ % branchesPerPoll == 0) {
            monitor_.report({.best{}, .found = listed_, .fraction{}});
            if (monitor_.shouldStop())
                return;
        }
        if (free.emptyRows() == 0)
            return offer();
        if (isDeadEnd(free))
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
    bool isDeadEnd(const FreeSquares& free) {
        if (free.emptyRows() <= fewRows)
            return free.tightestLine().empty();
        monitor_.report({.best{}, .found = listed_, .fraction{}});
        Panel witness = panel_;
        return fill(witness, free, monitor_, 0) != Outcome::Proved;
    }

    void offer() {
        if (!isLeast(panel_, group_))
            return;
        ++listed_;
        if (visit_(panel_))
            monitor_.shouldStop(); // The visitor may be slow, so counting nodes is not enough.
        else
            monitor_.stop();
    }

    Panel panel_;
    Monitor& monitor_;
    const std::function<bool(const Panel&)>& visit_;
    std::vector<Symmetry> group_;
    std::uint64_t nodes_ = 0;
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
