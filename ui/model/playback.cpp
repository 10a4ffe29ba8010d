#include "ui/model/playback.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace gridwright::ui {

namespace {

constexpr double playedStepMilliseconds = 1200;
constexpr double lastLookMilliseconds = 1500;
constexpr double longestAnswerMilliseconds = 30'000 - lastLookMilliseconds;

double byHand(int /*step*/) {
    return 650;
}

/// Each step is faster than the first by so much more than the one before. The first ones stay
/// slow: they show what is going on, and Flip's are its largest squares, which would flash.
double quickeningOf(int steps) {
    const auto total = [steps](double quickening) {
        double sum = 0;
        for (int step = 0; step < steps; ++step)
            sum += playedStepMilliseconds / (1 + quickening * step);
        return sum;
    };
    double quickening = 0;
    while (total(quickening) > longestAnswerMilliseconds)
        quickening = 1.03 * quickening + 0.001;
    return quickening;
}

} // namespace

Playback::Playback() {
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        const double position = animated_ ? value.toDouble() : std::ceil(value.toDouble());
        if (glide_.state() == QAbstractAnimation::Running && position != position_)
            moveTo(position);
    });
    connect(&glide_, &QVariantAnimation::finished, this, [this] {
        if (playing_)
            lastLook_.start(isAnswer_ ? qRound(lastLookMilliseconds / speed_) : 0);
    });
    lastLook_.setSingleShot(true);
    lastLook_.callOnTimeout(this, [this] {
        seek(isAnswer_ ? restingStep_ : steps_);
        emit playedToEnd();
    });
}

int Playback::step() const {
    return static_cast<int>(std::ceil(position_));
}

void Playback::reset(const Timeline* timeline, bool isAnswer) {
    pace_ = timeline ? timeline->pace() : 1;
    steps_ = timeline ? timeline->steps() : 0;
    restingStep_ = timeline ? timeline->restingStep() : 0;
    isAnswer_ = isAnswer;
    seek(restingStep_);
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    if (playing_ && !lastLook_.isActive())
        play();
}

void Playback::setAnimated(bool animated) {
    animated_ = animated;
    seek(std::round(position_));
}

void Playback::play() {
    if (steps_ == 0)
        return;
    seek(position_ >= steps_ ? 0 : position_);
    playing_ = true;
    const double quickening = isAnswer_ ? quickeningOf(steps_) : 0;
    glideTo(steps_, [&](int step) {
        return pace_ * playedStepMilliseconds / (1 + quickening * (step - 1));
    });
    emit changed();
}

void Playback::pause() {
    seek(position_);
    glideTo(step(), byHand);
}

void Playback::seek(double position) {
    playing_ = false;
    glide_.stop();
    lastLook_.stop();
    moveTo(animated_ ? position : std::round(position));
}

void Playback::playStep(int step) {
    seek(step - 1);
    glideTo(step, byHand);
}

// A key pressed during a step counts from where that step ends, so no press is lost.
double Playback::heading() const {
    const bool stepping = !playing_ && glide_.state() == QAbstractAnimation::Running;
    return stepping ? glide_.endValue().toDouble() : position_;
}

void Playback::forward() {
    seek(heading());
    stepTo(static_cast<int>(std::floor(position_)) + 1);
}

void Playback::back() {
    seek(heading());
    stepTo(step() - 1);
}

void Playback::jumpTo(int step) {
    seek(step);
    emit stepped(step);
}

void Playback::stepTo(int step) {
    glideTo(step, byHand);
    emit stepped(std::clamp(step, 0, steps_));
}

void Playback::glideTo(int step, const std::function<double(int)>& millisecondsOf) {
    const double target = std::clamp(step, 0, steps_);
    if ((!animated_ && !playing_) || target == position_)
        return moveTo(target);
    QVariantAnimation::KeyValues course{{0, position_}};
    double time = 0;
    for (double from = position_; from != target;) {
        const double to = target > from ? std::floor(from) + 1 : std::ceil(from) - 1;
        time += std::abs(to - from) * millisecondsOf(qCeil(std::max(from, to)));
        course.emplace_back(time, to);
        from = to;
    }
    for (auto& [share, position] : course)
        share /= time;
    glide_.setKeyValues(course);
    glide_.setDuration(std::max(1, qRound(time / speed_)));
    glide_.start();
}

void Playback::moveTo(double position) {
    position_ = std::clamp<double>(position, 0, steps_);
    emit changed();
}

} // namespace gridwright::ui
