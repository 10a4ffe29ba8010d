#include "games/queens/queens_game.h"
#include "games/queens/queens_position.h"
#include "games/wording.h"

namespace gridwright::games {

/// A Queens deduction in words.
class QueensReasons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensReasons)

public:
    QueensReasons(const Deduction& deduction, Notation notation)
        : deduction_(deduction), targets_(deduction.why.squares), notation_(notation) {}

    DeductionText onlySeat() const {
        const QString target = notation_.square(targets_.front());
        const Square seat = deduction_.step->corner;
        if (seat == targets_.front())
            return {tr("Look along row %1 for a square that is hard to cover.")
                        .arg(notation_.row(seat.row)),
                    tr("Square %1 must be covered, and no other open seat sees it. So a queen goes "
                       "on %1 itself.")
                        .arg(target)};
        return {
            tr("Look at square %1. Which open seats see it?").arg(target),
            tr("Square %1 must be covered, and only one open seat sees it. So a queen goes on %2.")
                .arg(target, notation_.square(seat))};
    }

    DeductionText lastQueen() const {
        return {tr("One queen is left. Look at the squares that are still uncovered."),
                tr("The last queen must cover all that is left, and only one open seat sees it "
                   "all. So she goes on %1.")
                    .arg(notation_.square(deduction_.step->corner))};
    }

    DeductionText apart() const {
        constexpr int mostNamed = 6;
        const int left = static_cast<int>(targets_.size());
        const int count = static_cast<int>(deduction_.ruledOut.size());
        const QString targets = NameList(targets_, notation_).all();
        const bool isPair = left == 2;
        const QString where =
            isPair
                ? tr("Two queens are left. Could one queen cover both %1?")
                : tr("You have %n queen(s) left. Could one queen cover two of %1?", nullptr, left);
        const QString need =
            isPair ? tr("No open seat sees both %1, so each needs a queen of its own.")
                   : tr("No open seat sees two of %1, so each needs a queen of its own.");
        const QString waste =
            isPair
                ? tr("That uses up your two queens, and leaves none for a seat that sees neither.")
                : tr("That uses up your %n queen(s), and leaves none for a seat that sees none of "
                     "them.",
                     nullptr, left);
        const QString result = count <= mostNamed
                                   ? tr("So cross out the seat(s) on %1.", nullptr, count)
                                         .arg(NameList(deduction_.ruledOut, notation_).all())
                                   : tr("So cross out all %n such seat(s).", nullptr, count);
        return {where.arg(targets), QStringList{need.arg(targets), waste, result}.join(u' ')};
    }

    static QString independence() {
        return tr("No queen may attack another, so an attacked seat is not open.");
    }

private:
    const Deduction& deduction_;
    const std::vector<Square>& targets_;
    Notation notation_;
};

DeductionText QueensGame::describeDeduction(const Deduction& deduction, const QueensState& before,
                                            int /*par*/, Labels labels) {
    const QueensReasons reasons(deduction, {before.puzzle.size, 0, labels});
    DeductionText text = deduction.rule == QueensPosition::onlySeatRule    ? reasons.onlySeat()
                         : deduction.rule == QueensPosition::lastQueenRule ? reasons.lastQueen()
                                                                           : reasons.apart();
    if (before.puzzle.independent && !(before.played.empty() && before.puzzle.pinned.empty()))
        text.why.prepend(QueensReasons::independence() + u' ');
    return text;
}

} // namespace gridwright::games
