#pragma once

#include "cli/commands.h"
#include "games/game.h"

namespace gridwright::cli {

/// `generate PUZZLE --tests N --into FOLDER [--seed S]`
Outcome writeTestSet(Session& session, games::Kind kind);

} // namespace gridwright::cli
