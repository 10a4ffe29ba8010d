#pragma once

#include "games/hint.h"
#include "games/wording.h"
#include "ui/model/document.h"
#include "ui/model/job.h"

#include <QTimer>

namespace gridwright::ui {

/// Follows a player: finds par, keeps the time, and works out hints on a worker.
class Coach : public QObject {
    Q_OBJECT

public:
    explicit Coach(Document& document);

    /// Par is sought only while someone is playing.
    void setActive(bool active);
    /// The clock runs only while the board can be seen.
    void setInSight(bool inSight);
    /// Lasts until the player goes on, or the game changes.
    void setPaused(bool paused);
    bool isPaused() const { return paused_; }
    bool isClockRunning() const { return clock_.isActive(); }

    const std::optional<Par>& par() const { return par_; }
    Phase phase() const { return phase_; }
    Verdict verdict() const;

    /// A change that the player makes, which may win the game.
    void play(const QString& verb, const AnyState& state);
    void restart();
    /// Rings the square, or rubs its ring out.
    void toggleRing(Square square);

    /// From here on, steps and marks are only supposed.
    void suppose();
    bool isSupposing() const { return document_.jottings().certain.has_value(); }
    void keepSupposed();
    void takeBackSupposed();
    /// What is only supposed in the state, which is the document's or is about to be.
    Annotation supposedIn(const AnyState& state) const;

    bool canHint() const;
    /// Seeks a hint, shows its next slide, or after the last one makes its step.
    void pressHint();
    void turnHintBack();
    void dropHint();
    bool isThinking() const { return hintJob_.isRunning(); }
    const std::optional<Hint>& hint() const { return hint_; }
    /// The hint's slide, or words on why there is none.
    Slide slide() const;
    /// From 0, which says where to look.
    int slideNumber() const { return slideNumber_; }
    int slideCount() const { return static_cast<int>(explanation().size()); }

signals:
    void changed();
    /// By the player's own step, and not by a file or by redo. Comes before changed().
    void won();
    void clockTicked();

private:
    void change(const QString& verb, const AnyState& state, const Jottings& jottings);
    Explanation explanation() const;
    void seekPar();
    void seekHint();
    void review();

    Document& document_;
    bool active_ = false;
    bool inSight_ = false;
    bool paused_ = false;
    bool isPlayersTurn_ = false; ///< Within change().
    bool playerMovedLast_ = false;
    std::optional<Par> par_;
    Phase phase_ = Phase::Playing;
    std::optional<Hint> hint_;
    int slideNumber_ = 0;
    QString failure_;
    QTimer clock_;
    Job parJob_;
    Job hintJob_;
};

} // namespace gridwright::ui
