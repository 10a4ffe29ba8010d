#include "games/queens/queens_game.h"

namespace gridwright::games {

namespace {

class QueensProofWording : public proofs::Wording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensProofWording)

public:
    using Wording::Wording;

    QString summary() const override {
        return problem().claim.needed
                   ? tr("Why %n queen(s) cannot cover this board.", nullptr, tooFew())
                   : tr("Why no placement keeps to the constraints.");
    }

    QString meeting() const override {
        return tr("Here is an answer with %n queen(s), so that is the fewest.", nullptr,
                  tooFew() + 1);
    }

    QString explain(const proofs::Page& page, Square square) const override {
        if (!page.weighing)
            return {};
        const std::optional<proofs::Choice> queen = pointedAt(page, square);
        return queen ? tr("A queen on %1 would collect %2.")
                           .arg(squareOf(*queen), sumOf(page, *queen))
                     : tr("No further queen can stand on %1.").arg(notation().square(square));
    }

private:
    using Reason = proofs::Page::Reason;

    QString heading(proofs::Choice choice) const override {
        return tr("Queen on %1").arg(squareOf(choice));
    }

    QString supposing(proofs::Choice choice) const override {
        return tr("Suppose a queen stands on %1.").arg(squareOf(choice));
    }

    QString rulingOut(proofs::Choice choice, proofs::Choice supposed) const override {
        return supposed == proofs::noChoice
                   ? tr("So no queen can stand on %1.").arg(name(choice))
                   : tr("So if a queen stands on %2, no other can stand on %1.")
                         .arg(name(choice), name(supposed));
    }

    QString argument(const proofs::Page& page) const override {
        const QString item = notation().square(problem().items[page.item]);
        const int left = page.state.left;
        switch (page.reason) {
        case Reason::Opening:
            return opening();
        case Reason::Method:
            return tr(
                "A queen collects the circled numbers on the squares that she covers. The small "
                "number on each open square is what she would collect there. To cover the "
                "board, the queens must collect them all.");
        case Reason::Forced:
            return tr("Of the squares still open, only %1 covers %2. So a queen stands there.")
                .arg(squareOf(page.choice), item);
        case Reason::Clash:
            return tr("The pinned queen on %1 is attacked, or stands on a forbidden square.")
                .arg(squareOf(page.choice));
        case Reason::TooMany:
            return tr("The pinned queens alone are more than that.");
        case Reason::Spent:
            return tr("No queen is left, and %1 is not covered.").arg(item);
        case Reason::Stranded:
            return tr("No square that is still open covers %1.").arg(item);
        case Reason::Apart:
            return tr("No open square covers two of the %1 circled squares, so each needs a queen "
                      "of its own. That takes %1, and only %n queen(s) can be placed.",
                      nullptr, left)
                .arg(page.weighing->total);
        case Reason::Narrowed:
            return tr("Queens that cover the circled squares collect at least %1. A queen that "
                      "collects less than %2 leaves too much for the rest, so no queen stands "
                      "where it would.")
                .arg(page.weighing->total)
                .arg(page.weighing->threshold());
        case Reason::Conclusion:
            return conclusion();
        default:
            return sum(page);
        }
    }

    QString opening() const {
        if (problem().claim.needed && tooFew() == 0)
            return tr("Suppose the board could be covered without a queen.");
        const QString supposition =
            problem().claim.needed
                ? tr("Suppose the board could be covered with %n queen(s).", nullptr, tooFew())
                : tr("Suppose there were a placement. Every way to cover the board will come to a "
                     "dead end.");
        return supposition + u' ' +
               tr("Dots mark the uncovered squares. We call a square open while a queen may still "
                  "stand on it. One that is ruled out gets a cross.");
    }

    QString sum(const proofs::Page& page) const {
        const proofs::Weighing& weighing = *page.weighing;
        const int cap = weighing.best.empty() ? 0 : weighing.best.front();
        const bool counts = page.reason == Reason::Counted;
        if (!page.closesByCap())
            return tr("The circled numbers add up to %1. Even on the best open squares, the %n "
                      "queen(s) "
                      "left can collect only %2, and %2 is less than %1.",
                      nullptr, weighing.left)
                .arg(weighing.total)
                .arg(weighing.most);
        if (weighing.left == 1)
            return (counts
                        ? tr("One queen is left, and no open square covers more than %2 of the %1 "
                             "circled square(s). %2 is less than %1.",
                             nullptr, static_cast<int>(weighing.total))
                        : tr("The circled numbers add up to %1. One queen is left, and on no open "
                             "square does it collect more than %2. %2 is less than %1."))
                .arg(weighing.total)
                .arg(cap);
        return (counts ? tr("No open square covers more than %2 of the %1 circled squares. So the "
                            "%n queen(s) left can cover at most %n × %2 = %3 of them, and %3 is "
                            "less than %1.",
                            nullptr, weighing.left)
                       : tr("The circled numbers add up to %1. A queen on an open square collects "
                            "at most "
                            "%2, so the %n queen(s) left can collect at most %n × %2 = %3, and %3 "
                            "is less than %1.",
                            nullptr, weighing.left))
            .arg(weighing.total)
            .arg(cap)
            .arg(std::int64_t{cap} * weighing.left);
    }

    QString conclusion() const {
        if (!problem().claim.needed)
            return tr("Every way fails, so no placement keeps to the constraints.");
        return tr("The supposition fails, whichever way it is tried. So the board needs at least "
                  "%n queen(s).",
                  nullptr, tooFew() + 1);
    }
};

} // namespace

std::unique_ptr<proofs::Wording> QueensGame::describeProof(const proofs::Walkthrough& proof,
                                                           const QueensState& state,
                                                           Labels labels) {
    return std::make_unique<QueensProofWording>(proof, Notation{state.puzzle.size, 0, labels});
}

} // namespace gridwright::games
