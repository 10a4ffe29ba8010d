#pragma once

#include <gridwright/board.h>

#include <QVarLengthArray>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace gridwright::games {

/// Squares of one board, a bit for each. A board of up to 128 squares takes no allocation.
class SquareSet {
public:
    explicit SquareSet(BoardSize size) : columns_(size.columns) {
        words_.insert(words_.cend(), (size.rows * size.columns + wordBits - 1) / wordBits, 0);
    }

    bool contains(Square square) const { return (words_[wordOf(square)] & bitOf(square)) != 0; }
    void insert(Square square) { words_[wordOf(square)] |= bitOf(square); }
    void erase(Square square) { words_[wordOf(square)] &= ~bitOf(square); }

    bool empty() const {
        return std::ranges::all_of(words_, [](Word word) { return word == 0; });
    }
    int size() const {
        int count = 0;
        for (const Word word : words_)
            count += std::popcount(word);
        return count;
    }
    bool includes(const SquareSet& other) const {
        return std::ranges::equal(words_, other.words_,
                                  [](Word a, Word b) { return (b & ~a) == 0; });
    }

    /// Row by row.
    std::vector<Square> squares() const {
        std::vector<Square> found;
        found.reserve(size());
        for (int index = 0; index < words_.size(); ++index) {
            for (Word word = words_[index]; word != 0; word &= word - 1) {
                const int number = index * wordBits + std::countr_zero(word);
                found.push_back({number / columns_, number % columns_});
            }
        }
        return found;
    }

    SquareSet& operator&=(const SquareSet& other) {
        for (int index = 0; index < words_.size(); ++index)
            words_[index] &= other.words_[index];
        return *this;
    }
    SquareSet& operator-=(const SquareSet& other) {
        for (int index = 0; index < words_.size(); ++index)
            words_[index] &= ~other.words_[index];
        return *this;
    }
    friend SquareSet operator&(SquareSet set, const SquareSet& other) {
        set &= other;
        return set;
    }
    friend SquareSet operator-(SquareSet set, const SquareSet& other) {
        set -= other;
        return set;
    }

private:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    int numberOf(Square square) const { return square.row * columns_ + square.column; }
    int wordOf(Square square) const { return numberOf(square) / wordBits; }
    Word bitOf(Square square) const { return Word{1} << numberOf(square) % wordBits; }

    int columns_;
    QVarLengthArray<Word, 2> words_;
};

} // namespace gridwright::games
