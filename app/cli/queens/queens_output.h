#pragma once

#include "cli/frame/search_run.h"

#include <gridwright/resume.h>

namespace gridwright::cli {

/// How many placements there are of some number of queens.
struct PlacementCount {
    int queens = 0;
    std::uint64_t total = 0;
    std::uint64_t classes = 0;
    std::optional<int> uncovered{}; ///< For --closest: what each placement leaves.
};

/// The answer of `queens` or `merge`, in the contest form or as JSON.
class QueensOutput {
public:
    QueensOutput(Session& session, BoardSize size, queens::Goal goal);

    /// JSON then also lists what each placement leaves uncovered.
    void nameUncovered() { uncovered_.emplace(); }
    void add(std::span<const Square> placement);
    /// A search for a given number of queens has no lower bound.
    void finish(const SearchRun& run, Outcome outcome, PlacementCount counted,
                std::optional<int> lowerBound);

private:
    Output& output_;
    BoardSize size_;
    queens::Goal goal_;
    std::optional<JsonStream> json_;
    std::optional<std::string> uncovered_; ///< That list's items, until the placements end.
};

/// What the progress line of a queens search speaks of.
struct QueensTask {
    queens::Goal goal;
    std::optional<queens::Shard> shard{};
    std::optional<BoardSize> board{}; ///< A table names the board that it is on.
};
void showProgress(Console& console, const SearchRun& run, const QueensTask& task,
                  const Progress& progress, std::optional<Deadline::Seconds> timeLeft);

/// For a search that finds no placement of exactly this many queens.
QString noPlacementOf(int queens);

} // namespace gridwright::cli
