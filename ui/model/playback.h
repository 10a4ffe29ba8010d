#pragma once

#include "ui/model/timeline.h"

#include <QTimer>
#include <QVariantAnimation>

namespace gridwright::ui {

/// A position, in steps, that moves with time. No timer runs while it is still.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    int steps() const { return steps_; }
    double position() const { return position_; }
    /// The step that is playing or has just played; 0 at the start.
    int step() const;
    bool isPlaying() const { return playing_; }
    /// Playing, or paused on the way.
    bool isUnderWay() const { return playing_ || (position_ > 0 && position_ < steps_); }
    bool isAnimated() const { return animated_; }

    /// Goes to the timeline's resting step. Null leaves nothing to play. An answer is watched and
    /// not read, so a long one quickens, and it comes back to rest once it has played.
    void reset(const Timeline* timeline, bool isAnswer);
    void setSpeed(double speed);
    void setAnimated(bool animated);

    /// Starts again if it is at the end.
    void play();
    /// Lets the step that is under way finish, so that the board and its caption agree.
    void pause();
    void toggle() { playing_ ? pause() : play(); }

    // Each of these pauses.
    void seek(double position);
    void playStep(int step);
    void forward();
    void back();
    void settle() { seek(step()); }
    void first() { jumpTo(0); }
    void last() { jumpTo(steps_); }

signals:
    void changed();
    void playedToEnd();
    /// The user has moved to this step by hand. The position may still be gliding there.
    void stepped(int step);

private:
    void jumpTo(int step);
    void stepTo(int step);
    void glideTo(int step, const std::function<double(int step)>& millisecondsOf);
    void moveTo(double position);
    double heading() const;

    int steps_ = 0;
    int restingStep_ = 0;
    bool isAnswer_ = false;
    double position_ = 0;
    double speed_ = 1;
    double pace_ = 1;
    bool playing_ = false;
    bool animated_ = true;
    QVariantAnimation glide_{this};
    QTimer lastLook_; ///< At the last step, before anything else comes.
};

} // namespace gridwright::ui
