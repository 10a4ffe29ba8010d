#include "formats/flip/flip_form.h"
#include "formats/writer.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

std::vector<flip::Move> movesOf(const JsonField& field, int side) {
    return listOf(field, 0, maxMoves, [&](const JsonField& item) {
        const std::vector<JsonField> triple = item.items(3, 3);
        const Square corner{triple[0].integer(1, side) - 1, triple[1].integer(1, side) - 1};
        return flip::Move{corner, triple[2].integer(1, side - std::max(corner.row, corner.column))};
    });
}

} // namespace

QStringList FormOf<FlipGame>::keys() {
    return {"picture", "given"};
}

int FormOf<FlipGame>::versionFor(const FlipState& state) {
    return state.given.empty() ? 1 : 3;
}

FlipState FormOf<FlipGame>::readPuzzle(const JsonField& top) {
    static const QRegularExpression notACell("[^#.]");
    const std::vector<JsonField> rows = top[u"picture"].items(1, flip::maxSide);
    flip::Picture picture(static_cast<int>(rows.size()));
    for (int row = 0; row < picture.side(); ++row) {
        const QString cells = rows[row].text();
        if (cells.size() != picture.side() || cells.contains(notACell))
            rows[row].refuse(
                Message::tr("%9 must be %n cell(s), each # or .", nullptr, picture.side()));
        for (int column = 0; column < picture.side(); ++column)
            picture.setBlack({row, column}, cells[column] == u'#');
    }
    return {{picture, movesOf(top[u"given"], picture.side())}};
}

std::vector<flip::Move> FormOf<FlipGame>::readPlayed(const JsonField& field,
                                                     const FlipState& state) {
    return movesOf(field, state.picture.side());
}

std::vector<flip::Move> FormOf<FlipGame>::readMarks(const JsonField& field,
                                                    const FlipState& state) {
    return movesOf(field, state.picture.side());
}

Saved FormOf<FlipGame>::readAnswer(const JsonField& field, const FlipState& state) {
    const std::vector<flip::Move> moves = movesOf(field[u"moves"], state.picture.side());
    if (!flip::makes(moves, state.toMake()))
        field[u"moves"].refuse(Message::tr("%9 do not make the picture"));
    Facts claim{optionalInteger(field[u"lowerBound"], std::ssize(moves))};
    claim.isOver = claim.bound == std::ssize(moves);
    const Checkpoint checkpoint = checkpointOf(field[u"checkpoint"]);
    claim.setCheckpoint(checkpoint, flip::headwayOf(checkpoint, state.toMake()));
    return {{regionsOf(moves)}, claim};
}

void FormOf<FlipGame>::write(ObjectWriter& out, const FlipState& state) {
    const QString text = QString::fromLatin1(toContestText(state));
    out.add("picture",
            QJsonArray::fromStringList(text.split(u'\n').sliced(1, state.picture.side())));
    if (!state.given.empty())
        out.add("given", jsonOf(state.given));
}

void FormOf<FlipGame>::write(ObjectWriter& out, const FlipState& /*state*/, const Saved& answer) {
    out.add("moves", jsonOf(stepsAs<flip::Move>(answer.answers.at(answer.shown))));
    out.add("lowerBound", answer.claim.bound);
    out.addCheckpoint(answer.claim.checkpoint);
}

Challenge FormOf<FlipGame>::challengeOf(const FlipPuzzle& puzzle) {
    const int side = puzzle.picture.side();
    return {{side, side}, blackOf(puzzle.picture), regionsOf(puzzle.given)};
}

FlipState FormOf<FlipGame>::stateOf(const Challenge& challenge) {
    flip::Picture picture(std::max(challenge.size.rows, challenge.size.columns));
    for (const Square cell : challenge.cells)
        picture.setBlack(cell, true);
    return {{picture, stepsAs<flip::Move>(challenge.pieces)}};
}

template <>
QJsonArray jsonOf(const flip::Move& move) {
    return {move.corner.row + 1, move.corner.column + 1, move.side};
}

} // namespace gridwright::formats
