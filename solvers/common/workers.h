#pragma once

#include "common/watch.h"

#include <functional>

namespace gridwright {

/// Runs work(0) to work(count - 1) at once, the first on the calling thread, and waits for all.
/// If one throws or cannot start, the watch stops the others and the exception reaches the caller.
void runWorkers(int count, Watch& watch, const std::function<void(int worker)>& work);

} // namespace gridwright
