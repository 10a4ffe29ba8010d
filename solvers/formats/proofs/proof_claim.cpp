#include "formats/file_error.h"
#include "formats/proofs/proof_rules.h"
#include "formats/proofs/verifier.h"

#include <algorithm>

namespace gridwright::formats {

using games::proofs::Claim;

namespace {

std::vector<Square> listedSquares(const ProofLines& lines, BoardSize size) {
    std::vector<Square> squares;
    for (const std::string_view word : lines.rest()) {
        const std::size_t colon = word.find(':');
        if (colon == std::string_view::npos)
            lines.refuse(Message::tr("%1 is not a square"), word);
        const Square square{lines.numberIn(word.substr(0, colon), 0, size.rows - 1),
                            lines.numberIn(word.substr(colon + 1), 0, size.columns - 1)};
        if (!squares.empty() && square <= squares.back())
            lines.refuse(Message::tr("%1 is repeated or out of order"), word);
        squares.push_back(square);
    }
    return squares;
}

} // namespace

Claim readClaim(ProofLines& lines) {
    if (!lines.advance() || lines.keyword() != "gridwright-proof")
        throw FileError(Message::tr("this is not a proof, which starts with \"gridwright-proof\""));
    if (const std::string_view version = lines.rest(1).front(); version != "1")
        lines.refuse(Message::tr("version %1 of the proof format needs a newer program"), version);

    lines.demand();
    const ProofPuzzle* const puzzle = proofPuzzleNamed(lines.keyword());
    if (puzzle == nullptr)
        lines.refuse(Message::tr("%1 is not a puzzle"), lines.keyword());
    const std::vector<std::string_view> sides = lines.rest(2);
    const int rows = lines.numberIn(sides[0], 1, puzzle->maxSide);
    const int columns = puzzle->isSquare ? lines.numberIn(sides[1], rows, rows)
                                         : lines.numberIn(sides[1], 1, puzzle->maxSide);
    games::proofs::Givens givens{std::string(puzzle->key), {rows, columns}};

    lines.demand();
    for (const std::string_view given : puzzle->givens) {
        if (lines.keyword() != given)
            continue;
        if (given == "independent")
            givens.independent = lines.rest(0).empty();
        else
            (given == "black"    ? givens.black
             : given == "pinned" ? givens.pinned
                                 : givens.forbidden) = listedSquares(lines, givens.size);
        lines.demand();
    }
    if (lines.keyword() == "needs")
        return {givens, lines.numberIn(lines.rest(1).front(), 0, maxProofNumber)};
    if (lines.keyword() != "impossible")
        lines.refuse(Message::tr("%1 stands where \"needs\" or \"impossible\" belongs"),
                     lines.keyword());
    lines.rest(0);
    return {givens};
}

} // namespace gridwright::formats
