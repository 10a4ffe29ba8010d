#include "games/flip/flip_game.h"

#include <gridwright/resume.h>

#include <QCoreApplication>

namespace gridwright::games {

class FlipSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipSearch)
};

void FlipGame::search(const flip::Picture& picture, const FlipResult* known,
                      const Deadline& deadline, const SearchNews<Result>& news) {
    flip::Resume resume{.interval = SearchNews<Result>::checkpointInterval};
    if (known) {
        resume.best = known->moves;
        resume.lowerBound = known->lowerBound;
        if (!flip::faultOf(known->checkpoint, picture))
            resume.checkpoint = known->checkpoint;
    }
    FlipResult latest{picture, {}};
    resume.onCheckpoint = [&](const Checkpoint& checkpoint) {
        FlipResult resumable = latest;
        resumable.checkpoint = checkpoint;
        news.learn(std::move(resumable));
    };
    resume.onProgress = [&](const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
        news.report(
            {FlipSearch::tr("Ruling out %Ln move(s).", nullptr, progress.lowerBound), timeLeft});
    };
    const auto pass = [&](const flip::Result& found) {
        latest = {picture, found.moves, found.lowerBound};
        news.learn(latest);
    };
    pass(flip::resume(resume, picture, deadline.control(), pass));
}

std::optional<FlipResult> FlipGame::recheck(const FlipResult& saved, const Deadline& deadline) {
    const flip::Result fresh = flip::solve(saved.puzzle, deadline.control());
    FlipResult checked = saved;
    checked.lowerBound = fresh.lowerBound;
    if (fresh.moves.size() < saved.moves.size())
        checked.shorter = static_cast<int>(fresh.moves.size());
    return checked;
}

} // namespace gridwright::games
