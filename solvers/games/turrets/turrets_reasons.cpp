#include "games/deduction.h"
#include "games/turrets/turrets_game.h"
#include "games/turrets/turrets_position.h"
#include "games/wording.h"

namespace gridwright::games {

/// A Turrets deduction in words.
class TurretsReasons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsReasons)

public:
    TurretsReasons(const Deduction& deduction, const turrets::Panel& panel, Labels labels)
        : deduction_(deduction), why_(deduction.why),
          panel_(panel), notation_{{panel.side(), panel.side()}, 0, labels} {}

    DeductionText lastSquare() const {
        const Ray line = why_.lines.front();
        return {about(line, tr("Look at row %1."), tr("Look at column %1.")),
                about(line, tr("Row %1 needs a turret."), tr("Column %1 needs a turret.")) + u' ' +
                    whyNoOther(line).arg(notation_.square(deduction_.step->corner))};
    }

    DeductionText wipeOut() const {
        const Ray line = why_.lines.front();
        const NameList ruledOut(deduction_.ruledOut, notation_);
        const int count = static_cast<int>(deduction_.ruledOut.size());
        const QString attack = why_.squares.size() == 2
                                   ? tr("A turret on %1 would attack both.")
                                   : tr("A turret on %1 would attack all three.");
        return {
            about(line, tr("Look at the free squares of row %1. Could one turret attack them all?"),
                  tr("Look at the free squares of column %1. Could one turret attack them all?")),
            QStringList{about(line, tr("The turret of row %1 must go on %2."),
                              tr("The turret of column %1 must go on %2."))
                            .arg(NameList(why_.squares, notation_).any()),
                        attack.arg(ruledOut.any()),
                        count == 1 ? tr("So cross out %1.").arg(ruledOut.all())
                                   : tr("So cross out those %n square(s).", nullptr, count)}
                .join(u' ')};
    }

    DeductionText deadEnd() const {
        const QString tried = notation_.square(deduction_.ruledOut.front());
        QStringList why{tr("Suppose a turret stood on %1.").arg(tried)};
        for (std::size_t step = 1; step < why_.supposed.size(); ++step)
            why << about(why_.lines[step - 1], tr("Then the turret of row %1 could only go on %2."),
                         tr("Then the turret of column %1 could only go on %2."))
                       .arg(notation_.square(why_.supposed[step].corner));
        why << about(why_.lines.back(), tr("That leaves row %1 no free square, so cross out %2."),
                     tr("That leaves column %1 no free square, so cross out %2."))
                   .arg(tried);
        return {
            about(
                deduction_.where.lines.front(),
                tr("Imagine a turret on each free square of row %1 in turn. What would it force?"),
                tr("Imagine a turret on each free square of column %1 in turn. What would it "
                   "force?")),
            why.join(u' ')};
    }

private:
    QString about(Ray line, const QString& ofRow, const QString& ofColumn) const {
        return line.from.row == line.to.row ? ofRow.arg(notation_.row(line.from.row))
                                            : ofColumn.arg(notation_.column(line.from.column));
    }

    /// Names only the causes that are there to see.
    QString whyNoOther(Ray line) const {
        const std::vector<Square> squares = squaresAlong(line);
        const auto blocked =
            std::ranges::count_if(squares, [this](Square each) { return panel_.isBlocked(each); });
        const auto attacked = std::ssize(why_.sights);
        const auto crossed = std::ssize(squares) - 1 - blocked - attacked;
        const QStringList sentences{
            tr("It has only one square, so the turret goes on %1."),
            tr("Its other squares are blocked, so the turret goes on %1."),
            tr("Its other squares are attacked, so the turret goes on %1."),
            tr("Its other squares are blocked or attacked, so the turret goes on %1."),
            tr("Its other squares are crossed out, so the turret goes on %1."),
            tr("Its other squares are blocked or crossed out, so the turret goes on %1."),
            tr("Its other squares are attacked or crossed out, so the turret goes on %1."),
            tr("Its other squares are blocked, attacked or crossed out, so the turret goes on "
               "%1.")};
        return sentences[(blocked > 0 ? 1 : 0) + (attacked > 0 ? 2 : 0) + (crossed > 0 ? 4 : 0)];
    }

    const Deduction& deduction_;
    const Grounds& why_;
    const turrets::Panel& panel_;
    Notation notation_;
};

DeductionText TurretsGame::describeDeduction(const Deduction& deduction, const TurretsState& before,
                                             int /*par*/, Labels labels) {
    const TurretsReasons reasons(deduction, before.panel(), labels);
    if (deduction.rule == TurretsPosition::lastSquareRule)
        return reasons.lastSquare();
    return deduction.rule == TurretsPosition::wipeOutRule ? reasons.wipeOut() : reasons.deadEnd();
}

} // namespace gridwright::games
