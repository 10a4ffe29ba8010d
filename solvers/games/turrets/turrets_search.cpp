#include "games/region.h"
#include "games/turrets/turrets_game.h"

namespace gridwright::games {

namespace {

constexpr std::size_t mostListedCompletions = 20'000;
/// A large panel has more completions than could ever be counted.
constexpr std::chrono::seconds countLimit{2};

/// On a large panel even the first completion in order is hard to find, but random ones are easy.
std::vector<turrets::Panel> sampledCompletions(const turrets::Panel& panel,
                                               const turrets::Panel& first,
                                               const Deadline& deadline) {
    constexpr std::uint64_t samples = 100;
    std::vector<turrets::Panel> found{first};
    for (std::uint64_t seed = 1; seed < samples; ++seed) {
        const auto another = turrets::complete(panel, deadline.control(), seed).panel;
        if (!another)
            break;
        if (!contains(found, *another))
            found.push_back(*another);
    }
    return found;
}

} // namespace

void TurretsGame::search(const turrets::Panel& panel, const TurretsResult* known,
                         const Deadline& deadline, const SearchNews<Result>& news) {
    const turrets::Completion first =
        known && !known->completions.empty()
            ? turrets::Completion{Outcome::Proved, known->completions.front()}
            : turrets::complete(panel, deadline.control());
    if (!first.panel)
        return news.learn({panel, {}, {first.outcome}});
    news.learn({panel, {*first.panel}, {Outcome::Stopped, 1}});

    const Deadline counting = deadline.within(countLimit);
    std::vector<turrets::Panel> listed;
    turrets::Count count = turrets::list(panel, turrets::Listing::All, counting.control(),
                                         [&](const turrets::Panel& completion) {
                                             listed.push_back(completion);
                                             return listed.size() < mostListedCompletions;
                                         });
    if (listed.size() == mostListedCompletions)
        count = turrets::count(panel, turrets::Listing::All, counting.control());
    if (listed.empty())
        listed = sampledCompletions(panel, *first.panel, deadline.within(4 * countLimit));
    count.completions = std::max<std::uint64_t>(count.completions, listed.size());
    TurretsResult result{panel, std::move(listed), count};
    if (count.outcome == Outcome::Proved) {
        const turrets::Count classes = turrets::count(panel, turrets::Listing::OnePerClass,
                                                      deadline.within(2 * countLimit).control());
        if (classes.outcome == Outcome::Proved)
            result.classes = classes.completions;
    }
    news.learn(std::move(result));
}

std::optional<TurretsResult> TurretsGame::recheck(const TurretsResult& saved,
                                                  const Deadline& deadline) {
    std::optional<TurretsResult> fresh;
    search(saved.puzzle, &saved, deadline,
           {[&](TurretsResult found) { fresh = std::move(found); }});
    // The completion that was saved must stay on the board.
    if (fresh && !saved.completions.empty() && !findAnswer(*fresh, saved, 0))
        return std::nullopt;
    return fresh;
}

} // namespace gridwright::games
