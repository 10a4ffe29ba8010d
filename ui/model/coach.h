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
    /// How much of a hint has been given away. One more press makes its step.
    enum class Stage { Where, Why };

    explicit Coach(Document& document);

    /// Par is sought only while someone is playing.
    void setActive(bool active);
    /// The clock runs only while the board can be seen.
    void setInSight(bool inSight);

    const std::optional<Par>& par() const { return par_; }
    Phase phase() const { return phase_; }
    Verdict verdict() const;

    /// A change that the player makes, which may win the game.
    void play(const QString& verb, const AnyState& state);
    void restart();

    bool canHint() const;
    void pressHint();
    void dropHint();
    bool isThinking() const { return hintJob_.isRunning(); }
    const std::optional<Hint>& hint() const { return hint_; }
    Stage stage() const { return stage_; }
    /// What the hint says at this stage, or why there is none.
    QString hintText() const;

signals:
    void changed();
    /// By the player's own step, and not by a file or by redo. Comes before changed().
    void won();
    void clockTicked();

private:
    void seekPar();
    void seekHint();
    void review();

    Document& document_;
    bool active_ = false;
    bool inSight_ = false;
    bool isPlayersTurn_ = false; ///< Within play().
    bool playerMovedLast_ = false;
    std::optional<Par> par_;
    Phase phase_ = Phase::Playing;
    std::optional<Hint> hint_;
    Stage stage_ = Stage::Where;
    QString failure_;
    QTimer clock_;
    Job parJob_;
    Job hintJob_;
};

} // namespace gridwright::ui
