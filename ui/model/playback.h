#pragma once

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
    bool isAnimated() const { return animated_; }

    /// Each step plays for `pace` times the usual time.
    void reset(int steps, double position, double pace = 1);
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
    void glideTo(int step, double millisecondsPerStep);
    void moveTo(double position);
    void finishPlaying();
    double heading() const;

    int steps_ = 0;
    double position_ = 0;
    double speed_ = 1;
    double pace_ = 1;
    bool playing_ = false;
    bool animated_ = true;
    QVariantAnimation glide_;
    QTimer beat_; ///< Plays whole steps when there is no animation.
};

} // namespace gridwright::ui
