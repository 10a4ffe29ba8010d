#pragma once

#include "formats/contest_output.h"
#include "formats/reader.h"
#include "games/judgement.h"
#include "platform/file.h"
#include "ui/look/names.h"

namespace gridwright::ui {

/// What a user has brought, such as a program's output: a file of any length, or else a text.
struct Submission {
    QString title;
    Path path{};
    QByteArray text{};
    bool isOnlyOutput = false; ///< It is not to be taken for a puzzle.

    // Each throws FileError.
    /// Enough of it to tell what it is.
    QByteArray start() const { return source()().left(formats::outputStartBytes); }
    /// All of it, if it is within the limit for a puzzle.
    QByteArray bytes() const;
    formats::ByteSource source() const;
};

struct Findings {
    Judgement judgement;
    formats::CitedLines lines{};
    /// The text as a puzzle of its own, or as an answer to the open one, if it reads as either.
    std::optional<formats::Reading> reading{};
};

// For a worker.
Judgement judgementOn(const Submission& submission, const AnyState& input,
                      const std::stop_token& stop);
Findings examine(const Submission& submission, const AnyState& open, const std::stop_token& stop);

} // namespace gridwright::ui
