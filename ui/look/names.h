#pragma once

#include "games/region.h"
#include "games/wording.h"

/// The window speaks in the games' types.
namespace gridwright::ui {
using namespace games;
}
