#pragma once

#include "cli/frame/input.h"
#include "cli/queens/queens_output.h"

/// The output of one shard: a line that names the search and the part, the placements, and a
/// closing line that only a finished part has.
namespace gridwright::cli {

struct PartHeader {
    queens::Shard shard;
    BoardSize size;
    bool isCountOnly = false;
    /// All that the parts of one search have in common, even the versions of the program and of
    /// its search, since another may divide the work differently.
    QString search;
};

/// Notices a placement that was lost, added or changed on its way to the merge.
class PartChecksum {
public:
    void add(std::span<const Square> placement);
    /// The counts are part of what is checked.
    QString closingLine(PlacementCount counted) const;

private:
    Checksum sum_{0}; ///< The format starts from 0, and adds 1 to each number.
};

class PartWriter {
public:
    PartWriter(Output& output, const queens::Puzzle& puzzle, queens::Shard shard, bool isCountOnly);

    void add(std::span<const Square> placement);
    void finish(PlacementCount counted);

private:
    Output& output_;
    PartChecksum checksum_;
};

/// A damaged part throws Failure. So does a cut-off one: on opening, unless it is a pipe.
class PartReader {
public:
    PartReader(const Path& path, Session& session);

    const QString& name() const { return input_.name(); }
    const PartHeader& header() const { return header_; }

    /// Moves on to the next placement, and returns false after the last.
    bool advance();
    const queens::Placement& placement() const { return placement_; }
    PlacementCount counted() const { return counted_; } ///< Once advance() has returned false.

private:
    std::optional<std::string_view> nextLine();
    void readHeader();
    void readPlacement(std::string_view line);
    void readClosing(std::string_view line);
    [[noreturn]] void failAsCutOff() const;
    [[noreturn]] void fail(const QString& cause) const;

    Input input_;
    std::optional<QStringDecoder> decoder_;
    std::string buffer_;
    std::size_t start_ = 0;
    qint64 lineNumber_ = 0;
    PartHeader header_;
    queens::Placement placement_;
    PartChecksum checksum_;
    PlacementCount counted_;
};

} // namespace gridwright::cli
