#pragma once

#include <chrono>
#include <sys/resource.h>
#include <sys/types.h>
#include <vector>

/// What posix.cpp needs, and Linux and macOS do differently.
namespace gridwright::platform {

enum class Direction { In, Out };

bool becomesReady(int descriptor, Direction direction, std::chrono::milliseconds within);

/// How much a pipe or a terminal that is ready takes without blocking.
std::size_t roomIn(int descriptor);

/// As fsync(), all the way to the disk.
int flushToDisk(int descriptor);

/// The children of this process, which include the orphans that it has adopted.
std::vector<pid_t> adoptedChildren();
/// The highest soft limit on open files that can be set under this hard one.
rlim_t mostOpenFiles(rlim_t hardLimit);

} // namespace gridwright::platform
