#include "cli/patience.h"

namespace gridwright::cli {

namespace {

/// What the other end gets however short the limit is.
constexpr std::chrono::seconds pipeGrace{1};

} // namespace

Patience::Patience(std::stop_token stop, std::optional<std::chrono::duration<double>> timeLimit)
    : stop_(std::move(stop)), timeLimit_(timeLimit) {}

bool Patience::isPastLimit() const {
    return timeLimit_ && Clock::now() - start_ > *timeLimit_;
}

std::optional<std::size_t> Patience::read(const platform::File& pipe,
                                          std::span<char> buffer) const {
    const auto giveUp = [this] {
        return isStopped() || (isPastLimit() && Clock::now() - start_ > pipeGrace);
    };
    return giveUp() ? std::nullopt : pipe.readSome(buffer, giveUp);
}

bool Patience::write(const platform::File& file, std::string_view bytes) const {
    while (!bytes.empty()) {
        const std::optional<std::size_t> written =
            file.writeSome(bytes, [this, since = Clock::now()]() mutable {
                if (!isStopped() && !isPastLimit())
                    since = Clock::now();
                return Clock::now() - since > pipeGrace;
            });
        if (!written)
            return false;
        bytes.remove_prefix(*written);
    }
    return true;
}

} // namespace gridwright::cli
