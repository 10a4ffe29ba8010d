#include "formats/answer_output.h"

#include "each_answer.h"

namespace gridwright::formats {

namespace {

template <typename Visit>
auto withOwnTypes(const Answer& answer, const Visit& visit) {
    return games::withGame(games::kindOf(answer.state), [&]<typename Game>(Game) {
        return visit(std::get<typename Game::State>(answer.state),
                     std::get<typename Game::Result>(*answer.result));
    });
}

} // namespace

OutputSize Answer::size() const {
    return withOwnTypes(
        *this, [](const auto& own, const auto& found) { return sizeOfAnswer(own, found); });
}

void Answer::write(const std::stop_token& stop, const TextSink& sink) const {
    withOwnTypes(*this, [&](const auto& own, const auto& found) {
        writeAnswer(own, found, choice, stop, sink);
    });
}

} // namespace gridwright::formats
