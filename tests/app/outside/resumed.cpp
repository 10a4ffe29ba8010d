// Counts in bursts, as docs/library.md shows. The first has no time at all, so it must be resumed.

#include <gridwright/resume.h>

#include <iostream>

int main() {
    using namespace gridwright;
    queens::Resume from;
    Checkpoint latest;
    from.onCheckpoint = [&](const Checkpoint& checkpoint) { latest = checkpoint; };
    queens::Result result;
    for (int burst = 0; result.outcome == Outcome::Stopped; ++burst) {
        from.checkpoint = latest;
        result = queens::resume(from, {.size = {13, 13}}, queens::Goal::Count,
                                {.timeLimit = std::chrono::milliseconds(5 * burst)});
    }
    std::cout << result.total << (from.checkpoint.empty() ? " at once\n" : " in bursts\n");
}
