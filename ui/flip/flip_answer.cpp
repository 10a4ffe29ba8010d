#include "ui/flip/flip_answer.h"

#include "format/writer.h"
#include "ui/flip/pictures.h"

namespace gridwright::ui {

FlipTimeline::FlipTimeline(const flip::Picture& target, std::vector<flip::Move> moves)
    : target_(target), moves_(std::move(moves)) {}

QString FlipTimeline::nameOf(flip::Move move) {
    return tr("the %1×%1 square at row %2, column %3")
        .arg(move.side)
        .arg(move.corner.row + 1)
        .arg(move.corner.column + 1);
}

QString FlipTimeline::caption(int step) const {
    if (moves_.empty())
        return tr("The grid is white already, so no move is needed.");
    if (step == 0)
        return tr("Start from white. The dots show the picture to make.");
    return tr("Move %1 of %2: invert %3").arg(step).arg(steps()).arg(nameOf(moves_[step - 1]));
}

FlipScene FlipTimeline::sceneAt(double position) const {
    const auto made = static_cast<std::size_t>(position);
    FlipScene scene(withMoves(flip::Picture(target_.side()), std::span(moves_).first(made)));
    scene.target = target_;
    if (const double time = position - static_cast<double>(made); time > 0) {
        scene.outlined = moves_[made];
        scene.turn = phase(time, 0.2, 0.9);
    } else if (made > 0) {
        scene.outlined = moves_[made - 1];
    }
    return scene;
}

ScenePtr FlipTimeline::frame(double position) const {
    return std::make_shared<FlipScene>(sceneAt(position));
}

FlipAnswer::FlipAnswer(const flip::Picture& picture, flip::Result result,
                       std::optional<Claim> claim)
    : Answer(format::FlipSheet{picture}), result_(std::move(result)), claim_(claim) {}

Verdict FlipAnswer::verdict() const {
    if (result_.lowerBound == length())
        return {tr("%Ln move(s), proved fewest", nullptr, length()), {}, Verdict::Tone::Good};
    if (!claim_)
        return {
            tr("%Ln move(s); at least %L1 are needed", nullptr, length()).arg(result_.lowerBound),
            tr("This is the best answer found so far.")};
    QString detail = tr("They make the picture. Solve looks for the fewest.");
    if (claim_->shorter)
        detail = tr("They make the picture, but %Ln would do. Solve shows how.", nullptr,
                    *claim_->shorter);
    else if (claim_->lowerBound == length())
        detail = tr(
            "They make the picture. They were saved as the fewest, which only Solve can confirm.");
    return {tr("%Ln move(s), saved earlier", nullptr, length()), detail};
}

TimelinePtr FlipAnswer::timeline(Choice /*choice*/) const {
    return std::make_shared<FlipTimeline>(picture(), result_.moves);
}

std::optional<Choice> FlipAnswer::find(const Answer& earlier, Choice choice) const {
    const bool same = static_cast<const FlipAnswer&>(earlier).result_.moves == result_.moves;
    return same ? std::optional(choice) : std::nullopt;
}

format::Answer FlipAnswer::saved(Choice /*choice*/) const {
    const int claimed = claim_ && !claim_->shorter ? claim_->lowerBound : 0;
    return format::FlipAnswer{result_.moves, std::max(result_.lowerBound, claimed)};
}

AnswerPtr FlipAnswer::rechecked(const Control& control) const {
    if (!claim_)
        return nullptr;
    const flip::Result fresh = flip::solve(picture(), control);
    Claim claim = *claim_;
    if (fresh.moves.size() < result_.moves.size())
        claim.shorter = static_cast<int>(fresh.moves.size());
    return std::make_shared<FlipAnswer>(
        picture(), flip::Result{.moves = result_.moves, .lowerBound = fresh.lowerBound}, claim);
}

void FlipAnswer::write(const format::Sheet& /*sheet*/, Choice /*choice*/,
                       const std::stop_token& /*stop*/, const TextSink& sink) const {
    std::string text;
    format::appendMoves(text, result_.moves);
    sink(text, 1);
}

} // namespace gridwright::ui
