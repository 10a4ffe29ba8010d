#pragma once

#include "cli/frame/command.h"

namespace gridwright::cli {

Command flipCommand();
Command turretsCommand();
Command queensCommand();
Command mergeCommand();
Command generateCommand();
Command hintCommand();
Command gradeCommand();
Command verifyCommand();
Command tableCommand();
Command checkCommand();
Command judgeCommand();

inline std::vector<Command> allCommands() {
    return {flipCommand(),     turretsCommand(), queensCommand(), mergeCommand(),
            generateCommand(), hintCommand(),    gradeCommand(),  tableCommand(),
            checkCommand(),    judgeCommand(),   verifyCommand()};
}

} // namespace gridwright::cli
