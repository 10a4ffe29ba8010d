#include "games/any_game.h"
#include "games/hint.h"

namespace gridwright::games {

class HintWording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::HintWording)
};

namespace {

/// Each deduction is explained on the board as the mistake, and the deductions so far, leave it.
template <typename Game>
Explanation refutationSlides(const Hint& hint, const Refutation& refutation, const AnyState& player,
                             int par, const Namer& fresh) {
    AnyState board = any::withWork(player, refutation.start);
    Annotation backdrop{.faults = {hint.culprit.value_or(Region())}};
    const QString start =
        hint.kind == Hint::Kind::WrongMark
            ? HintWording::tr("See what follows from the cross marked “!”.")
        : refutation.start.played == any::workOf(player).played
            ? HintWording::tr("See what follows from the step marked “!”.")
            : HintWording::tr(
                  "Set your later steps aside, and see what follows from the one marked “!”.");
    Explanation slides{{start, backdrop, refutation.start}};
    for (const Deduction& deduction : refutation.chain) {
        const auto& state = std::get<typename Game::State>(board);
        Namer names = fresh;
        const Explanation own =
            &deduction == &refutation.chain.back()
                ? Explanation{{},
                              names.slide(Game::describeImpasse(deduction, state, par, names),
                                          annotationOf(deduction))}
                : Game::explain(deduction, state, par, names);
        for (Slide slide : std::span(own).subspan(1)) {
            std::ranges::copy(backdrop.grounds.supposed,
                              std::back_inserter(slide.picture.grounds.supposed));
            slide.picture.supposedMarks = backdrop.supposedMarks;
            slide.picture.faults = backdrop.faults;
            slide.work = slide.work.value_or(workOf(state));
            slides.push_back(std::move(slide));
        }
        if (deduction.step)
            backdrop.grounds.supposed.push_back(*deduction.step);
        std::ranges::copy(regionsOf(deduction.ruledOut),
                          std::back_inserter(backdrop.supposedMarks));
        board = followed(board, {Hint::Kind::Deduced, deduction});
    }
    slides.push_back({hint.kind == Hint::Kind::WrongStep
                          ? HintWording::tr("So that step is wrong. Take it back.")
                          : HintWording::tr("So that cross is wrong. Rub it out."),
                      {.faults = backdrop.faults}});
    return slides;
}

template <typename Game, typename State>
Explanation hintSlides(const Hint& hint, const State& before, const Par& par, Labels labels,
                       Namer::Style style) {
    const auto puzzle = Game::puzzleOf(before);
    Namer names(Game::notationOf(puzzle, labels), style);
    const Region subject = hint.culprit.value_or(hint.deduction.step.value_or(Region()));
    const auto inTwo = [&](const QString& where, const QString& why) {
        Explanation slides{
            {where.arg(names.notation().row(subject.corner.row)), {hint.deduction.where}}};
        if constexpr (RefutesMistakes<Game>)
            if (hint.refutation && names.usesLetters()) {
                std::ranges::move(
                    refutationSlides<Game>(hint, *hint.refutation, before, par.lowerBound, names),
                    std::back_inserter(slides));
                return slides;
            }
        slides.push_back(
            {why, hint.culprit ? Annotation{.faults = {subject}} : annotationOf(hint.deduction)});
        return slides;
    };
    switch (hint.kind) {
    case Hint::Kind::Deduced:
        return Game::explain(hint.deduction, before, par.lowerBound, names);
    case Hint::Kind::Searched:
        return inTwo(HintWording::tr("No rule applies here, so this hint comes from the search. "
                                     "Look at row %1."),
                     HintWording::tr("No rule applies here, but the search found a way on.") + ' ' +
                         Game::describeStep(puzzle, subject, labels));
    case Hint::Kind::Unproved:
        return inTwo(
            HintWording::tr("This hint is the best that the search found in time. Look at row %1."),
            Game::describeStep(puzzle, subject, labels) + ' ' +
                HintWording::tr("That is the best step found in time, and is not proved best."));
    case Hint::Kind::WrongStep:
        return inTwo(HintWording::tr("One of your steps is wrong. Look at row %1."),
                     Game::describeWrongStep(puzzle, subject, labels));
    case Hint::Kind::WrongMark:
        return inTwo(
            HintWording::tr("One of your pencil marks is wrong. Look at row %1."),
            HintWording::tr("The cross at %1 rules out a square that you need. Rub it out.")
                .arg(names.notation().square(subject.corner)));
    case Hint::Kind::Lost:
        return {{HintWording::tr("This position cannot reach the best result, but time ran out "
                                 "before the search could tell which step is to blame.")}};
    case Hint::Kind::NoSolution:
        return {{HintWording::tr("This puzzle has no solution.")}};
    case Hint::Kind::Finished:
        return {{HintWording::tr("You have finished.")}};
    case Hint::Kind::TimedOut:
        break;
    }
    return {{HintWording::tr("The search found no step in the time that a hint may take.")}};
}

} // namespace

Explanation explanationOf(const Hint& hint, const AnyState& before, const Par& par, Labels labels) {
    return withGame(before, [&]<typename Game>(Game, const auto& own) {
        return hintSlides<Game>(hint, own, par, labels, Namer::Style::Letters);
    });
}

QString wordingOf(const Hint& hint, const AnyState& before, const Par& par) {
    const Explanation slides = withGame(before, [&]<typename Game>(Game, const auto& own) {
        return hintSlides<Game>(hint, own, par, Labels::Own, Namer::Style::Coordinates);
    });
    QStringList sentences;
    for (const Slide& slide : std::span(slides).subspan(hint.canBeFollowed() ? 1 : 0))
        sentences << slide.text;
    return sentences.join(u' ');
}

} // namespace gridwright::games
