#pragma once

#include "common/accelerated.h"
#include "turrets/sparse_panel.h"

#include <algorithm>

namespace gridwright::turrets {

/// Stands in for FreeSquares on a sparse panel. It names the same tightest line, with its squares
/// in the same order, so a search takes the same course on both.
template <typename Word>
class SparseSquares {
public:
    using Table = SparsePanel<Word>;
    using Words = typename Table::Words;
    using Spot = typename Table::Spot;

    struct Options {
        const Table& table;
        int line;
        Word squares;

        int size() const { return std::popcount(squares); }
        bool empty() const { return squares == 0; }
        const Spot& take(int skip) {
            Word rest = squares;
            for (; skip > 0; --skip)
                rest &= rest - 1;
            squares ^= rest & -rest;
            return table.firstOf(line, rest);
        }
    };

    explicit SparseSquares(const Table& table)
        : words_(table.start()), table_(table), emptyRows_(table.rows()) {
        for (int line = 0; line < table.width(); ++line) {
            tags_[line] = line < table.lines() ? line : filled;
            tightest_ = std::min(tightest_, keyOf(words_[line], tags_[line]));
        }
    }

    SparseSquares after(const Spot& turret) const { return {*this, turret}; }
    int emptyRows() const { return emptyRows_; }
    Options tightestLine() const {
        const int line = tightest_ % 256;
        return {table_, line, words_[line]};
    }

private:
    static constexpr Word filled = std::numeric_limits<Word>::max();

    GRIDWRIGHT_INLINE static Word keyOf(Word word, Word tag) {
        return Table::countOf(word) << 8 | tag;
    }

    SparseSquares(const SparseSquares& before, const Spot& turret)
        : table_(before.table_), emptyRows_(before.emptyRows_ - 1) {
        const auto [row, column] = turret.lines;
        const Word* attacked = turret.attacked;
        Word least = filled;
        for (int line = 0, end = table_.width(); line < end; ++line) {
            const Word old = before.tags_[line];
            const Word tag = old | -Word{old == row} | -Word{old == column};
            const Word word = before.words_[line] & ~attacked[line];
            words_[line] = word;
            tags_[line] = tag;
            least = std::min(least, keyOf(word, tag));
        }
        tightest_ = least;
    }

    Words words_;
    Words tags_; ///< Each line's own number, until it is filled.
    const Table& table_;
    int emptyRows_;
    Word tightest_ = filled; ///< The least key.
};

} // namespace gridwright::turrets
