#pragma once

#include "formats/reader.h"
#include "games/judgement.h"
#include "platform/file.h"
#include "ui/look/names.h"

namespace gridwright::ui {

/// A program's output: a file of any length, or else a text.
struct Submission {
    QString title;
    Path path{};
    QByteArray text{};

    /// Enough of it to tell what it is. Throws FileError.
    QByteArray start() const;
};

struct Findings {
    Judgement judgement;
    /// The text as a puzzle of its own, or as an answer to the open one, if it reads as either.
    std::optional<formats::Reading> reading{};
};

/// For a worker.
Findings examine(const Submission& submission, const AnyState& open, const Terms& terms);

} // namespace gridwright::ui
