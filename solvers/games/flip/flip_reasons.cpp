#include "games/flip/flip_game.h"
#include "games/flip/flip_position.h"

namespace gridwright::games {

/// A Flip deduction in words and pictures.
class FlipReasons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipReasons)

public:
    FlipReasons(const Deduction& deduction, const FlipState& before, int par, Namer& names)
        : deduction_(deduction), before_(before), position_(before.toMake(), before.played, par),
          names_(names) {}

    Explanation explain() {
        const Annotation look{deduction_.where};
        //: A dot is a grid point where some move must have a corner. In these hints, a dot or a
        //: square is named by a letter on the board.
        say(tr("Look at the dot at %1. Which squares have it as a corner?").arg(dotName(0)), look);
        const Region step = deduction_.step.value_or(Region());
        if (position_.movesLeft() == 1) {
            say(tr("One move is left, so its corners are the four dots. Invert %1.")
                    .arg(moveName(step)),
                annotationOf(deduction_));
            return slides_;
        }
        sayNeed(look);
        if (deduction_.why.supposed.empty())
            say(tr("Only one such square uses the dot at %1. So invert %2.")
                    .arg(dotName(0))
                    .arg(moveName(step)),
                annotationOf(deduction_));
        else
            sayOnlySafeMove(step);
        return slides_;
    }

    QString impasse() {
        const int moves = position_.movesLeft();
        if (moves == 0)
            return tr("No move is left, and %n dot(s) remain.", nullptr, position_.dotCount());
        if (deduction_.why.points.empty())
            return tr("There are %1 dots, and only %2 corners in the %n move(s) left.", nullptr,
                      moves)
                .arg(position_.dotCount())
                .arg(4 * moves);
        return tr("With %1 dots for %n move(s), a move needs %2 corners on dots, and the dot at %3 "
                  "is on no such square.",
                  nullptr, moves)
            .arg(position_.dotCount())
            .arg(position_.dotsNeeded())
            .arg(dotName(0));
    }

private:
    void say(const QString& text, const Annotation& picture, const std::optional<Work>& work = {}) {
        slides_.push_back(names_.slide(text, picture, work));
    }

    void sayNeed(const Annotation& picture) {
        const int moves = position_.movesLeft();
        if (position_.dotsNeeded() == 4)
            return say(tr("Your %n move(s) have %1 corners for %1 dots, so every move is a square "
                          "with a dot on each corner.",
                          nullptr, moves)
                           .arg(4 * moves),
                       picture);
        say(tr("Your %n move(s) have %1 corners for %2 dots.", nullptr, moves)
                .arg(4 * moves)
                .arg(position_.dotCount()),
            picture);
        say(tr("The spare corners meet in pairs and vanish, so every move is a square with at "
               "least %n corner(s) on dots.",
               nullptr, position_.dotsNeeded()),
            picture);
    }

    void sayOnlySafeMove(Region step) {
        const std::vector<Region>& rivals = deduction_.why.supposed;
        Annotation choices{deduction_.where};
        choices.grounds.supposed = rivals;
        choices.grounds.supposed.push_back(step);
        const QString dot = dotName(0);
        movesNamed(choices.grounds.supposed);
        say(tr("Only %n such square(s) use the dot at %1.", nullptr,
               static_cast<int>(rivals.size()) + 1)
                .arg(dot),
            choices);
        // A picture can show what only one of them leaves.
        if (names_.usesLetters())
            for (const Region rival : rivals)
                sayStranding({rival});
        else
            sayStranding(rivals);
        say(tr("So invert %1.").arg(moveName(step)), {deduction_.where, step});
    }

    void sayStranding(const std::vector<Region>& rivals) {
        say(tr("Suppose you inverted %1.").arg(movesNamed(rivals).any()),
            {{.points = deduction_.where.points, .supposed = rivals}});
        std::vector<flip::Move> moves;
        moves.reserve(rivals.size());
        for (const Region rival : rivals)
            moves.push_back({rival.corner, rival.side});
        const int needed = position_.dotsNeededAfter(moves);
        say(needed == 4 ? tr("That would use up the spare corners, and leave the dot at %1 on no "
                             "square of four dots.")
                              .arg(dotName(1))
                        : tr("Each move after that would need %n corner(s) on dots, and the dot at "
                             "%1 would be on no square with so many.",
                             nullptr, needed)
                              .arg(dotName(1)),
            {{.points = {deduction_.why.points[1]}, .supposed = rivals}},
            workOf(FlipGame::withStep(before_, rivals.front())));
    }

    /// Grid points have no labels, so without a letter a dot is named after a cell that it touches.
    QString dotName(std::size_t index) {
        const Square dot = deduction_.why.points[index];
        const int last = before_.picture.side() - 1;
        const QString cell =
            names_.notation().square({std::min(dot.row, last), std::min(dot.column, last)});
        const QStringList corners{"top left", "top right", "bottom left", "bottom right"};
        //: %1 is a cell, and %2 the letter that marks the dot.
        const QStringList meanings{tr("%2 is the dot at the top left of %1."),
                                   tr("%2 is the dot at the top right of %1."),
                                   tr("%2 is the dot at the bottom left of %1."),
                                   tr("%2 is the dot at the bottom right of %1.")};
        const int corner = (dot.row > last ? 2 : 0) + (dot.column > last ? 1 : 0);
        return names_.name({dot, 0}, QStringLiteral("the %1 of %2").arg(corners[corner], cell),
                           meanings[corner].arg(cell));
    }

    QString moveName(Region move) {
        const QString first = names_.notation().square(move.corner);
        if (move.side == 1)
            return names_.name(move, "the cell " + first, tr("%2 is the cell %1.").arg(first));
        const QString last = names_.notation().square(move.farCorner());
        return names_.name(move, QStringLiteral("the square from %1 to %2").arg(first, last),
                           tr("%3 is the square from %1 to %2.").arg(first, last));
    }

    NameList movesNamed(const std::vector<Region>& moves) {
        QStringList names;
        for (const Region move : moves)
            names << moveName(move);
        return NameList(names);
    }

    const Deduction& deduction_;
    const FlipState& before_;
    FlipPosition position_;
    Namer& names_;
    Explanation slides_;
};

Explanation FlipGame::explain(const Deduction& deduction, const FlipState& before, int par,
                              Namer& names) {
    return FlipReasons(deduction, before, par, names).explain();
}

QString FlipGame::describeImpasse(const Deduction& impasse, const FlipState& state, int par,
                                  Namer& names) {
    return FlipReasons(impasse, state, par, names).impasse();
}

} // namespace gridwright::games
