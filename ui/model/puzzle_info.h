#pragma once

#include "games/any_result.h"
#include "games/play.h"
#include "ui/model/timeline.h"

namespace gridwright::ui {

struct Example {
    QString title;
    QString file; ///< In resources/examples.
};

/// A puzzle or its answer on paper, without the aids that the window draws.
struct Printed {
    ScenePtr scene;
    QString words;
    ScenePtr target{};        ///< What the board is to look like, if the game has such a thing.
    QStringList conditions{}; ///< Sentences that this puzzle adds to the rule.
};

/// The best way to finish that a search has found.
struct KnownAnswer {
    std::vector<Region> steps; ///< All that par counts.
    int lowerBound = 0;
};

/// Lets shared code call a function that takes one game's own state or result.
template <typename Made, typename Own, typename... Rest>
auto forAny(Made (*function)(const Own&, Rest...)) {
    return
        [function](const auto& any, Rest... rest) { return function(std::get<Own>(any), rest...); };
}

/// How the window presents one puzzle.
struct PuzzleInfo {
    QString icon;
    QString rule;                       ///< In one or two sentences.
    std::vector<ScenePtr> rulePictures; ///< Small boards that show it, from left to right.
    QString help;                       ///< Rich text.
    std::vector<Example> examples;
    // These are safe on any thread.
    std::function<Printed(const AnyState& given, const Par& par)> printedTask;
    std::function<Printed(const AnyState& solved)> printedKey;
    /// The result must have a choice.
    std::function<KnownAnswer(const AnyResult& result)> answerIn;
};

/// Turns one game's values into pictures. Both are safe on any thread.
struct Drawing {
    std::function<TimelinePtr(const AnyResult& result, Choice choice)> timelineOf;
    /// A position with all that is needed to follow it. `win` runs from 0 to 1 once it is won.
    std::function<ScenePtr(const AnyState& state, double win)> sceneOf;
};

} // namespace gridwright::ui
