#include "games/region.h"
#include "games/turrets/turrets_game.h"

namespace gridwright::games {

namespace {

constexpr std::size_t mostListedCompletions = 20'000;
/// A large panel has more completions than could ever be counted.
constexpr std::chrono::seconds countLimit{2};

/// On a large panel even the first completion in order is hard to find, but random ones are easy.
std::vector<Answer> sampledCompletions(const turrets::Panel& panel, const Deadline& deadline) {
    constexpr std::uint64_t samples = 100;
    std::vector<Answer> found;
    for (std::uint64_t seed = 1; seed < samples; ++seed) {
        const auto another = turrets::complete(panel, deadline.control(), seed).panel;
        if (!another)
            break;
        found.push_back(answerOf(panel, *another));
    }
    return found;
}

} // namespace

Answer answerOf(const turrets::Panel& panel, const turrets::Panel& completion) {
    std::vector<Square> added = completion.turrets();
    std::erase_if(added, [&](Square turret) { return panel.column(turret.row).has_value(); });
    return regionsOf(added);
}

turrets::Panel completionOf(const turrets::Panel& panel, const Answer& answer) {
    return withTurrets(panel, stepsAs(answer));
}

void TurretsGame::search(const turrets::Panel& panel, const Search& search) {
    const Deadline& deadline = search.deadline;
    Facts facts{emptyRows(panel)};
    if (!search.best) {
        const turrets::Completion first = turrets::complete(panel, deadline.control());
        if (!first.panel)
            return search.learn({}, first.outcome == Outcome::Stopped ? facts
                                                                      : Facts{endlessCost, true});
        search.learn(Answers({answerOf(panel, *first.panel)}), facts);
    }

    const Deadline counting = deadline.within(countLimit);
    std::vector<Answer> listed;
    turrets::Count count = turrets::list(panel, turrets::Listing::All, counting.control(),
                                         [&](const turrets::Panel& completion) {
                                             listed.push_back(answerOf(panel, completion));
                                             return listed.size() < mostListedCompletions;
                                         });
    if (listed.size() == mostListedCompletions)
        count = turrets::count(panel, turrets::Listing::All, counting.control());
    if (listed.empty())
        listed = sampledCompletions(panel, deadline.within(4 * countLimit));
    const Answers answers(std::move(listed));
    facts.count.total = std::max(count.completions, answers.size());
    facts.isOver = count.outcome == Outcome::Proved;
    if (facts.isOver) {
        const turrets::Count classes = turrets::count(panel, turrets::Listing::OnePerClass,
                                                      deadline.within(2 * countLimit).control());
        if (classes.outcome == Outcome::Proved)
            facts.count.classes = classes.completions;
    }
    search.learn(answers, facts);
}

} // namespace gridwright::games
