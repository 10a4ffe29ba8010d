#pragma once

#include "common/monitor.h"
#include "common/random.h"
#include "flip/lattice.h"

namespace gridwright::flip {

/// Moves that together change nothing. Toggling them all in one answer gives another.
using Exchange = Moves;

/// Makes the exchange unless that would lengthen the answer.
void applyUnlessLonger(Moves& answer, const Exchange& exchange);

/// Shortens answers by solving parts of them again.
class Exchanger {
public:
    struct Walk {
        std::vector<Exchange> exchanges; ///< In the order made.
        int length = 0;                  ///< Of the answer after all of them.
        std::int64_t work = 0;
    };

    /// A new move must have `cornersNeeded` corners in common with the part: 1 finds more, and 2 is
    /// much faster on a large grid.
    Exchanger(const Lattice& lattice, int cornersNeeded, std::uint64_t seed)
        : lattice_(lattice), cornersNeeded_(cornersNeeded), random_(seed) {}

    /// Goes on until about `maxWork` is done, `answer` is down to `goal` moves, or the monitor
    /// stops.
    Walk walk(Moves answer, int goal, std::int64_t maxWork, Monitor& monitor);

private:
    Exchange solveAgain(const Moves& part, Monitor& monitor);

    Lattice lattice_;
    int cornersNeeded_;
    Random random_;
    int partSize_ = 12; ///< Follows the size at which half the searches finish.
    std::int64_t work_ = 0;
};

} // namespace gridwright::flip
