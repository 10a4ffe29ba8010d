#pragma once

#include "ui/model/document.h"
#include "ui/model/job.h"

namespace gridwright::ui {

struct Hint {
    QString text;
    std::optional<Region> step{};
    bool takeBack = false;
};

/// Follows a player: finds par, takes their steps, and works out hints on a worker.
class Coach : public QObject {
    Q_OBJECT

public:
    explicit Coach(Document& document);

    /// Par is sought only while someone is playing.
    void setActive(bool active);
    Verdict standing() const;

    /// Makes the step, or takes it back if it is already made.
    void toggle(Region step);
    /// The piece at `from`, if it is the player's, goes to `to`.
    void move(Square from, Square to);
    void restart();

    void requestHint();
    void dropHint();
    void followHint();
    bool isThinking() const { return hintJob_.isRunning(); }
    const std::optional<Hint>& hint() const { return hint_; }

signals:
    void changed();

private:
    std::vector<Region> played() const { return document_.rules().played(document_.sheet()); }
    void setPlayed(const QString& verb, const std::vector<Region>& steps);
    void seekPar();

    Document& document_;
    bool active_ = false;
    std::optional<Par> par_;
    std::optional<Hint> hint_;
    Job parJob_;
    Job hintJob_;
};

} // namespace gridwright::ui
