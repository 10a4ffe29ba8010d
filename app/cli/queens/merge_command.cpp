#include "cli/all_commands.h"
#include "cli/queens/part_file.h"

#include <QRegularExpression>
#include <queue>

#include <algorithm>
#include <limits>
#include <memory>

namespace gridwright::cli {

namespace {

using Parts = std::vector<std::unique_ptr<PartReader>>;

void requireOneSearch(const PartReader& first, const PartReader& other) {
    static const QRegularExpression versions(R"( gridwright \S+| search \d+$)");
    const auto questionOf = [](const PartReader& part) {
        return QString(part.header().search).remove(versions);
    };
    if (questionOf(other) != questionOf(first))
        throw Failure(Message::tr("%1: line 1, this is not a part of the same search as %2")
                          .arg(other.name(), first.name()));
    if (other.header().search != first.header().search)
        throw Failure(Message::tr("%1: line 1, this is not a part of the same search as %2: "
                                  "another version made it, and may divide the work differently")
                          .arg(other.name(), first.name()));
}

void requireEachPartOnce(Parts& parts) {
    const auto indexOf = [](const auto& part) { return part->header().shard.index; };
    for (const auto& part : parts)
        requireOneSearch(*parts.front(), *part);

    std::ranges::stable_sort(parts, {}, indexOf);
    if (const auto twin = std::ranges::adjacent_find(parts, {}, indexOf); twin != parts.end())
        throw Failure(
            Message::tr("%1: part %2 is repeated: it is also in %3")
                .arg(twin[1]->name(), QString::number(indexOf(*twin) + 1), twin[0]->name()));

    const int count = parts.front()->header().shard.count;
    if (std::ssize(parts) == count)
        return;
    int missing = 0;
    while (missing < std::ssize(parts) && indexOf(parts[missing]) == missing)
        ++missing;
    throw Failure(Message::tr("part %1 of %2 is missing (%3 given)")
                      .arg(missing + 1)
                      .arg(count)
                      .arg(parts.size()));
}

void addTo(std::uint64_t& sum, std::uint64_t count) {
    if (count > std::numeric_limits<std::uint64_t>::max() - sum)
        throw Failure(Message::tr("the count does not fit in 64 bits"));
    sum += count;
}

/// Returns false if it was stopped.
bool mergeInOrder(const Parts& parts, SearchRun& run, const queens::Visitor& visit) {
    const auto comesLater = [](const PartReader* a, const PartReader* b) {
        return a->placement() > b->placement();
    };
    std::priority_queue<PartReader*, std::vector<PartReader*>, decltype(comesLater)> heads;
    for (const auto& part : parts)
        if (part->advance())
            heads.push(part.get());

    constexpr std::uint64_t linesPerPoll = 4096;
    queens::Placement last;
    for (std::uint64_t lines = 0; !heads.empty(); ++lines) {
        if (lines % linesPerPoll == 0 && run.deadline().hasPassed())
            return false;
        PartReader* part = heads.top();
        heads.pop();
        if (part->placement() <= last)
            throw Failure(
                Message::tr("%1: the part is damaged: a placement is repeated or out of order")
                    .arg(part->name()));
        last = part->placement();
        visit(last);
        if (part->advance())
            heads.push(part);
    }
    return true;
}

Outcome runMerge(Session& session) {
    SearchRun run(session);
    if (session.arguments.files().empty())
        throw UsageError(Message::tr("name the files of the parts"));
    Parts parts;
    for (const Path& path : session.arguments.files())
        parts.push_back(std::make_unique<PartReader>(path, session));
    requireEachPartOnce(parts);

    const PartHeader& header = parts.front()->header();
    const bool isCountOnly = header.isCountOnly || session.arguments.has("count");
    QueensOutput output(session, header.size,
                        isCountOnly ? queens::Goal::Count : queens::Goal::List);
    const bool isWhole = mergeInOrder(parts, run, [&](std::span<const Square> placement) {
        if (!isCountOnly)
            output.add(placement);
        return true;
    });

    PlacementCount counted{header.shard.queens};
    for (const auto& part : parts) {
        addTo(counted.total, part->counted().total);
        addTo(counted.classes, part->counted().classes);
    }
    const Outcome finished = counted.total > 0 ? Outcome::Proved : Outcome::Impossible;
    const Outcome outcome = isWhole ? finished : Outcome::Stopped;
    output.finish(run, outcome, counted, std::nullopt);
    if (outcome != Outcome::Proved)
        session.console.say(isWhole ? noPlacementOf(counted.queens)
                                    : Message::tr("stopped: the merge is not finished"));
    return outcome;
}

} // namespace

Command mergeCommand() {
    return {"merge", "count", Message::tr(R"(Usage: gridwright-cli merge PART... [OPTION]...

Joins the outputs of "queens --queens K --shard I/N", given in any order, into what one
whole search would print. Refuses a part that is missing, repeated, damaged, cut off or
from another search.

  --count          print "K total classes" even if the parts hold placements
)"),
            runMerge};
}

} // namespace gridwright::cli
