#pragma once

#include "games/activity.h"
#include "games/flip/flip_result.h"

#include <gridwright/search.h>

namespace gridwright::games {

// games/any_result.h says what these do.
void search(const flip::Picture& picture, const FlipResult* known, const Deadline& deadline,
            const std::function<void(FlipResult)>& learn, const ActivitySink& report);
std::optional<FlipResult> recheck(const FlipResult& saved, const Deadline& deadline);

} // namespace gridwright::games
