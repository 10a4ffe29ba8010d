#pragma once

#include "formats/test_report.h"
#include "games/games.h"
#include "games/judgement.h"
#include "ui/look/names.h"

#include <stop_token>

namespace gridwright::ui {

using formats::TestVerdict;

/// How a verdict is shown.
struct VerdictLook {
    QString sign;
    QString word;
};
VerdictLook lookOf(TestVerdict verdict);

/// What a pupil got on one test.
struct Mark {
    TestVerdict verdict = TestVerdict::Missing;
    QString account{};
    std::optional<Path> output{}; ///< Empty unless the verdict is that of one file.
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
    QStringList unused{};
    QString trouble{}; ///< A sentence on why there are no pupils, or not all of them.

    bool hasFolders() const { return !testFolder.empty() && !outputFolder.empty(); }
    /// The headings, and then each pupil's name, total and verdicts.
    QList<QStringList> rows(QString VerdictLook::*shown) const;
    /// What the signs in use mean.
    QString legend() const;
};

/// For a worker. The tests are taken for the `preferred` puzzle's unless they are another's.
Marks markClass(const Path& testFolder, const Path& outputFolder, Kind preferred,
                const std::stop_token& stop,
                const std::function<void(const QString& pupil)>& onStart);

} // namespace gridwright::ui
