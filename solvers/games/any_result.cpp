#include "games/any_result.h"

#include "each_search.h"
#include "each_wording.h"

namespace gridwright::games::any {

namespace {

template <typename Visit>
auto withBoth(const AnyResult& a, const AnyResult& b, const Visit& visit) {
    return std::visit(
        [&]<typename Result>(const Result& own) { return visit(own, std::get<Result>(b)); }, a);
}

} // namespace

AnyPuzzle puzzleOfResult(const AnyResult& result) {
    return std::visit([](const auto& own) -> AnyPuzzle { return own.puzzle; }, result);
}

bool isFinal(const AnyResult& result) {
    return std::visit([](const auto& own) { return games::isFinal(own); }, result);
}

bool canContinue(const AnyResult& result) {
    return std::visit([](const auto& own) { return games::canContinue(own); }, result);
}

Choice choicesOf(const AnyResult& result) {
    return std::visit([](const auto& own) { return games::choicesOf(own); }, result);
}

std::optional<Choice> findChoice(const AnyResult& result, const AnyResult& earlier, Choice choice) {
    return withBoth(result, earlier, [choice](const auto& now, const auto& before) {
        return games::findChoice(now, before, choice);
    });
}

AnyResult merged(const AnyResult& known, const AnyResult& fresh) {
    return withBoth(known, fresh,
                    [](const auto& a, const auto& b) -> AnyResult { return games::merged(a, b); });
}

bool addsTo(const AnyResult& result, const AnyResult& earlier) {
    return withBoth(result, earlier,
                    [](const auto& a, const auto& b) { return games::addsTo(a, b); });
}

AnySaved toSaved(const AnyResult& result, Choice choice) {
    return std::visit([choice](const auto& own) -> AnySaved { return games::toSaved(own, choice); },
                      result);
}

std::pair<AnyResult, Choice> restored(const AnyPuzzle& puzzle, const AnySaved& saved) {
    return withGame(Kind{puzzle.index()}, [&]<typename Game>(Game) -> std::pair<AnyResult, Choice> {
        return games::restored(std::get<typename Game::Puzzle>(puzzle),
                               std::get<typename Game::Saved>(saved));
    });
}

void search(const AnyPuzzle& puzzle, const ResultPtr& known, const Deadline& deadline,
            const std::function<void(AnyResult)>& learn, const ActivitySink& report) {
    withGame(Kind{puzzle.index()}, [&]<typename Game>(Game) {
        games::search(std::get<typename Game::Puzzle>(puzzle),
                      std::get_if<typename Game::Result>(known.get()), deadline, learn, report);
    });
}

std::optional<AnyResult> recheck(const AnyResult& saved, const Deadline& deadline) {
    return std::visit(
        [&](const auto& own) -> std::optional<AnyResult> { return games::recheck(own, deadline); },
        saved);
}

Verdict describeResult(const AnyResult& result, Labels labels) {
    return std::visit([&](const auto& own) { return games::describeResult(own, labels); }, result);
}

std::optional<QString> shortfallOf(const AnyResult& result) {
    return std::visit([](const auto& own) { return games::shortfallOf(own); }, result);
}

} // namespace gridwright::games::any
