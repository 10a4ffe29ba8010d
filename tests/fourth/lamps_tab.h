#pragma once

#include "ui/board/board_painting.h"
#include "ui/tab/tab_of.h"

#include <QPainter>

#include <cmath>

namespace gridwright::ui {

class LampsScene : public Scene {
public:
    static LampsScene of(const LampsGame::State& state, double /*win*/) {
        return LampsScene(state);
    }
    explicit LampsScene(LampsGame::State state) : state_(std::move(state)) {}

    BoardSize size() const override { return {1, state_.street.length}; }
    QString describe(Square square) const override {
        return contains(state_.played, square) ? "lamp" : "empty";
    }
    void paint(const Canvas& canvas) const override {
        for (const Square lamp : state_.played)
            canvas.painter.fillRect(canvas.geometry.rect(lamp), canvas.colors.gold);
        paintGridLines(canvas, canvas.colors.frame);
        paintFrame(canvas);
    }

private:
    LampsGame::State state_;
};

class LampsTimeline : public Timeline {
public:
    LampsTimeline(LampsGame::Puzzle street, const Answer& answer) : lit_{street, stepsAs(answer)} {}

    int steps() const override { return static_cast<int>(lit_.played.size()); }
    QString caption(int step) const override { return QString("Lamp %1").arg(step); }
    ScenePtr frame(double position) const override {
        LampsGame::State state = lit_;
        state.played.resize(static_cast<std::size_t>(std::ceil(position)));
        return std::make_shared<LampsScene>(state);
    }

private:
    LampsGame::State lit_;
};

class LampsTab : public TabOf<LampsGame, LampsTimeline> {
public:
    explicit LampsTab(Shelf& shelf) : TabOf(shelf, info(), LampsScene::of) { start(); }

    AnyState blank() const override { return State{state().street}; }

protected:
    ScenePtr editScene() const override {
        return timeline() ? timeline()->frame(bench().playback().position())
                          : aidedScene({state().street}, 0);
    }
    void edit(const Gesture& gesture) override {
        bench().document().edit("Shorten", State{{gesture.to().column + 1}});
    }
    ScenePtr aidedScene(const State& position, double /*win*/) const override {
        return std::make_shared<LampsScene>(position);
    }
    QString refusal(const Gesture& /*gesture*/) const override { return "It is crossed out."; }
    QString instructions() const override { return "Click a square."; }
    void showState() override {}

private:
    static Printed printed(const State& state) {
        return {std::make_shared<LampsScene>(state), "Light the street."};
    }
    static PuzzleInfo info() {
        return {.icon = "hint",
                .rule = "A lamp lights its own square and the two beside it.",
                .rulePictures = {printed({{3}, {{0, 1}}}).scene},
                .help = "Light the street with the fewest lamps.",
                .examples = {{"A street", "lamps.txt"}},
                .printedTask = [](const AnyState& given,
                                  const Par& /*par*/) { return printed(std::get<State>(given)); },
                .printedKey = forAny(printed)};
    }
};

} // namespace gridwright::ui
