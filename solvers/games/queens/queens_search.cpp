#include "games/queens/queens_game.h"

#include <gridwright/resume.h>

#include <QCoreApplication>

namespace gridwright::games {

class QueensSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensSearch)
};

void QueensGame::search(const queens::Puzzle& puzzle, const QueensResult* known,
                        const Deadline& deadline, const SearchNews<Result>& news) {
    queens::Resume resume{.interval = SearchNews<Result>::checkpointInterval,
                          .maxCheckpointBytes = maxSavedCheckpointBytes};
    if (known) {
        resume.best = known->found.best;
        resume.lowerBound = known->found.lowerBound;
        if (!queens::faultOf(known->checkpoint, puzzle, queens::Goal::List))
            resume.checkpoint = known->checkpoint;
    }
    resume.onCheckpoint = [&](const Checkpoint& checkpoint) {
        news.learn({.puzzle = puzzle, .checkpoint = checkpoint});
    };
    resume.onProgress = [&](const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
        const int round = progress.lowerBound;
        news.report(
            {progress.best == round
                 ? QueensSearch::tr("Listing the placements of %n queen(s).", nullptr, round)
                 : QueensSearch::tr("Ruling out %n queen(s).", nullptr, round),
             timeLeft});
    };
    const auto pass = [&](const queens::Result& found) { news.learn({puzzle, found}); };
    pass(queens::resume(resume, puzzle, queens::Goal::List, deadline.control(), pass));
}

std::optional<QueensResult> QueensGame::recheck(const QueensResult& saved,
                                                const Deadline& deadline) {
    queens::Result fresh = queens::solve(saved.puzzle, queens::Goal::List, deadline.control());
    QueensResult checked = saved;
    if (!fresh.best.empty() && std::ssize(fresh.best) < saved.queenCount())
        checked.fewer = static_cast<int>(fresh.best.size());
    else if (fresh.outcome == Outcome::Proved)
        return QueensResult{saved.puzzle, std::move(fresh)};
    checked.found.lowerBound = fresh.lowerBound;
    return checked;
}

} // namespace gridwright::games
