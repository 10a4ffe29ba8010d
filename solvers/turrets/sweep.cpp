#include "turrets/sweep.h"

#include <algorithm>
#include <utility>

namespace gridwright::turrets {

void Sweep::extendPortably(Stack& from, int first, Step step, Stack& to) {
    const int end = from.size;
    int kept = first;
    int made = to.size;
    for (int index = first; index < end; ++index) {
        const std::uint32_t columns = from.columns[index];
        const std::uint32_t leftward = from.leftward[index];
        const std::uint32_t rightward = from.rightward[index];
        const std::uint32_t untried = from.untried[index];
        const std::uint32_t turret = untried & -untried;

        // Both panels are always written, and are kept only by moving the top of their stack.
        from.columns[kept] = columns;
        from.leftward[kept] = leftward;
        from.rightward[kept] = rightward;
        from.untried[kept] = untried ^ turret;
        kept += untried != turret;

        to.columns[made] = columns | turret;
        to.leftward[made] = (leftward | turret) >> step.distance;
        to.rightward[made] = (rightward | turret) << step.distance;
        to.untried[made] = step.free & ~(to.columns[made] | to.leftward[made] | to.rightward[made]);
        made += to.untried[made] != 0;
    }
    from.size = kept;
    to.size = made;
}

std::uint64_t Sweep::count(const FreeSquares& free) {
    lastLevel_ = free.emptyRows() - 1;
    for (int level = 0; level < lastLevel_; ++level)
        steps_[level] = {free.row(level + 1) - free.row(level),
                         static_cast<std::uint32_t>(lowWord(free.columnsFree(level + 1)))};

    Stack& top = stacks_.front();
    top.columns[0] = top.leftward[0] = top.rightward[0] = 0;
    top.untried[0] = static_cast<std::uint32_t>(lowWord(free.columnsFree(0)));
    top.size = top.untried[0] != 0;

    completions_ = 0;
    for (int level = 0; level <= lastLevel_; ++level)
        drain(level, 0);
    return completions_;
}

void Sweep::drain(int level, int downTo) {
    Stack& stack = stacks_[level];
    if (level == lastLevel_) {
        // One column is left, so a panel with a square to try has exactly one completion.
        completions_ += std::exchange(stack.size, 0);
        return;
    }
    while (stack.size > downTo) {
        extend_(stack, std::max(0, stack.size - batch), steps_[level], stacks_[level + 1]);
        drain(level + 1, batch - 1);
    }
}

} // namespace gridwright::turrets
