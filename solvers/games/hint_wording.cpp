#include "games/hint.h"

namespace gridwright::games {

class HintWording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::HintWording)
};

namespace {

template <typename Game, typename State>
DeductionText hintText(const Hint& hint, const State& before, const Par& par, Labels labels) {
    const auto puzzle = Game::puzzleOf(before);
    const Notation notation = Game::notationOf(puzzle, labels);
    const Region subject = hint.culprit.value_or(hint.deduction.step.value_or(Region()));
    const QString row = notation.row(subject.corner.row);
    const auto only = [](const QString& text) { return DeductionText{text, text}; };
    switch (hint.kind) {
    case Hint::Kind::Deduced:
        return Game::describeDeduction(hint.deduction, before, par.lowerBound, labels);
    case Hint::Kind::Searched:
        return {HintWording::tr(
                    "No rule applies here, so this hint comes from the search. Look at row %1.")
                    .arg(row),
                HintWording::tr("No rule applies here, but the search found a way on.") + ' ' +
                    Game::describeStep(puzzle, subject, labels)};
    case Hint::Kind::Unproved:
        return {
            HintWording::tr("This hint is the best that the search found in time. Look at row %1.")
                .arg(row),
            Game::describeStep(puzzle, subject, labels) + ' ' +
                HintWording::tr("That is the best step found in time, and is not proved best.")};
    case Hint::Kind::WrongStep:
        return {HintWording::tr("One of your steps is wrong. Look at row %1.").arg(row),
                Game::describeWrongStep(puzzle, subject, labels)};
    case Hint::Kind::WrongMark:
        return {HintWording::tr("One of your pencil marks is wrong. Look at row %1.").arg(row),
                HintWording::tr("The cross at %1 rules out a square that you need. Rub it out.")
                    .arg(notation.square(subject.corner))};
    case Hint::Kind::Lost:
        return only(HintWording::tr("This position cannot reach the best result, but time ran out "
                                    "before the search could tell which step is to blame."));
    case Hint::Kind::NoSolution:
        return only(HintWording::tr("This puzzle has no solution."));
    case Hint::Kind::Finished:
        return only(HintWording::tr("You have finished."));
    case Hint::Kind::TimedOut:
        break;
    }
    return only(HintWording::tr("The search found no step in the time that a hint may take."));
}

} // namespace

DeductionText wordingOf(const Hint& hint, const AnyState& before, const Par& par, Labels labels) {
    return withGame(before, [&]<typename Game>(Game, const auto& own) {
        return hintText<Game>(hint, own, par, labels);
    });
}

} // namespace gridwright::games
