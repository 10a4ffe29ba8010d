#pragma once

#include "games/activity.h"
#include "games/turrets/turrets_result.h"

#include <gridwright/search.h>

namespace gridwright::games {

// games/any_result.h says what these do.
void search(const turrets::Panel& panel, const TurretsResult* known, const Deadline& deadline,
            const std::function<void(TurretsResult)>& learn, const ActivitySink& report);
std::optional<TurretsResult> recheck(const TurretsResult& saved, const Deadline& deadline);

} // namespace gridwright::games
