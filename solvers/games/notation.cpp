#include "games/notation.h"

namespace gridwright::games {

QString Notation::row(int index) const {
    return QString::number(labels == Labels::Chess ? size.rows - index : index + firstNumber);
}

QString Notation::column(int index) const {
    if (labels == Labels::Own)
        return QString::number(index + firstNumber);
    constexpr int alphabet = 26;
    const QChar last(u'a' + index % alphabet);
    return index < alphabet ? QString(last) : column(index / alphabet - 1) + last;
}

QString Notation::square(Square which) const {
    return labels == Labels::Chess ? column(which.column) + row(which.row)
                                   : row(which.row) + u':' + column(which.column);
}

} // namespace gridwright::games
