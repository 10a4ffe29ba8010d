#include "games/flip/flip_search.h"

#include "flip/resume.h"

#include <QCoreApplication>

#include <mutex>

namespace gridwright::games {

class FlipSearch {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipSearch)
};

void search(const flip::Picture& picture, const FlipResult* known, const Deadline& deadline,
            const std::function<void(FlipResult)>& learn, const ActivitySink& report) {
    flip::Known start;
    if (known)
        start = {
            known->moves, known->lowerBound, {known->checkpoint.begin(), known->checkpoint.end()}};
    Control control = deadline.control();
    control.onProgress = [&, passOn = control.onProgress](const Progress& progress) {
        if (passOn)
            passOn(progress);
        report({FlipSearch::tr("Ruling out %Ln move(s).", nullptr, progress.lowerBound)});
    };

    std::mutex mutex;
    flip::Result latest;
    const auto pass = [&](const flip::Result* found, const flip::Checkpoint& checkpoint) {
        const std::scoped_lock lock(mutex);
        if (found)
            latest = *found;
        if (flip::makes(latest.moves, picture))
            learn({.puzzle = picture,
                   .moves = latest.moves,
                   .lowerBound = latest.lowerBound,
                   .checkpoint = {checkpoint.begin(), checkpoint.end()}});
    };
    const flip::Resumable end =
        flip::resume(picture, start, control, [&](const flip::Result& found) { pass(&found, {}); },
                     {[&](const flip::Checkpoint& checkpoint) { pass(nullptr, checkpoint); },
                      checkpointInterval});
    pass(&end.result, end.checkpoint);
}

std::optional<FlipResult> recheck(const FlipResult& saved, const Deadline& deadline) {
    const flip::Result fresh = flip::solve(saved.puzzle, deadline.control());
    FlipResult checked = saved;
    checked.lowerBound = fresh.lowerBound;
    if (fresh.moves.size() < saved.moves.size())
        checked.shorter = static_cast<int>(fresh.moves.size());
    return checked;
}

} // namespace gridwright::games
