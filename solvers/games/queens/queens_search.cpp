#include "games/queens/queens_game.h"

#include <QCoreApplication>

namespace gridwright::games {

class QueensSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensSearch)
};

namespace {

struct FoundPlacements : Answers::Source {
    explicit FoundPlacements(queens::Placements found) : list(std::move(found)) {}

    AnswerIndex size() const override { return list.size(); }
    Answer at(AnswerIndex index) const override { return regionsOf(list.at(index)); }
    std::optional<AnswerIndex> indexOf(const Answer& answer) const override {
        return answer.size() == list.at(0).size() ? list.indexOf(stepsAs(answer)) : std::nullopt;
    }

    queens::Placements list;
};

} // namespace

queens::Placements placementsOf(const Answers& answers, BoardSize size) {
    if (const auto* found = dynamic_cast<const FoundPlacements*>(answers.source()))
        return found->list;
    std::vector<queens::Placement> all;
    for (AnswerIndex index = 0; index < answers.size(); ++index)
        all.push_back(stepsAs(answers.at(index)));
    return {size, std::move(all)};
}

std::uint64_t listLength(const queens::Puzzle& puzzle, const Count& count) {
    return puzzle.unique ? count.classes : count.total;
}

void QueensGame::search(const queens::Puzzle& puzzle, const Search& search) {
    // In base64 and beside the placements, this still fits in a file.
    constexpr std::size_t mostCheckpointBytes = 8 << 20;
    queens::Resume resume{.best = stepsAs(search.best.value_or(Answer())),
                          .lowerBound = search.from.bound,
                          .checkpoint = search.from.checkpoint,
                          .interval = Search::checkpointInterval,
                          .maxCheckpointBytes = mostCheckpointBytes};
    Facts latest;
    resume.onCheckpoint = [&](const Checkpoint& checkpoint) {
        latest.setCheckpoint(checkpoint, queens::headwayOf(checkpoint, puzzle, queens::Goal::List));
        latest.bound = latest.headway.lowerBound;
        search.learn({}, latest);
    };
    int round = 0;
    resume.onProgress = [&](const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
        if (std::exchange(round, progress.lowerBound) != progress.lowerBound && progress.best)
            search.learn({}, {round});
        QString doing =
            progress.best == round
                ? QueensSearch::tr("Listing the placements of %n queen(s).", nullptr, round)
                : QueensSearch::tr("Ruling out %n queen(s).", nullptr, round);
        if (search.from.headway.startsRoundAgain && search.from.headway.lowerBound == round)
            doing += u' ' + QueensSearch::tr("An earlier version began this, so it starts again.");
        search.report({doing, timeLeft});
    };
    const auto pass = [&](const queens::Result& found) {
        if (found.outcome == Outcome::Impossible)
            return search.learn({}, {endlessCost, true});
        Facts facts{
            found.lowerBound, found.outcome == Outcome::Proved, {found.total, found.classes}};
        if (facts.isOver)
            facts.setCheckpoint(latest.checkpoint, latest.headway);
        search.learn(found.best.empty()
                         ? Answers()
                         : Answers(std::make_shared<FoundPlacements>(found.placements),
                                   static_cast<int>(found.best.size())),
                     std::move(facts));
    };
    pass(queens::resume(resume, puzzle, queens::Goal::List, search.deadline.control(), pass));
}

std::vector<queens::Puzzle> QueensGame::loosened(const queens::Puzzle& puzzle) {
    if (puzzle.pinned.empty() && puzzle.forbidden.empty())
        return {};
    return {{puzzle.size, {}, {}, puzzle.independent, false},
            {puzzle.size, {}, {}, puzzle.independent, true}};
}

Facts QueensGame::narrowed(const Facts& looser, const queens::Puzzle& puzzle) {
    const Checkpoint checkpoint = queens::narrowed(looser.checkpoint, puzzle);
    Facts facts;
    facts.setCheckpoint(checkpoint, queens::headwayOf(checkpoint, puzzle, queens::Goal::List));
    facts.bound = facts.headway.lowerBound;
    return facts;
}

} // namespace gridwright::games
