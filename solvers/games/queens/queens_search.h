#pragma once

#include "games/activity.h"
#include "games/queens/queens_result.h"

#include <gridwright/search.h>

namespace gridwright::games {

// games/any_result.h says what these do.
void search(const queens::Puzzle& puzzle, const QueensResult* known, const Deadline& deadline,
            const std::function<void(QueensResult)>& learn, const ActivitySink& report);
std::optional<QueensResult> recheck(const QueensResult& saved, const Deadline& deadline);

} // namespace gridwright::games
