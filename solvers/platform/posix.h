#pragma once

#include <chrono>
#include <sys/resource.h>
#include <vector>

/// What posix.cpp needs, and Linux and macOS do differently.
namespace gridwright::platform {

enum class Direction { In, Out };

bool becomesReady(int descriptor, Direction direction, std::chrono::milliseconds within);

/// How much a pipe or a terminal that is ready takes without blocking.
std::size_t roomIn(int descriptor);

/// As fsync(), all the way to the disk.
int flushToDisk(int descriptor);

/// From now on, a descendant whose parent ends becomes a child of this process, if the system can.
void adoptOrphans();
/// The children of this process, as far as the system lists them.
std::vector<std::int64_t> children();
/// The calling process is to end when its parent does, if the system can.
void dieWithParent();
/// The highest soft limit on open files that can be set under this hard one.
rlim_t mostOpenFiles(rlim_t hardLimit);

} // namespace gridwright::platform
