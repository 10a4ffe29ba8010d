#pragma once

#include "games/any_game.h"
#include "ui/look/names.h"
#include "ui/shelf/store.h"

#include <list>

namespace gridwright::ui {

/// The shelf finds results by this, so it may never change.
QString resultKeyOf(const AnyPuzzle& puzzle);
/// As the shelf holds it.
QByteArray packed(const Result& result);

/// All that has been found out, by key. It only grows, so an edit, a second search or a file cannot
/// lose a result. Memory holds the last few, and the store the rest. Safe from any thread.
class Results {
public:
    explicit Results(Store& store) : store_(store) {}

    /// What memory holds, which may be null.
    ResultPtr about(const QString& key) const;
    /// With what the store holds too. It waits, so it is for a worker.
    Result load(const QString& key, const std::stop_token& stop);
    /// Returns whether a file would gain by it.
    bool learn(const QString& key, const Result& fresh);

private:
    ResultPtr remember(const QString& key, const Result& fresh);

    Store& store_;
    std::recursive_mutex learning_; ///< Held through a merge, for which a reader must not wait.
    mutable std::mutex mutex_;
    mutable std::list<std::pair<QString, ResultPtr>> recent_; ///< The last asked about is first.
};

} // namespace gridwright::ui
