#pragma once

#include "ui/tab/puzzle_tab.h"

namespace gridwright::ui {

/// The base of a puzzle's tab, which gives it its game's own types. The tab supplies a PuzzleInfo,
/// and the pure virtual functions here and in PuzzleTab. `AnswerTimeline` is made from a puzzle and
/// an answer.
template <typename Game, typename AnswerTimeline>
class TabOf : public PuzzleTab {
public:
    using State = typename Game::State;

    const State& state() const { return own(bench().document().state()); }
    /// Null unless the playback bar holds the answer.
    std::shared_ptr<const AnswerTimeline> timeline() const {
        return std::dynamic_pointer_cast<const AnswerTimeline>(bench().timeline());
    }

protected:
    template <typename OwnScene>
    TabOf(Shelf& shelf, PuzzleInfo info, OwnScene (*sceneOf)(const State& state, double win))
        : PuzzleTab(shelf, std::move(info),
                    {timelineMaker(), [sceneOf](const AnyState& position, double win) {
                         return std::make_shared<OwnScene>(sceneOf(own(position), win));
                     }}) {}

    template <typename... Options>
    void drawAnswersWith(Options... options) {
        bench().drawAnswersWith(timelineMaker(options...));
    }

    void adjust(const QString& verb, const std::function<State(const State&)>& change) {
        bench().document().adjust(verb,
                                  [&](const AnyState& before) { return change(own(before)); });
    }

    /// The position with the aids that the player has chosen.
    virtual ScenePtr aidedScene(const State& position, double win) const = 0;

private:
    template <typename... Options>
    static decltype(Drawing::timelineOf) timelineMaker(Options... options) {
        return [=](const AnyPuzzle& puzzle, const Answer& answer) -> TimelinePtr {
            return std::make_shared<AnswerTimeline>(std::get<typename Game::Puzzle>(puzzle), answer,
                                                    options...);
        };
    }

    static const State& own(const AnyState& position) { return std::get<State>(position); }

    ScenePtr playScene(const AnyState& position, double win) const final {
        return aidedScene(own(position), win);
    }
};

} // namespace gridwright::ui
