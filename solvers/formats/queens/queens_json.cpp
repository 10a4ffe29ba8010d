#include "formats/queens/queens_form.h"

#include <algorithm>

namespace gridwright::formats {

namespace {

std::vector<Square> joined(std::vector<Square> first, const std::vector<Square>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

QStringList FormOf<QueensGame>::keys() {
    return {"rows", "columns", "pinned", "forbidden", "independent", "unique"};
}

int FormOf<QueensGame>::versionFor(const QueensState& /*state*/) {
    return 1;
}

QueensState FormOf<QueensGame>::readPuzzle(const JsonField& top) {
    queens::Puzzle puzzle;
    puzzle.size = {top[u"rows"].integer(1, queens::maxSide),
                   top[u"columns"].integer(1, queens::maxSide)};
    puzzle.pinned = squaresOf(top[u"pinned"], puzzle.size);
    puzzle.forbidden = squaresOf(top[u"forbidden"], puzzle.size, puzzle.pinned);
    puzzle.independent = top[u"independent"].flag();
    puzzle.unique = top[u"unique"].flag();
    return QueensState{puzzle};
}

std::vector<Square> FormOf<QueensGame>::readPlayed(const JsonField& field,
                                                   const QueensState& state) {
    return squaresOf(field, state.puzzle.size, joined(state.puzzle.pinned, state.puzzle.forbidden));
}

std::vector<Square> FormOf<QueensGame>::readMarks(const JsonField& field,
                                                  const QueensState& state) {
    return squaresOf(field, state.puzzle.size,
                     joined(joined(state.puzzle.pinned, state.puzzle.forbidden), state.played));
}

SavedPlacements FormOf<QueensGame>::readAnswer(const JsonField& field, const QueensState& state) {
    SavedPlacements answer;
    answer.checkpoint = checkpointOf(field[u"checkpoint"]);
    const int fewest = answer.checkpoint.empty() ? 1 : 0;
    for (const JsonField& item : field[u"placements"].items(fewest, maxSavedPlacements)) {
        queens::Placement placement = squaresOf(item, state.puzzle.size);
        std::ranges::sort(placement);
        if (!queens::satisfies(state.puzzle, placement))
            item.refuse(Message::tr("%9 does not solve the puzzle"));
        if (!answer.placements.empty() && (placement.size() != answer.placements.back().size() ||
                                           placement <= answer.placements.back()))
            item.refuse(Message::tr("%9 does not follow the placement before it"));
        answer.placements.push_back(std::move(placement));
    }
    const bool hasAny = !answer.placements.empty();
    answer.shown = optionalInteger(field[u"shown"], hasAny ? std::ssize(answer.placements) - 1 : 0);
    answer.claimedLowerBound =
        optionalInteger(field[u"lowerBound"], hasAny ? std::ssize(answer.placements.front())
                                                     : queens::maxSide * queens::maxSide + 1);
    if (const JsonField count = field[u"count"]; count.isGiven()) {
        answer.claimedCount = count.text().toULongLong();
        if (*answer.claimedCount < answer.placements.size())
            count.refuse(Message::tr("%9 must count at least the placements saved"));
    }
    return answer;
}

void FormOf<QueensGame>::write(ObjectWriter& out, const QueensState& state) {
    out.add("rows", state.puzzle.size.rows);
    out.add("columns", state.puzzle.size.columns);
    out.add("pinned", jsonOf(state.puzzle.pinned));
    out.add("forbidden", jsonOf(state.puzzle.forbidden));
    out.add("independent", state.puzzle.independent);
    out.add("unique", state.puzzle.unique);
}

void FormOf<QueensGame>::write(ObjectWriter& out, const SavedPlacements& answer) {
    out.addLists("placements", answer.placements.size(),
                 [&](std::size_t index) { return answer.placements[index]; });
    out.add("shown", answer.shown);
    out.add("lowerBound", answer.claimedLowerBound);
    if (answer.claimedCount) // As a string, since a JSON number may keep only 53 bits.
        out.add("count", QString::number(*answer.claimedCount));
    out.addCheckpoint(answer.checkpoint);
}

} // namespace gridwright::formats
