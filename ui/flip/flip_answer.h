#pragma once

#include "ui/flip/flip_scene.h"
#include "ui/model/answer.h"

namespace gridwright::ui {

/// Builds the picture from white, a move at a time.
class FlipTimeline : public Timeline {
    Q_DECLARE_TR_FUNCTIONS(FlipTimeline)

public:
    FlipTimeline(const flip::Picture& target, std::vector<flip::Move> moves);

    /// As in "the 3×3 square at row 2, column 4".
    static QString nameOf(flip::Move move);

    const std::vector<flip::Move>& moves() const { return moves_; }
    FlipScene sceneAt(double position) const;

    int steps() const override { return static_cast<int>(moves_.size()); }
    QString caption(int step) const override;
    ScenePtr frame(double position) const override;

private:
    flip::Picture target_;
    std::vector<flip::Move> moves_;
};

class FlipAnswer : public Answer {
    Q_DECLARE_TR_FUNCTIONS(FlipAnswer)

public:
    /// What a file says of its moves, and what a search has since found.
    struct Claim {
        int lowerBound = 0;
        std::optional<int> shorter{};
    };

    FlipAnswer(const flip::Picture& picture, flip::Result result, std::optional<Claim> claim = {});

    Verdict verdict() const override;
    Choice choices() const override { return 1; }
    TimelinePtr timeline(Choice choice) const override;
    std::optional<Choice> find(const Answer& earlier, Choice choice) const override;
    format::Answer saved(Choice choice) const override;
    AnswerPtr rechecked(const Control& control) const override;
    void write(const format::Sheet& sheet, Choice choice, const std::stop_token& stop,
               const TextSink& sink) const override;

private:
    const flip::Picture& picture() const { return std::get<format::FlipSheet>(question()).picture; }
    int length() const { return static_cast<int>(result_.moves.size()); }

    flip::Result result_;
    std::optional<Claim> claim_;
};

} // namespace gridwright::ui
