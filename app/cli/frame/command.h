#pragma once

#include "cli/frame/arguments.h"
#include "cli/frame/console.h"
#include "cli/frame/failure.h"
#include "cli/frame/output.h"

#include <gridwright/search.h>

namespace gridwright::cli {

enum class Exit { Proved = 0, Impossible = 1, Failed = 2, Stopped = 3 };

/// What every command works with.
struct Session {
    const Arguments& arguments;
    Console& console;
    Output& output;
    std::stop_token stop;
    std::optional<Exit> exit{}; ///< Set by a command whose codes are not those of its outcome.
};

struct Command {
    const char* name;
    const char* options; ///< As Arguments takes them.
    QString help;
    Outcome (*run)(Session& session);
    QString exitCodes{}; ///< For the help, if they are not the usual ones.
    Exit onFailure = Exit::Failed;
};

} // namespace gridwright::cli
