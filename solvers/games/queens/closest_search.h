#pragma once

#include "common/watch.h"
#include "games/queens/closest_board.h"
#include "games/queens/closest_records.h"

namespace gridwright::games::closest {

/// Offers every class of placements that is as close as the records, once each, unless the watch
/// stops it. It stops the watch itself if a placement covers the board. `meanwhile` is called now
/// and then, on the calling thread.
void searchExactly(const Start& start, Records& records, Watch& watch,
                   const std::function<void()>& meanwhile);

} // namespace gridwright::games::closest
