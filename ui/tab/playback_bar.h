#pragma once

#include "ui/model/playback.h"

#include <QWidget>

class QBoxLayout;
class QSlider;
class QToolButton;

namespace gridwright::ui {

/// First, back, play, forward, last, a scrubber and a speed.
class PlaybackBar : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackBar(Playback& playback);

private:
    void addScrubber();
    void addSpeed();
    void showPosition();

    Playback& playback_;
    QBoxLayout* row_;
    QToolButton* play_ = nullptr;
    QSlider* scrubber_ = nullptr;
};

} // namespace gridwright::ui
