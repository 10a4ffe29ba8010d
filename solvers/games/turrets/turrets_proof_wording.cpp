#include "games/turrets/turrets_game.h"

namespace gridwright::games {

namespace {

/// A panel's proof has no sums: each case ends at a line without a free square.
class TurretsProofWording : public proofs::Wording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsProofWording)

public:
    using Wording::Wording;

    QString summary() const override { return tr("Why this panel cannot be completed."); }

private:
    using Reason = proofs::Page::Reason;

    QString heading(proofs::Choice choice) const override {
        return tr("Turret on %1").arg(squareOf(choice));
    }

    QString supposing(proofs::Choice choice) const override {
        return tr("Suppose a turret stands on %1.").arg(squareOf(choice));
    }

    QString rulingOut(proofs::Choice choice, proofs::Choice supposed) const override {
        return supposed == proofs::noChoice
                   ? tr("So no turret can stand on %1.").arg(name(choice))
                   : tr("So if a turret stands on %2, no other can stand on %1.")
                         .arg(name(choice), name(supposed));
    }

    QString argument(const proofs::Page& page) const override {
        const Square line = problem().items[page.item];
        const bool isRow = line.column == proofs::wholeLine;
        const QString label = isRow ? notation().row(line.row) : notation().column(line.column);
        switch (page.reason) {
        case Reason::Opening:
            return tr("Suppose the panel could be completed. Then every row and every column gets "
                      "a turret, on a square that no other turret attacks. The proof follows every "
                      "way to do that to a dead end.");
        case Reason::Forced:
            return (isRow ? tr("Row %1 has only one square left, so a turret stands on %2.")
                          : tr("Column %1 has only one square left, so a turret stands on %2."))
                .arg(label, squareOf(page.choice));
        case Reason::Clash:
            return tr("The given turret on %1 is attacked by another.").arg(squareOf(page.choice));
        case Reason::Conclusion:
            return tr("Every way fails, so the panel cannot be completed.");
        default:
            return (isRow ? tr("Row %1 needs a turret, and has no square left.")
                          : tr("Column %1 needs a turret, and has no square left."))
                .arg(label);
        }
    }
};

} // namespace

std::unique_ptr<proofs::Wording> TurretsGame::describeProof(const proofs::Walkthrough& proof,
                                                            const TurretsState& state,
                                                            Labels labels) {
    const int side = state.panel().side();
    return std::make_unique<TurretsProofWording>(proof, Notation{{side, side}, 0, labels});
}

} // namespace gridwright::games
