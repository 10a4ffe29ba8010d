#include "common/workers.h"

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace gridwright {

void runWorkers(int count, Watch& watch, const std::function<void(int worker)>& work) {
    std::exception_ptr failure;
    std::once_flag failed;
    const auto guarded = [&](int worker) {
        try {
            work(worker);
        } catch (...) {
            watch.stop();
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> others;
        try {
            for (int worker = 1; worker < count; ++worker)
                others.emplace_back(guarded, worker);
        } catch (const std::system_error& error) {
            watch.stop();
            throw std::system_error(error.code(), "too little memory, or too many threads, to "
                                                  "start another search thread");
        } catch (...) {
            watch.stop();
            throw;
        }
        guarded(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace gridwright
