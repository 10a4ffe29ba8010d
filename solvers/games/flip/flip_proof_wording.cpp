#include "games/flip/flip_game.h"

namespace gridwright::games {

namespace {

class FlipProofWording : public proofs::Wording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipProofWording)

public:
    using Wording::Wording;

    QString summary() const override {
        return tr("Why %n move(s) cannot make this picture.", nullptr, tooFew());
    }

    QString meeting() const override {
        return tr("Here is an answer with %n move(s), so that is the fewest.", nullptr,
                  tooFew() + 1);
    }

    QString explain(const proofs::Page& page, Square square) const override {
        if (!page.weighing)
            return {};
        const std::optional<proofs::Choice> move = pointedAt(page, square);
        if (!move)
            return tr("No further move can have %1 at its top left.")
                .arg(notation().square(square));
        //: %1 is a cell, %2 a size such as 2×2, and %3 a sum.
        return tr("The best move from %1 is %2, which would collect %3.")
            .arg(notation().square(square), sizeOf(*move), sumOf(page, *move));
    }

private:
    using Reason = proofs::Page::Reason;

    QString sizeOf(proofs::Choice choice) const {
        return QStringLiteral("%1×%1").arg(problem().choices[choice].side);
    }

    QString name(proofs::Choice choice) const override {
        const Region move{problem().choices[choice].square, problem().choices[choice].side};
        return move.side == 1 ? squareOf(choice)
                              : squareOf(choice) + u'–' + notation().square(move.farCorner());
    }

    QString heading(proofs::Choice choice) const override {
        return tr("%1 at %2").arg(sizeOf(choice), squareOf(choice));
    }

    QString supposing(proofs::Choice choice) const override {
        return tr("Suppose the answer has the %1 move %2. The board shows what is then left to "
                  "make.")
            .arg(sizeOf(choice), name(choice));
    }

    QString rulingOut(proofs::Choice choice, proofs::Choice supposed) const override {
        return supposed == proofs::noChoice
                   ? tr("So the answer cannot have the move %1.").arg(name(choice))
                   : tr("So if the answer has the move %2, it cannot have the move %1.")
                         .arg(name(choice), name(supposed));
    }

    QString argument(const proofs::Page& page) const override {
        switch (page.reason) {
        case Reason::Opening:
            return opening();
        case Reason::Method:
            return tr("A move collects the numbers on its corners, and an answer must collect them "
                      "all. The small number in a cell is the most that an open move with that top "
                      "left cell would collect, if that is anything.");
        case Reason::Leaders:
            return tr(
                "A boxed number has no dot, so corners meet there in pairs. One move loses it "
                "and any other gains it, so an answer never loses by it. Point beside it to see "
                "the diagonal of that one move.");
        case Reason::Forced:
            return tr("Of the moves still open, only %1 has a corner on the ringed dot. So the "
                      "answer has it.")
                .arg(name(page.choice));
        case Reason::Spent:
            return tr("No move is left, and the ringed dot remains.");
        case Reason::Stranded:
            return tr("No move that is still open has a corner on the ringed dot.");
        case Reason::Apart:
            return tr("No open move has a corner on two of the %1 circled dots, so each needs a "
                      "move of its own. That takes %1, and only %n move(s) can be made.",
                      nullptr, page.state.left)
                .arg(page.weighing->total);
        case Reason::Narrowed:
            return tr("Any answer collects at least %1. A move that collects less than %2 leaves "
                      "too much for the rest, so each such move is ruled out.")
                .arg(page.weighing->total)
                .arg(page.weighing->threshold());
        case Reason::Counted:
        case Reason::Weighed:
            return sum(page);
        case Reason::Conclusion:
            return tr("The supposition fails, whichever way it is tried. So the picture needs at "
                      "least %n move(s).",
                      nullptr, tooFew() + 1);
        default:
            return {};
        }
    }

    QString opening() const {
        return (tooFew() == 0
                    ? tr("Suppose the picture could be made without a move.")
                    : tr("Suppose the picture could be made in %n move(s).", nullptr, tooFew())) +
               u' ' +
               tr("A dot marks each point that touches one or three black cells. A move changes "
                  "that only at its four corners, so every dot must be a corner of some move. We "
                  "call a move open until it is ruled out, and then it gets a dotted outline.");
    }

    QString sum(const proofs::Page& page) const {
        const proofs::Weighing& weighing = *page.weighing;
        const int cap = weighing.best.empty() ? 0 : weighing.best.front();
        if (!page.closesByCap())
            return tr("The circled numbers add up to %1. Even the best %n move(s) still open can "
                      "collect only %2, and %2 is less than %1.",
                      nullptr, weighing.left)
                .arg(weighing.total)
                .arg(weighing.most);
        return (page.reason == Reason::Counted
                    ? tr("No open move has corners on more than %2 of the %1 circled dots. So %n "
                         "move(s) can reach at most %n × %2 = %3 of them, and %3 is less than %1.",
                         nullptr, weighing.left)
                    : tr("The circled numbers add up to %1. No open move collects more than %2, so "
                         "%n move(s) can collect at most %n × %2 = %3, and %3 is less than %1.",
                         nullptr, weighing.left))
            .arg(weighing.total)
            .arg(cap)
            .arg(std::int64_t{cap} * weighing.left);
    }
};

} // namespace

std::unique_ptr<proofs::Wording> FlipGame::describeProof(const proofs::Walkthrough& proof,
                                                         const FlipState& state, Labels labels) {
    const int side = state.picture.side();
    return std::make_unique<FlipProofWording>(proof, Notation{{side, side}, 1, labels});
}

} // namespace gridwright::games
