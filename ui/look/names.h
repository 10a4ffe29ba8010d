#pragma once

#include "games/english.h"
#include "games/region.h"

/// The window speaks in the games' types.
namespace gridwright::ui {
using namespace games;
}
