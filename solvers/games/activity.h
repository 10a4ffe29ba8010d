#pragma once

#include <gridwright/search.h>

#include <QString>

#include <chrono>
#include <functional>
#include <optional>

namespace gridwright::games {

/// What a search is doing now.
struct Activity {
    QString text{};                              ///< As in "Ruling out 12 queens."
    std::optional<Deadline::Seconds> timeLeft{}; ///< A guess, for that part alone.
};

using ActivitySink = std::function<void(const Activity&)>;

/// How often a long search leaves word of how far it has come.
inline constexpr std::chrono::seconds checkpointInterval{10};

} // namespace gridwright::games
