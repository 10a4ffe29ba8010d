#pragma once

#include "cli/search_run.h"

#include <gridwright/queens.h>

namespace gridwright::cli {

/// `queens --queens K --closest`
Outcome printClosest(Session& session, SearchRun& run, const queens::Puzzle& puzzle,
                     queens::Goal goal, queens::Shard whole);

} // namespace gridwright::cli
