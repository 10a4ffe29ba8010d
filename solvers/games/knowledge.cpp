#include "games/knowledge.h"

namespace gridwright::games {

Knowledge::Entries::iterator Knowledge::bringToFront(const AnyPuzzle& puzzle) const {
    const auto found = std::ranges::find(entries_, puzzle, &Entries::value_type::first);
    if (found != entries_.end())
        entries_.splice(entries_.begin(), entries_, found);
    return found;
}

Knowledge::Entry Knowledge::about(const AnyPuzzle& puzzle) const {
    const std::scoped_lock lock(mutex_);
    const auto found = bringToFront(puzzle);
    return found == entries_.end() ? Entry() : found->second;
}

bool Knowledge::learn(const AnyResult& fresh) {
    const std::scoped_lock merging(learning_);
    const AnyPuzzle puzzle = any::puzzleOfResult(fresh);
    const ResultPtr known = about(puzzle).result;
    auto grown = std::make_shared<const AnyResult>(known ? any::merged(*known, fresh) : fresh);
    const bool adds = known ? any::addsTo(*grown, *known) : any::answerCount(fresh) > 0;

    const std::scoped_lock lock(mutex_);
    if (bringToFront(puzzle) == entries_.end())
        entries_.emplace_front(puzzle, Entry());
    entries_.front().second.result = std::move(grown);
    forgetOldest();
    return adds;
}

void Knowledge::forget(const AnyPuzzle& puzzle) {
    const std::scoped_lock lock(mutex_);
    entries_.remove_if([&](const auto& entry) { return entry.first == puzzle; });
}

void Knowledge::addTime(const AnyPuzzle& puzzle, double seconds) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = bringToFront(puzzle); found != entries_.end())
        found->second.seconds += seconds;
}

void Knowledge::forgetOldest() {
    // A list of this length may take 100 MB.
    constexpr AnswerIndex longList = 500'000;
    constexpr int mostLongLists = 2;
    constexpr int mostResults = 32;
    int longLists = 0;
    int results = 0;
    entries_.remove_if([&](const auto& entry) {
        const bool isLong = any::answerCount(*entry.second.result) > longList;
        return (isLong && ++longLists > mostLongLists) || ++results > mostResults;
    });
}

} // namespace gridwright::games
