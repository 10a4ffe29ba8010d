#include "games/queens/queens_game.h"

#include <QCoreApplication>

namespace gridwright::games {

class QueensSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensSearch)
};

void QueensGame::search(const queens::Puzzle& puzzle, const QueensResult* known,
                        const Deadline& deadline, const SearchNews<Result>& news) {
    queens::Resume resume{.interval = SearchNews<Result>::checkpointInterval,
                          .maxCheckpointBytes = maxSavedCheckpointBytes};
    int trusted = 0; // The bound that is a file's word.
    if (known) {
        const Resumption& from = known->resumption;
        resume.best = known->found.best;
        resume.lowerBound = known->restsOnFile ? 0 : known->found.lowerBound;
        if (from.headway.lowerBound >= resume.lowerBound) {
            resume.checkpoint = from.checkpoint;
            trusted = from.restsOnFile ? from.headway.lowerBound : 0;
        }
    }
    Resumption latest;
    resume.onCheckpoint = [&](const Checkpoint& checkpoint) {
        const auto headway = queens::headwayOf(checkpoint, puzzle, queens::Goal::List);
        latest = Resumption::of(checkpoint, headway, trusted > 0);
        news.learn({.puzzle = puzzle, .resumption = latest});
    };
    int round = 0;
    resume.onProgress = [&](const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
        if (std::exchange(round, progress.lowerBound) != progress.lowerBound && progress.best) {
            QueensResult bound{.puzzle = puzzle, .restsOnFile = trusted > 0};
            bound.found.lowerBound = round;
            news.learn(bound);
        }
        QString doing =
            progress.best == round
                ? QueensSearch::tr("Listing the placements of %n queen(s).", nullptr, round)
                : QueensSearch::tr("Ruling out %n queen(s).", nullptr, round);
        if (known && known->resumption.headway.startsRoundAgain &&
            known->resumption.headway.lowerBound == round)
            doing += u' ' + QueensSearch::tr("An earlier version began this, so it starts again.");
        if (news.report)
            news.report({doing, timeLeft});
    };
    const auto pass = [&](const queens::Result& found) {
        // With fewer queens than the checkpoint allows, the search gives it up and starts again.
        if (!found.best.empty() && std::ssize(found.best) < trusted)
            trusted = 0;
        news.learn({.puzzle = puzzle,
                    .found = found,
                    .resumption = found.outcome == Outcome::Stopped ? Resumption() : latest,
                    .restsOnFile = trusted > 0});
    };
    pass(queens::resume(resume, puzzle, queens::Goal::List, deadline.control(), pass));
}

std::vector<queens::Puzzle> QueensGame::loosened(const queens::Puzzle& puzzle) {
    if (puzzle.pinned.empty() && puzzle.forbidden.empty())
        return {};
    return {{puzzle.size, {}, {}, puzzle.independent, false},
            {puzzle.size, {}, {}, puzzle.independent, true}};
}

QueensResult QueensGame::narrowed(const QueensResult& looser, const queens::Puzzle& puzzle) {
    const Checkpoint checkpoint = queens::narrowed(looser.resumption.checkpoint, puzzle);
    return {.puzzle = puzzle,
            .resumption = Resumption::of(checkpoint,
                                         queens::headwayOf(checkpoint, puzzle, queens::Goal::List),
                                         looser.resumption.restsOnFile)};
}

std::optional<QueensResult> QueensGame::recheck(const QueensResult& saved,
                                                const Deadline& deadline) {
    const Resumption& from = saved.resumption;
    const bool isOwn = !saved.isFromFile && !saved.restsOnFile && !from.restsOnFile;
    if (isOwn && saved.queenCount() > 0 && !from.checkpoint.empty() && !from.headway.isRoundOver)
        return std::nullopt;
    QueensResult fresh{saved.puzzle};
    search(saved.puzzle, isOwn ? &saved : nullptr, deadline,
           {[&](const QueensResult& found) { fresh = merged(fresh, found); }});
    QueensResult checked = saved;
    if (!isOwn && fresh.queenCount() > 0 && fresh.queenCount() < saved.queenCount())
        checked.fewer = fresh.queenCount();
    else if (isOwn || isFinal(fresh))
        return fresh;
    checked.found.lowerBound = fresh.found.lowerBound;
    return checked;
}

} // namespace gridwright::games
