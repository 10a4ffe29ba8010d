#pragma once

#include "games/puzzle_id.h"
#include "platform/file.h"

#include <QCommandLineParser>

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace gridwright::cli {

/// The options and files that follow a command's name. Anything amiss throws UsageError.
class Arguments {
public:
    /// The words are undecoded.
    /// `options` names the command's own, separated by spaces. One ending in `=` takes a value.
    Arguments(const QStringList& words, const QString& options);

    /// False for an option that the command does not take.
    bool has(const QString& option) const { return parser_.optionNames().contains(option); }
    QString value(const QString& option) const;
    QStringList values(const QString& option) const;
    Path path(const QString& option) const;
    std::uint64_t number(const QString& option, std::uint64_t least, std::uint64_t most) const;
    /// A-B, or one number.
    games::SizeRange range(const QString& option, games::SizeRange allowed) const;

    /// All that is no option, as text and as names of files.
    QStringList words() const;
    std::vector<Path> files() const;
    /// The one file, or `-` for standard input.
    Path file() const;

    /// Empty for no limit.
    std::optional<std::chrono::duration<double>> timeLimit(double defaultSeconds) const;
    int threads() const;

    void allowOneOf(const QStringList& options) const;
    void requireWith(const QString& option, const QStringList& anyOf) const;
    /// For an option that stands in for the file.
    void refuseFileWith(const QString& option) const;
    [[noreturn]] static void refuse(const QString& option, const QString& value,
                                    const QString& wanted);

private:
    QCommandLineParser parser_;
};

} // namespace gridwright::cli
