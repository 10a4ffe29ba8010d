#pragma once

#include "games/any_game.h"
#include "games/judgement.h"
#include "games/play.h"
#include "ui/look/keys.h"
#include "ui/model/timeline.h"

class QImage;
class QWidget;

namespace gridwright::ui {

struct Example {
    QString title;
    QString file;              ///< In resources/examples.
    Level level = Level::Easy; ///< Of a picture in a book.
};

/// A puzzle or its answer on paper, without the aids that the window draws.
struct Printed {
    ScenePtr scene;
    QString words;
    ScenePtr target{};        ///< What the board is to look like, if the game has such a thing.
    QStringList conditions{}; ///< Sentences that this puzzle adds to the rule.
    QString targetName{};     ///< If the second board is something else than a target.
};

/// Questions for a worksheet that are not the puzzle itself.
struct Exercises {
    QString name;
    QString rule;
    /// A question and its key, by the ID's size, level and seed. Safe on any thread.
    std::function<std::pair<Printed, Printed>(const PuzzleId& id)> make;
};

/// Lets shared code call a function that takes one game's own state.
template <typename Made, typename Own, typename... Rest>
auto forAny(Made (*function)(const Own&, Rest...)) {
    return
        [function](const auto& any, Rest... rest) { return function(std::get<Own>(any), rest...); };
}

/// How the window presents one puzzle.
struct PuzzleInfo {
    QString icon;                       ///< An id in resources/icons/symbols.svg.
    QString rule;                       ///< In one or two sentences.
    std::vector<ScenePtr> rulePictures; ///< Small boards that show it, from left to right.
    QString help;                       ///< Rich text.
    std::vector<Example> examples;      ///< At least one: the tab opens with the first.
    // These are safe on any thread.
    /// The puzzle for a worksheet.
    std::function<Printed(const AnyState& given, const Par& par)> printedTask;
    /// Its answer, for the worksheet's key.
    std::function<Printed(const AnyState& solved)> printedKey;

    // The rest is optional.
    /// With proofs: the board under a page, with what the page supposes.
    std::function<ScenePtr(const AnyState& given, const proofs::Problem& problem,
                           const proofs::Page& page)>
        proofScene{};
    /// With a judge: the board with these steps, which an output gave or should have given.
    std::function<ScenePtr(const AnyState& input, const Fault& fault,
                           const std::vector<Region>& steps)>
        faultScene{};
    /// Makes a puzzle of an image, and may ask how. Nothing, if the user cancels.
    std::function<std::optional<AnyState>(const QImage& image, QWidget* parent)> fromImage{};
    /// A sentence on how to write the answer on a worksheet.
    QString onPaper{};
    /// With grades: a sentence on what Make it fair adds.
    QString onMaking{};
    /// Pictures to play, from easy to hard. Each has one solution, which the rules reach.
    std::vector<Example> book{};
    /// Whether a player can ring squares, which the puzzle's scene then draws.
    bool hasRings = false;
    std::optional<Exercises> exercises{};
    std::vector<KeyHelp> keys{}; ///< Those that only this tab has, in Edit.

    /// With what this puzzle adds to it.
    QString ruleOf(const AnyState& given) const {
        return (QStringList(rule) + printedTask(given, {}).conditions).join(u' ');
    }
};

/// Turns one game's values into pictures. Both are safe on any thread.
struct Drawing {
    std::function<TimelinePtr(const AnyPuzzle& puzzle, const Answer& answer)> timelineOf;
    /// A position with all that is needed to follow it. `win` runs from 0 to 1 once it is won.
    std::function<ScenePtr(const AnyState& state, double win)> sceneOf;
};

} // namespace gridwright::ui
