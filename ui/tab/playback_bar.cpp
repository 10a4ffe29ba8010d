#include "ui/tab/playback_bar.h"

#include "ui/look/theme.h"
#include "ui/widgets/controls.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>

#include <cmath>

namespace gridwright::ui {

namespace {
constexpr int ticksPerStep = 100;
}

PlaybackBar::PlaybackBar(Playback& playback) : playback_(playback), row_(rowIn(this)) {
    row_->setSpacing(2);
    const auto add = [&](const ButtonSpec& spec, void (Playback::*act)()) {
        QToolButton* button = addIconButton(*row_, spec);
        connect(button, &QToolButton::clicked, &playback, act);
        return button;
    };
    add({tr("First step"), "first", tr("First step (Home)")}, &Playback::first);
    add({tr("Step back"), "back", tr("Step back (Left)")}, &Playback::back);
    play_ = add({tr("Play steps"), "play", tr("Play or pause (Space)")}, &Playback::toggle);
    add({tr("Step forward"), "forward", tr("Step forward (Right)")}, &Playback::forward);
    add({tr("Last step"), "last", tr("Last step (End)")}, &Playback::last);
    addScrubber();
    addSpeed();
    connect(&playback, &Playback::changed, this, &PlaybackBar::showPosition);
    showPosition();
}

void PlaybackBar::addScrubber() {
    scrubber_ = new QSlider(Qt::Horizontal);
    scrubber_->setAccessibleName(tr("Position in the answer"));
    scrubber_->setFocusPolicy(Qt::TabFocus);
    scrubber_->setSingleStep(ticksPerStep);
    scrubber_->setPageStep(ticksPerStep);
    row_->addSpacing(8);
    row_->addWidget(scrubber_, 1);
    row_->addSpacing(8);
    connect(scrubber_, &QSlider::valueChanged, this,
            [this](int ticks) { playback_.seek(static_cast<double>(ticks) / ticksPerStep); });
    connect(scrubber_, &QSlider::sliderPressed, this,
            [this] { playback_.seek(playback_.position()); });
    connect(scrubber_, &QSlider::sliderReleased, this,
            [this] { playback_.seek(std::round(playback_.position())); });
}

void PlaybackBar::addSpeed() {
    auto* speed = new QComboBox;
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    speed->setFocusPolicy(Qt::TabFocus);
    // Any faster, and a large square that turns over would flash.
    for (const double factor : {0.5, 1.0, 2.0, 4.0})
        speed->addItem(tr("%L1×").arg(factor), factor);
    speed->setCurrentIndex(speed->findData(1.0));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { playback_.setSpeed(speed->currentData().toDouble()); });
    row_->addWidget(speed);
}

void PlaybackBar::showPosition() {
    setEnabled(playback_.steps() > 0);
    const QString text = playback_.isPlaying() ? tr("Pause") : tr("Play steps");
    if (play_->text() != text) {
        play_->setText(text);
        play_->setIcon(icon(playback_.isPlaying() ? "pause" : "play"));
    }
    const QSignalBlocker quiet(scrubber_);
    scrubber_->setMaximum(playback_.steps() * ticksPerStep);
    // Each new value is sent to a screen reader, which drops announcements in such a flood.
    const bool byWholeSteps = QAccessible::isActive() && !scrubber_->isSliderDown();
    scrubber_->setValue(
        qRound((byWholeSteps ? playback_.step() : playback_.position()) * ticksPerStep));
}

} // namespace gridwright::ui
