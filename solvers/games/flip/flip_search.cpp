#include "games/flip/flip_game.h"

#include <QCoreApplication>

namespace gridwright::games {

class FlipSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipSearch)
};

void FlipGame::search(const FlipPuzzle& puzzle, const Search& search) {
    const flip::Picture picture = puzzle.toMake();
    flip::Resume resume{.best = stepsAs<flip::Move>(search.best.value_or(Answer())),
                        .lowerBound = search.from.bound,
                        .checkpoint = search.from.checkpoint,
                        .interval = Search::checkpointInterval};
    resume.onCheckpoint = [&](const Checkpoint& checkpoint) {
        Facts facts;
        facts.setCheckpoint(checkpoint, flip::headwayOf(checkpoint, picture));
        facts.bound = facts.headway.lowerBound;
        search.learn({}, std::move(facts));
    };
    std::optional<int> round; // Empty until there is an answer.
    resume.onProgress = [&](const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
        if (round && std::exchange(*round, progress.lowerBound) < progress.lowerBound)
            search.learn({}, {progress.lowerBound});
        search.report(
            {FlipSearch::tr("Ruling out %Ln move(s).", nullptr, progress.lowerBound), timeLeft});
    };
    const auto pass = [&](const flip::Result& found) {
        round = found.lowerBound;
        search.learn(Answers({regionsOf(found.moves)}),
                     {found.lowerBound, found.lowerBound == std::ssize(found.moves)});
    };
    pass(flip::resume(resume, picture, search.deadline.control(), pass));
}

} // namespace gridwright::games
