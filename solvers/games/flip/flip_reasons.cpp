#include "games/flip/flip_game.h"
#include "games/flip/flip_position.h"
#include "games/wording.h"

namespace gridwright::games {

/// A Flip deduction in words.
class FlipReasons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipReasons)

public:
    FlipReasons(const Deduction& deduction, const FlipState& before, int par, Labels labels)
        : deduction_(deduction), position_(before.picture, before.played, par),
          notation_{{before.picture.side(), before.picture.side()}, 1, labels} {}

    QString where() const {
        return tr("Look at the dot at %1. Which squares have it as a corner?").arg(dotName(0));
    }

    QString why() const {
        if (position_.movesLeft() == 1)
            return tr("One move is left, so its corners are the four dots. Invert %1.")
                .arg(moveName(*deduction_.step));
        return need() + u' ' + (deduction_.why.supposed.empty() ? onlyMove() : onlySafeMove());
    }

private:
    QString need() const {
        const int moves = position_.movesLeft();
        if (position_.dotsNeeded() == 4)
            return tr("Your %n move(s) have %1 corners for %1 dots, so every move is a square with "
                      "a dot on each corner.",
                      nullptr, moves)
                .arg(4 * moves);
        return tr("Your %n move(s) have %1 corners for %2 dots. The spare corners meet in pairs "
                  "and vanish, so every move is a square with at least %3 corners on dots.",
                  nullptr, moves)
            .arg(4 * moves)
            .arg(position_.dotCount())
            .arg(position_.dotsNeeded());
    }

    QString onlyMove() const {
        return tr("Only one such square uses the dot at %1. So invert %2.")
            .arg(dotName(0), moveName(*deduction_.step));
    }

    QString onlySafeMove() const {
        std::vector<flip::Move> rivals;
        QStringList names;
        for (const Region rival : deduction_.why.supposed) {
            rivals.push_back({rival.corner, rival.side});
            names << moveName(rival);
        }
        const int choices = static_cast<int>(rivals.size()) + 1;
        const int needed = position_.dotsNeededAfter(rivals);
        const QString stranding = needed == 4
                                      ? tr("That would use up the spare corners, and leave the dot "
                                           "at %1 on no square of four dots.")
                                            .arg(dotName(1))
                                      : tr("Each move after that would need %1 corners on dots, "
                                           "and the dot at %2 would be on no square with so many.")
                                            .arg(needed)
                                            .arg(dotName(1));
        return QStringList{
            tr("Only %n such square(s) use the dot at %1.", nullptr, choices).arg(dotName(0)),
            tr("Suppose you inverted %1.").arg(NameList(names).any()), stranding,
            tr("So invert %1.").arg(moveName(*deduction_.step))}
            .join(u' ');
    }

    /// Grid points have no labels, so a dot is named after a cell that it touches.
    QString dotName(std::size_t index) const {
        const Square dot = deduction_.why.points[index];
        const int last = notation_.size.rows - 1;
        const QString name =
            dot.row <= last
                ? (dot.column <= last ? tr("the top left of %1") : tr("the top right of %1"))
                : (dot.column <= last ? tr("the bottom left of %1") : tr("the bottom right of %1"));
        return name.arg(notation_.square({std::min(dot.row, last), std::min(dot.column, last)}));
    }

    QString moveName(Region move) const {
        if (move.side == 1)
            return tr("the cell %1").arg(notation_.square(move.corner));
        const Square far{move.corner.row + move.side - 1, move.corner.column + move.side - 1};
        return tr("the square from %1 to %2")
            .arg(notation_.square(move.corner), notation_.square(far));
    }

    const Deduction& deduction_;
    FlipPosition position_;
    Notation notation_;
};

DeductionText FlipGame::describeDeduction(const Deduction& deduction, const FlipState& before,
                                          int par, Labels labels) {
    const FlipReasons reasons(deduction, before, par, labels);
    return {reasons.where(), reasons.why()};
}

} // namespace gridwright::games
