#pragma once

#include <cstdint>

namespace gridwright::games {

/// Which of a result's placements or completions is meant, from 0.
using Choice = std::uint64_t;

} // namespace gridwright::games
