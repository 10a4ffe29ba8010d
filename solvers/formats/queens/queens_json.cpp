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

Saved FormOf<QueensGame>::readAnswer(const JsonField& field, const QueensState& state) {
    Saved saved;
    auto& [answers, claim, shown] = saved;
    const Checkpoint checkpoint = checkpointOf(field[u"checkpoint"]);
    claim.setCheckpoint(checkpoint,
                        queens::headwayOf(checkpoint, state.puzzle, queens::Goal::List));
    const int fewest = claim.checkpoint.empty() ? 1 : 0;
    for (const JsonField& item : field[u"placements"].items(fewest, maxSavedAnswers)) {
        queens::Placement placement = squaresOf(item, state.puzzle.size);
        std::ranges::sort(placement);
        if (!queens::satisfies(state.puzzle, placement))
            item.refuse(Message::tr("%9 does not solve the puzzle"));
        if (!answers.empty() &&
            (placement.size() != answers.back().size() || regionsOf(placement) <= answers.back()))
            item.refuse(Message::tr("%9 does not follow the placement before it"));
        answers.push_back(regionsOf(placement));
    }
    const qsizetype most =
        answers.empty() ? queens::maxSide * queens::maxSide + 1 : std::ssize(answers.front());
    shown = optionalInteger(field[u"shown"], answers.empty() ? 0 : std::ssize(answers) - 1);
    claim.bound = optionalInteger(field[u"lowerBound"], most);
    if (const JsonField count = field[u"count"]; count.isGiven()) {
        const std::uint64_t length = count.text().toULongLong();
        if (length < answers.size())
            count.refuse(Message::tr("%9 must count at least the placements saved"));
        claim.isOver = claim.bound == most;
        if (claim.isOver)
            claim.count = {length, state.puzzle.unique ? length : 0};
    }
    return saved;
}

void FormOf<QueensGame>::write(ObjectWriter& out, const QueensState& state) {
    out.add("rows", state.puzzle.size.rows);
    out.add("columns", state.puzzle.size.columns);
    out.add("pinned", jsonOf(state.puzzle.pinned));
    out.add("forbidden", jsonOf(state.puzzle.forbidden));
    out.add("independent", state.puzzle.independent);
    out.add("unique", state.puzzle.unique);
}

void FormOf<QueensGame>::write(ObjectWriter& out, const QueensState& state, const Saved& answer) {
    out.addLists("placements", answer.answers.size(),
                 [&](std::size_t index) { return stepsAs(answer.answers[index]); });
    out.add("shown", answer.shown);
    out.add("lowerBound", answer.claim.bound);
    if (answer.claim.isOver) // As a string, since a JSON number may keep only 53 bits.
        out.add("count", QString::number(listLength(state.puzzle, answer.claim.count)));
    out.addCheckpoint(answer.claim.checkpoint);
}

Challenge FormOf<QueensGame>::challengeOf(const queens::Puzzle& puzzle) {
    return {puzzle.size, puzzle.forbidden, regionsOf(puzzle.pinned), puzzle.independent};
}

QueensState FormOf<QueensGame>::stateOf(const Challenge& challenge) {
    if (std::max(challenge.size.rows, challenge.size.columns) > queens::maxSide)
        throw std::invalid_argument("the board is too large");
    queens::Puzzle puzzle{challenge.size, {}, challenge.cells, challenge.isVariant};
    for (const Region pin : challenge.pieces)
        puzzle = afterPinning(std::move(puzzle), pin.corner, pin.corner);
    return {puzzle};
}

} // namespace gridwright::formats
