#pragma once

// Where no row or column has many free squares, each such line needs only a short word, with a bit
// for each of its squares. A table then holds the words that a turret on each square attacks, and a
// move is a few vector operations with no branch.

#include "turrets/free_squares.h"

#include <bit>
#include <limits>
#include <vector>

namespace gridwright::turrets {

/// The empty rows of a panel and then its empty columns, as lines numbered from 0.
template <typename Word>
class SparsePanel {
public:
    static constexpr int longestLine = std::numeric_limits<Word>::digits;
    /// Loops over the lines run on to a multiple of this, so that they compile to whole vectors.
    static constexpr int lanes = 16;
    /// A word for each line. Only the first width() are set.
    struct alignas(32) Words : std::array<Word, (2 * maxSide + lanes - 1) / lanes * lanes> {};

    /// A free square.
    struct Spot {
        Square square;
        std::array<Word, 2> lines; ///< Its row and its column.
        std::array<Word, 2> bits;  ///< In their words.
        Words attacked;            ///< The other squares that it attacks.
    };

    explicit SparsePanel(const FreeSquares& free) : rows_(free.emptyRows()), spotsOn_(lines()) {
        std::array<Word, maxSide> lineOfColumn{};
        for (int column = 0, line = rows_; column < maxSide; ++column)
            lineOfColumn[column] = free.columnLine(column) ? line++ : 0;
        for (int row = 0; row < rows_; ++row) {
            for (Line squares = *free.rowLine(free.row(row)); !squares.empty();) {
                const Square square = squares.take();
                Spot spot{square, {Word(row), lineOfColumn[square.column]}, {}, {}};
                for (const int side : {0, 1}) {
                    Word& word = start_[spot.lines[side]];
                    word |= spot.bits[side] = word + 1;
                }
                spots_.push_back(spot);
            }
        }
        std::fill(start_.begin() + lines(), start_.end(), 1);
        tabulateAttacks();
    }
    SparsePanel(const SparsePanel&) = delete;
    SparsePanel& operator=(const SparsePanel&) = delete;

    int lines() const { return 2 * rows_; }
    int width() const { return (lines() + lanes - 1) / lanes * lanes; }
    /// Every free square. A word past lines() has one bit, which nothing attacks.
    const Words& start() const { return start_; }
    /// The square that the word's lowest bit stands for.
    const Spot& firstOf(int line, Word word) const {
        return *spotsOn_[line][std::countr_zero(word)];
    }

    Filling fillingOf(const Words& decided) const {
        Filling filling{};
        for (int row = 0; row < rows_; ++row)
            filling[row] = firstOf(row, decided[row]).square.column;
        return filling;
    }

    /// As std::popcount, which has no vector instruction.
    GRIDWRIGHT_INLINE static Word countOf(Word word) {
        constexpr Word ones = std::numeric_limits<Word>::max();
        word -= Word(word >> 1) & ones / 3;
        word = (word & ones / 5) + (Word(word >> 2) & ones / 5);
        word = Word(word + (word >> 4)) & ones / 17;
        for (int shift = 8; shift < longestLine; shift *= 2)
            word += word >> shift;
        return word & 255;
    }

private:
    void tabulateAttacks() {
        const auto beamsOf = [](Square square) {
            return std::array{square.row, maxSide + square.column,
                              2 * maxSide + square.row + square.column,
                              5 * maxSide + square.row - square.column};
        };
        std::vector<std::vector<const Spot*>> onBeam(6 * maxSide);
        for (const Spot& spot : spots_)
            for (const int beam : beamsOf(spot.square))
                onBeam[beam].push_back(&spot);
        for (Spot& spot : spots_) {
            for (const int beam : beamsOf(spot.square))
                for (const Spot* other : onBeam[beam])
                    for (const int side : {0, 1})
                        spot.attacked[other->lines[side]] |= other == &spot ? 0 : other->bits[side];
            for (const int side : {0, 1})
                spotsOn_[spot.lines[side]][std::countr_zero(spot.bits[side])] = &spot;
        }
    }

    Words start_{};
    int rows_;
    std::vector<Spot> spots_;
    std::vector<std::array<const Spot*, longestLine>> spotsOn_;
};

} // namespace gridwright::turrets
