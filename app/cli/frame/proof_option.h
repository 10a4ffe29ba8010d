#pragma once

#include "cli/frame/search_run.h"
#include "games/games.h"

namespace gridwright::cli {

/// `--proof PROOF`. Without the option it does nothing.
class ProofOption {
public:
    /// Comes before the search, so that a file that cannot be written wastes none.
    explicit ProofOption(Session& session);

    bool isWanted() const { return !path_.empty(); }
    /// After a search with this outcome, whose answer has `fewest` moves or pieces. A puzzle that
    /// does not ask for the fewest gives none. Returns the outcome of search and proof together.
    Outcome write(SearchRun& run, const games::AnyState& state, Outcome outcome,
                  std::optional<std::size_t> fewest = {});

private:
    Session& session_;
    Path path_;
    bool isUsed_ = false;
};

} // namespace gridwright::cli
