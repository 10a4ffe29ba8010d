#pragma once

#include "formats/test_folder.h"
#include "games/games.h"
#include "games/judgement.h"
#include "ui/look/names.h"

#include <stop_token>

namespace gridwright::ui {

/// What one output got.
struct Mark {
    std::optional<Path> output{}; ///< Empty if the pupil has none for the test.
    Ruling ruling = Ruling::Undecided;
    QString account{};
};

struct Pupil {
    QString name;
    std::vector<Mark> marks{}; ///< For each test.

    int right() const;
};

/// A test set, and what a class got on it.
struct Marks {
    Path testFolder{};
    Path outputFolder{};
    Kind kind{};
    std::vector<formats::NamedPath> tests{};
    std::vector<Pupil> pupils{};
    QString trouble{}; ///< A sentence on why there are no pupils, or not all of them.

    bool hasFolders() const { return !testFolder.empty() && !outputFolder.empty(); }
    QString csv() const;
};

/// For a worker. Each folder inside that of the outputs is a pupil's, or if none of them has any,
/// that folder itself is. The tests are taken for the `preferred` puzzle's unless they are
/// another's.
Marks markClass(const Path& testFolder, const Path& outputFolder, Kind preferred,
                const std::stop_token& stop,
                const std::function<void(const QString& pupil)>& onStart);

} // namespace gridwright::ui
