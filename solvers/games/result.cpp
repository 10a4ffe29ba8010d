#include "games/result.h"

namespace gridwright::games {

namespace {

struct HeldAnswers : Answers::Source {
    AnswerIndex size() const override { return all.size(); }
    Answer at(AnswerIndex index) const override { return all.at(index); }
    std::optional<AnswerIndex> indexOf(const Answer& answer) const override {
        const auto found = std::ranges::lower_bound(all, answer);
        if (found == all.end() || *found != answer)
            return std::nullopt;
        return found - all.begin();
    }

    std::vector<Answer> all;
};

/// Of lists that are too long to join, the longer.
Answers unionOf(const Answers& a, const Answers& b) {
    constexpr AnswerIndex mostJoined = 5 * maxSavedAnswers;
    if (a.empty() || b.empty() || a.size() + b.size() > mostJoined)
        return a.size() < b.size() ? b : a;
    std::vector<Answer> all;
    for (const Answers* list : {&a, &b})
        for (AnswerIndex index = 0; index < list->size(); ++index)
            all.push_back(list->at(index));
    return Answers(std::move(all), a.cost());
}

/// A puzzle whose answers are not counted asks for just one.
bool asksForOne(const Result& result) {
    return result.answers.size() <= 1 && result.proved.count == Count() &&
           result.claimed.count == Count();
}

auto rankOf(const Facts& facts) {
    return std::tuple(facts.isOver, facts.bound, facts.isOver ? Headway() : facts.headway);
}

Facts furtherOf(const Facts& known, const Facts& fresh) {
    if (known.isOver || fresh.isOver)
        return known.isOver ? known : fresh;
    Facts both = fresh.checkpoint.empty() || fresh.headway < known.headway ? known : fresh;
    both.bound = std::max(known.bound, fresh.bound);
    both.count = std::max(known.count, fresh.count);
    return both;
}

} // namespace

Answers::Answers(std::vector<Answer> answers, std::optional<int> cost) {
    if (answers.empty())
        return;
    cost_ = cost.value_or(static_cast<int>(answers.front().size()));
    std::ranges::sort(answers);
    answers.erase(std::unique(answers.begin(), answers.end()), answers.end());
    const auto held = std::make_shared<HeldAnswers>();
    held->all = std::move(answers);
    source_ = held;
}

Answers::Answers(std::shared_ptr<const Source> source, int cost)
    : source_(std::move(source)), cost_(cost) {}

std::optional<AnswerIndex> Answers::indexOf(const Answer& answer) const {
    return source_ ? source_->indexOf(answer) : std::nullopt;
}

void Facts::setCheckpoint(Checkpoint bytes, const std::optional<Headway>& itsHeadway) {
    if (itsHeadway) {
        checkpoint = std::move(bytes);
        headway = *itsHeadway;
    }
}

bool Result::restsOnFile() const {
    return rankOf(claimed) > rankOf(proved);
}

bool Result::canContinue() const {
    const Facts& facts = believed();
    // After its last round, a checkpoint has only a list to unpack.
    return !facts.isOver && !facts.checkpoint.empty() &&
           !(facts.headway.isRoundOver && facts.headway.lowerBound == answers.cost());
}

Result merged(Result known, Result fresh) {
    const int cost = std::min(known.answers.cost(), fresh.answers.cost());
    for (Result* one : {&known, &fresh}) {
        if (one->answers.cost() > cost) {
            one->answers = {};
            one->proved.count = one->claimed.count = {};
        }
        for (Facts* facts : {&one->proved, &one->claimed})
            if (std::max(facts->bound, facts->headway.lowerBound) > cost)
                *facts = {};
    }
    Result both{known.answers.empty() ? fresh.answers : known.answers,
                furtherOf(known.proved, fresh.proved), furtherOf(known.claimed, fresh.claimed),
                std::max(known.seconds, fresh.seconds)};
    if (both.proved.isOver)
        return {(known.proved.isOver ? known : fresh).answers, both.proved, {}, both.seconds};
    if (!asksForOne(known) || !asksForOne(fresh))
        both.answers = unionOf(known.answers, fresh.answers);
    if (both.claimed.isOver && !asksForOne(both) && both.claimed.count.total < both.answers.size())
        both.claimed = {};
    return both;
}

Result including(Result result, const Answer& answer) {
    const Answers alone({answer});
    if (alone.cost() == result.answers.cost())
        result.answers = asksForOne(result) ? alone : unionOf(result.answers, alone);
    return result;
}

bool addsTo(const Result& result, const Result& earlier) {
    const auto rank = [](const Result& it) {
        const Facts& facts = it.believed();
        return std::tuple(
            -it.answers.cost(), rankOf(facts),
            std::min<AnswerIndex>(it.answers.size(), facts.isOver ? 0 : maxSavedAnswers));
    };
    return !result.answers.empty() && rank(result) > rank(earlier);
}

Saved toSaved(const Result& result, AnswerIndex shown) {
    // With hundreds of steps in each, the usual number would pass the limit on a file's size.
    constexpr AnswerIndex mostSavedSteps = 500'000;
    const Answers& all = result.answers;
    Saved saved{{}, result.believed()};
    if (saved.claim.isOver)
        saved.claim.setCheckpoint({}, Headway());
    if (all.empty())
        return saved;
    const auto kept = std::min<AnswerIndex>(
        {all.size(), maxSavedAnswers, mostSavedSteps / std::max<AnswerIndex>(1, all.at(0).size())});
    const AnswerIndex first = std::min(shown - shown % kept, all.size() - kept);
    for (AnswerIndex index = first; index < first + kept; ++index)
        saved.answers.push_back(all.at(index));
    saved.shown = static_cast<int>(shown - first);
    return saved;
}

Result restored(const Saved& saved) {
    Result claim{Answers(saved.answers)};
    claim.claimed = saved.claim;
    return merged(Result(), std::move(claim)); // It may contradict itself.
}

Search::Search(const Result& known, Deadline limit,
               const std::function<void(const Result&)>& onFound,
               std::function<void(const Activity&)> onActivity)
    : from(known.proved), deadline(std::move(limit)), report(std::move(onActivity)) {
    if (!known.answers.empty())
        best = known.answers.at(0);
    // A file's bound is never taken. Its checkpoint is, until that search has ended.
    const bool trusts = !known.claimed.isOver && known.claimed.headway > from.headway &&
                        known.claimed.headway.lowerBound >= from.bound;
    if (trusts)
        from.setCheckpoint(known.claimed.checkpoint, known.claimed.headway);
    else if (from.headway.lowerBound < from.bound)
        from.setCheckpoint({}, Headway());
    const auto trusted = std::make_shared<int>(trusts ? from.headway.lowerBound : 0);
    learn = [onFound, trusted](Answers answers, Facts facts) {
        // The search gives up a checkpoint that an answer contradicts, and starts again.
        if (answers.cost() < *trusted)
            *trusted = 0;
        Result found{std::move(answers)};
        (*trusted > 0 ? found.claimed : found.proved) = std::move(facts);
        onFound(found);
    };
}

} // namespace gridwright::games
