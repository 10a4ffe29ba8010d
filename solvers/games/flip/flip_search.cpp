#include "games/flip/flip_game.h"

#include <QCoreApplication>

namespace gridwright::games {

class FlipSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipSearch)
};

void FlipGame::search(const flip::Picture& picture, const FlipResult* known,
                      const Deadline& deadline, const SearchNews<Result>& news) {
    flip::Resume resume{.interval = SearchNews<Result>::checkpointInterval};
    int trusted = 0; // The bound that is a file's word.
    if (known) {
        const Resumption& from = known->resumption;
        resume.best = known->moves;
        resume.lowerBound = known->restsOnFile ? 0 : known->lowerBound;
        if (from.headway.lowerBound >= resume.lowerBound) {
            resume.checkpoint = from.checkpoint;
            trusted = from.restsOnFile ? from.headway.lowerBound : 0;
        }
    }
    FlipResult latest{picture, {}};
    resume.onCheckpoint = [&](const Checkpoint& checkpoint) {
        FlipResult resumable = latest;
        resumable.resumption =
            Resumption::of(checkpoint, flip::headwayOf(checkpoint, picture), latest.restsOnFile);
        news.learn(std::move(resumable));
    };
    resume.onProgress = [&](const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
        if (progress.lowerBound > latest.lowerBound) {
            latest.lowerBound = progress.lowerBound;
            news.learn(latest);
        }
        news.report(
            {FlipSearch::tr("Ruling out %Ln move(s).", nullptr, progress.lowerBound), timeLeft});
    };
    const auto pass = [&](const flip::Result& found) {
        latest = {picture, found.moves, found.lowerBound};
        latest.restsOnFile = trusted > 0 && trusted <= latest.length();
        news.learn(latest);
    };
    pass(flip::resume(resume, picture, deadline.control(), pass));
}

std::optional<FlipResult> FlipGame::recheck(const FlipResult& saved, const Deadline& deadline) {
    if (toOwn(saved, 0))
        return std::nullopt;
    const flip::Result fresh = flip::solve(saved.puzzle, deadline.control());
    FlipResult checked = saved;
    checked.lowerBound = fresh.lowerBound;
    checked.restsOnFile = false;
    if (fresh.moves.size() < saved.moves.size())
        checked.shorter = static_cast<int>(fresh.moves.size());
    return checked;
}

} // namespace gridwright::games
