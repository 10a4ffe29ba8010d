#pragma once

#include <gridwright/board.h>

#include <QString>

namespace gridwright::games {

enum class Labels {
    Own,   ///< The puzzle's own numbers, so that the screen and its files agree.
    Chess, ///< Letters for columns, and ranks from 1 at the bottom.
};

/// Names the lines and squares of one board, as its edges label them.
struct Notation {
    BoardSize size;
    int firstNumber = 0;
    Labels labels = Labels::Own;

    QString row(int index) const;
    /// Past z come aa, ab and so on.
    QString column(int index) const;
    /// As in "2:3" or "d6".
    QString square(Square which) const;
};

} // namespace gridwright::games
