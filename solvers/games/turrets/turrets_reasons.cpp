#include "games/turrets/turrets_game.h"
#include "games/turrets/turrets_position.h"

namespace gridwright::games {

/// A Turrets deduction in words and pictures.
class TurretsReasons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsReasons)

public:
    TurretsReasons(const Deduction& deduction, const TurretsState& before, Namer& names)
        : deduction_(deduction), why_(deduction.why), before_(before), names_(names) {}

    Explanation lastSquare() const {
        const Ray line = why_.lines.front();
        return {look(tr("Look at row %1."), tr("Look at column %1.")),
                names_.slide(
                    about(line, tr("Row %1 needs a turret."), tr("Column %1 needs a turret.")) +
                        u' ' + whyNoOther(line).arg(names_.square(why_.squares.front())),
                    annotationOf(deduction_))};
    }

    Explanation wipeOut() const {
        Explanation slides{
            look(tr("Look at the free squares of row %1. Could one turret attack them all?"),
                 tr("Look at the free squares of column %1. Could one turret attack them all?")),
            names_.slide(about(why_.lines.front(), tr("The turret of row %1 must go on %2."),
                               tr("The turret of column %1 must go on %2."))
                             .arg(names_.squares(why_.squares).any()),
                         {deduction_.where})};
        const NameList ruledOut = names_.squares(deduction_.ruledOut);
        const int count = static_cast<int>(deduction_.ruledOut.size());
        const QString attack = why_.squares.size() == 2
                                   ? tr("A turret on %1 would attack both.")
                                   : tr("A turret on %1 would attack all three.");
        slides.push_back(
            names_.slide(attack.arg(ruledOut.any()) + u' ' +
                             (count == 1 ? tr("So cross out %1.").arg(ruledOut.all())
                                         : tr("So cross out those %n square(s).", nullptr, count)),
                         annotationOf(deduction_)));
        return slides;
    }

    Explanation deadEnd() const {
        Explanation slides{look(
            tr("Imagine a turret on each free square of row %1 in turn. What would it force?"),
            tr("Imagine a turret on each free square of column %1 in turn. What would it force?"))};
        const Square tried = deduction_.ruledOut.front();
        Work work = workOf(before_);
        Grounds shown;
        const auto suppose = [&](Region turret) {
            work.played.push_back(turret);
            shown.supposed.push_back(turret);
        };
        suppose({tried});
        slides.push_back(names_.slide(tr("Suppose a turret stood on %1.").arg(names_.square(tried)),
                                      {shown}, work));
        for (std::size_t step = 1; step < why_.supposed.size(); ++step) {
            const Ray line = why_.lines[step - 1];
            const Region forced = why_.supposed[step];
            slides.push_back(
                names_.slide(about(line, tr("Then the turret of row %1 could only go on %2."),
                                   tr("Then the turret of column %1 could only go on %2."))
                                 .arg(names_.square(forced.corner)),
                             {besieging(shown, line), forced}, work));
            suppose(forced);
        }
        const Ray emptied = why_.lines.back();
        slides.push_back(
            names_.slide(about(emptied, tr("That leaves row %1 no free square, so cross out %2."),
                               tr("That leaves column %1 no free square, so cross out %2."))
                             .arg(names_.square(tried)),
                         {besieging(shown, emptied), {}, {tried}}, work));
        return slides;
    }

    QString impasse() const {
        if (why_.lines.empty())
            return tr("The turrets on %1 see each other.").arg(names_.squares(why_.squares).all());
        return about(why_.lines.front(), tr("Row %1 needs a turret, and has no free square."),
                     tr("Column %1 needs a turret, and has no free square."));
    }

private:
    QString about(Ray line, const QString& ofRow, const QString& ofColumn) const {
        const Notation& notation = names_.notation();
        return line.from.row == line.to.row ? ofRow.arg(notation.row(line.from.row))
                                            : ofColumn.arg(notation.column(line.from.column));
    }

    Slide look(const QString& atRow, const QString& atColumn) const {
        return {about(deduction_.where.lines.front(), atRow, atColumn), {deduction_.where}};
    }

    /// Adds the line, and the beams that reach it from the supposed turrets.
    Grounds besieging(Grounds grounds, Ray line) const {
        grounds.lines = {line};
        for (const Ray beam : why_.sights)
            if (contains(grounds.supposed, {beam.from}) && contains(squaresAlong(line), beam.to))
                grounds.sights.push_back(beam);
        return grounds;
    }

    /// Names only the causes that are there to see.
    QString whyNoOther(Ray line) const {
        const std::vector<Square> squares = squaresAlong(line);
        const auto blocked = std::ranges::count_if(
            squares, [this](Square each) { return before_.panel().isBlocked(each); });
        const auto attacked = std::ssize(why_.sights);
        const auto crossed = std::ssize(squares) - 1 - blocked - attacked;
        const QStringList sentences{
            //: In these eight, "it" is the row or column of the sentence before.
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
    const TurretsState& before_;
    Namer& names_;
};

Explanation TurretsGame::explain(const Deduction& deduction, const TurretsState& before,
                                 int /*par*/, Namer& names) {
    const TurretsReasons reasons(deduction, before, names);
    if (deduction.rule == TurretsPosition::lastSquareRule)
        return reasons.lastSquare();
    return deduction.rule == TurretsPosition::wipeOutRule ? reasons.wipeOut() : reasons.deadEnd();
}

QString TurretsGame::describeImpasse(const Deduction& impasse, const TurretsState& state,
                                     int /*par*/, Namer& names) {
    return TurretsReasons(impasse, state, names).impasse();
}

} // namespace gridwright::games
