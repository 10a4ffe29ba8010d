#pragma once

#include <optional>
#include <string>

namespace gridwright::platform {

/// Why the system refused the job that this thread has just printed, if Qt does not pass that on.
std::optional<std::string> printRefusal();

} // namespace gridwright::platform
