#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <system_error>

namespace gridwright {

inline const char* programName = "";

/// Ends the program with exit code 2. Allocates nothing.
[[noreturn]] inline void exitSaying(const char* cause) {
    std::fputs(programName, stderr);
    std::fputs(": ", stderr);
    std::fputs(cause, stderr);
    std::fputs("\n", stderr);
    std::_Exit(2);
}

/// Memory or threads may run out where nothing can catch it, as in a destructor. That is no bug,
/// and so gets a message and not an abort.
inline void explainShortages(const char* program) {
    programName = program;
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception())
                std::rethrow_exception(thrown);
        } catch (const std::bad_alloc&) {
            exitSaying("out of memory");
        } catch (const std::system_error& error) {
            exitSaying(error.what());
        } catch (...) { // A bug, for the usual handler to show.
        }
        if (errno == ENOMEM) // There was not even room for the exception.
            exitSaying("out of memory");
        usual();
    });
}

} // namespace gridwright
