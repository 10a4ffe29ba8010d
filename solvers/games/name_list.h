#pragma once

#include "games/notation.h"

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace gridwright::games {

/// Names in a row, to stand in a sentence.
class NameList {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::NameList)

public:
    explicit NameList(QStringList names) : names_(std::move(names)) {}
    NameList(const std::vector<Square>& squares, const Notation& notation) {
        for (const Square square : squares)
            names_ << notation.square(square);
    }

    /// As in "a1, b2 and c3".
    QString all() const { return joined(tr("%1 and %2")); }
    /// As in "a1, b2 or c3".
    QString any() const { return joined(tr("%1 or %2")); }

private:
    QString joined(const QString& pattern) const {
        if (names_.size() < 2)
            return names_.value(0);
        return pattern.arg(names_.first(names_.size() - 1).join(tr(", ")), names_.back());
    }

    QStringList names_;
};

} // namespace gridwright::games
