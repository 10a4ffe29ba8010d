#include "ui/model/playback.h"

#include <algorithm>
#include <cmath>

namespace gridwright::ui {

namespace {
constexpr double playedStepMilliseconds = 1200;
constexpr double manualStepMilliseconds = 650;
} // namespace

Playback::Playback() {
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        if (glide_.state() == QAbstractAnimation::Running)
            moveTo(value.toDouble());
    });
    connect(&glide_, &QVariantAnimation::finished, this, &Playback::finishPlaying);
    connect(&beat_, &QTimer::timeout, this, [this] {
        if (position_ < steps_)
            moveTo(std::floor(position_) + 1);
        else
            finishPlaying();
    });
}

int Playback::step() const {
    return static_cast<int>(std::ceil(position_));
}

void Playback::reset(int steps, double position, double pace) {
    pace_ = pace;
    steps_ = steps;
    seek(position);
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    if (playing_)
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
    if (animated_)
        glideTo(steps_, pace_ * playedStepMilliseconds);
    else
        beat_.start(qRound(pace_ * playedStepMilliseconds / speed_));
    emit changed();
}

void Playback::pause() {
    seek(position_);
    glideTo(step(), manualStepMilliseconds);
}

void Playback::finishPlaying() {
    if (playing_) {
        seek(steps_);
        emit playedToEnd();
    }
}

void Playback::seek(double position) {
    playing_ = false;
    glide_.stop();
    beat_.stop();
    moveTo(animated_ ? position : std::round(position));
}

void Playback::playStep(int step) {
    seek(step - 1);
    glideTo(step, manualStepMilliseconds);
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
    glideTo(step, manualStepMilliseconds);
    emit stepped(std::clamp(step, 0, steps_));
}

void Playback::glideTo(int step, double millisecondsPerStep) {
    const double target = std::clamp(step, 0, steps_);
    if (!animated_ || target == position_)
        return moveTo(target);
    glide_.setStartValue(position_);
    glide_.setEndValue(target);
    glide_.setDuration(
        std::max(1, qRound(std::abs(target - position_) * millisecondsPerStep / speed_)));
    glide_.start();
}

void Playback::moveTo(double position) {
    position_ = std::clamp<double>(position, 0, steps_);
    emit changed();
}

} // namespace gridwright::ui
