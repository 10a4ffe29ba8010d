#include "games/piece_symmetry.h"

#include "games/region.h"

#include <QCoreApplication>

namespace gridwright::games {

class PieceSymmetry {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::PieceSymmetry)
};

namespace {

bool keepsPieces(Symmetry symmetry, BoardSize size, std::span<const Square> pieces) {
    const bool keepsRows = symmetry == Symmetry::Identity || symmetry == Symmetry::Rotate180 ||
                           symmetry == Symmetry::VerticalMirror ||
                           symmetry == Symmetry::HorizontalMirror;
    return (keepsRows || size.rows == size.columns) &&
           std::ranges::all_of(pieces, [&](Square piece) {
               return std::ranges::binary_search(pieces, transformed(piece, symmetry, size));
           });
}

} // namespace

Symmetry composed(std::span<const Symmetry> inOrder) {
    // This square lies on no axis, so each symmetry takes it to another place.
    constexpr BoardSize board{4, 4};
    constexpr Square start{0, 1};
    Square end = start;
    for (const Symmetry symmetry : inOrder)
        end = transformed(end, symmetry, board);
    return *std::ranges::find(allSymmetries, end,
                              [&](Symmetry each) { return transformed(start, each, board); });
}

std::vector<Symmetry> symmetriesOf(BoardSize size, std::span<const Square> pieces) {
    std::vector<Symmetry> kept;
    for (const Symmetry symmetry : allSymmetries)
        if (keepsPieces(symmetry, size, pieces))
            kept.push_back(symmetry);
    return kept;
}

QString describeSymmetry(BoardSize size, std::span<const Square> pieces) {
    const std::vector<Symmetry> kept = symmetriesOf(size, pieces);
    if (kept.size() == 1)
        return PieceSymmetry::tr("No symmetry");
    if (kept.size() == allSymmetries.size())
        return PieceSymmetry::tr("Every symmetry");
    if (contains(kept, Symmetry::Rotate90))
        return PieceSymmetry::tr("Quarter-turn symmetry");
    const bool isDiagonal =
        contains(kept, Symmetry::DiagonalMirror) || contains(kept, Symmetry::AntiDiagonalMirror);
    if (kept.size() == 4)
        return isDiagonal ? PieceSymmetry::tr("Both diagonal mirrors")
                          : PieceSymmetry::tr("Both mirrors");
    if (kept.back() == Symmetry::Rotate180)
        return PieceSymmetry::tr("Half-turn symmetry");
    return isDiagonal ? PieceSymmetry::tr("Diagonal symmetry")
                      : PieceSymmetry::tr("Mirror symmetry");
}

SymmetricAnswers findSymmetric(BoardSize size, const PlacementWalk& walk,
                               const Deadline& deadline) {
    constexpr AnswerIndex mostSearched = 10'000'000;
    constexpr AnswerIndex answersPerPoll = 4096;
    SymmetricAnswers result;
    walk([&](std::span<const Square> pieces) {
        if (std::any_of(allSymmetries.begin() + 1, allSymmetries.end(),
                        [&](Symmetry symmetry) { return keepsPieces(symmetry, size, pieces); }))
            result.found.push_back(result.searched);
        return ++result.searched < mostSearched &&
               (result.searched % answersPerPoll != 0 || !deadline.hasPassed());
    });
    return result;
}

} // namespace gridwright::games
