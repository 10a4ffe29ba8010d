#include "games/queens/queens_game.h"
#include "games/queens/queens_position.h"

namespace gridwright::games {

/// A Queens deduction in words and pictures.
class QueensReasons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensReasons)

public:
    QueensReasons(const Deduction& deduction, Namer& names)
        : deduction_(deduction), targets_(deduction.why.squares),
          seat_(deduction.step.value_or(Region()).corner), names_(names) {}

    Explanation onlySeat() const {
        const Square target = targets_.front();
        if (seat_ == target)
            return {look(tr("Look along row %1 for a square that is hard to cover.")
                             .arg(names_.notation().row(seat_.row))),
                    conclude(tr("Square %1 must be covered, and no other open seat sees it. So a "
                                "queen goes on %1 itself.")
                                 .arg(names_.square(target)))};
        //: A seat is a square on which a queen may stand. It is open until it is ruled out. %1 is a
        //: letter on the board.
        return {look(tr("Look at square %1. Which open seats see it?").arg(names_.square(target))),
                conclude(tr("Square %1 must be covered, and only one open seat sees it. So a queen "
                            "goes on %2.")
                             .arg(names_.square(target))
                             .arg(names_.square(seat_)))};
    }

    Explanation lastQueen() const {
        return {look(tr("One queen is left. Look at the squares that are still uncovered.")),
                conclude(tr("The last queen must cover all that is left, and only one open seat "
                            "sees it all. So she goes on %1.")
                             .arg(names_.square(seat_)))};
    }

    Explanation apart() const {
        constexpr int mostNamed = 6;
        const int left = static_cast<int>(targets_.size());
        const int count = static_cast<int>(deduction_.ruledOut.size());
        const bool isPair = left == 2;
        const QString where =
            isPair
                //: %1 is a list of letters on the board, as in "A and B".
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
        // On the board, their crosses name them well enough.
        const QString result = count <= mostNamed && !names_.usesLetters()
                                   ? tr("So cross out the seat(s) on %1.", nullptr, count)
                                         .arg(names_.squares(deduction_.ruledOut).all())
                               : count == 1
                                   ? tr("So cross out that seat.")
                                   : tr("So cross out all %n such seat(s).", nullptr, count);
        return {look(where.arg(names_.squares(targets_).all())),
                names_.slide(need.arg(names_.squares(targets_).all()), {deduction_.why}),
                conclude(waste + u' ' + result)};
    }

    Slide independence() const {
        return {tr("No queen may attack another, so an attacked seat is not open."),
                {deduction_.where}};
    }

    QString impasse(int left) const {
        if (deduction_.rule == QueensPosition::lastQueenRule)
            return tr("One queen is left, and no open seat sees all that is uncovered.");
        const QString targets = names_.squares(targets_).all();
        if (deduction_.rule == QueensPosition::clashImpasse)
            return tr("The queens on %1 attack each other.").arg(targets);
        if (left == 0)
            return tr("No queen is left, and square %1 is still uncovered.").arg(targets);
        if (targets_.size() == 1)
            return tr("Square %1 must be covered, and no open seat sees it.").arg(targets);
        return tr("No open seat sees two of %1, so they need more than the %n queen(s) left.",
                  nullptr, left)
            .arg(targets);
    }

private:
    Slide look(const QString& text) const { return names_.slide(text, {deduction_.where}); }
    Slide conclude(const QString& text) const {
        return names_.slide(text, annotationOf(deduction_));
    }

    const Deduction& deduction_;
    const std::vector<Square>& targets_;
    Square seat_;
    Namer& names_;
};

Explanation QueensGame::explain(const Deduction& deduction, const QueensState& before, int /*par*/,
                                Namer& names) {
    const QueensReasons reasons(deduction, names);
    Explanation slides = deduction.rule == QueensPosition::onlySeatRule    ? reasons.onlySeat()
                         : deduction.rule == QueensPosition::lastQueenRule ? reasons.lastQueen()
                                                                           : reasons.apart();
    if (before.puzzle.independent && !queensOf(before).empty())
        slides.insert(slides.begin() + 1, reasons.independence());
    return slides;
}

QString QueensGame::describeImpasse(const Deduction& impasse, const QueensState& state, int par,
                                    Namer& names) {
    return QueensReasons(impasse, names).impasse(par - static_cast<int>(queensOf(state).size()));
}

} // namespace gridwright::games
