#pragma once

#include "cli/frame/arguments.h"
#include "cli/frame/failure.h"
#include "formats/file_error.h"
#include "formats/test_files.h"

/// What the commands for contests read alike.
namespace gridwright::cli {

using formats::ContestSystem;
using games::Kind;

inline Kind kindNamed(const QString& word) {
    if (const std::optional<Kind> kind = games::kindWithKey(word))
        return *kind;
    throw UsageError(Message::tr("%1 is not a puzzle: use one of %2")
                         .arg(formats::quoted(word), games::allKeys().join(", ")));
}

/// The one that --as names.
inline std::optional<ContestSystem> contestSystemIn(const Arguments& arguments) {
    if (!arguments.has("as"))
        return std::nullopt;
    const qsizetype index = formats::contestSystemKeys().indexOf(arguments.value("as"));
    if (index < 0)
        Arguments::refuse("as", arguments.value("as"), Message::tr("testlib, kattis or cms"));
    return static_cast<ContestSystem>(index);
}

} // namespace gridwright::cli
