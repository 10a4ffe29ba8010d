#pragma once

#include "ui/board/scene.h"

namespace gridwright::ui {

/// An answer, a chain of reasons, a proof or a list of faults, as steps. A frame depends on the
/// position alone, so stepping back and scrubbing need no code of their own. Step k plays while
/// the position runs from k - 1 to k. It never changes, so any thread may read it.
class Timeline {
public:
    virtual ~Timeline() = default;

    virtual int steps() const = 0;
    /// For step 0, the start, up to steps().
    virtual QString caption(int step) const = 0;
    /// With whatever the window shows beside the board, for an export.
    virtual QString printedCaption(int step) const { return caption(step); }
    /// A few words that say where the step belongs, if the steps have an outline.
    virtual QString heading(int /*step*/) const { return {}; }
    QString fullCaption(int step) const {
        return (heading(step) + u'\n' + printedCaption(step)).trimmed();
    }
    /// If its captions are the argument itself, the longest one, for which room is kept.
    virtual QString longestArgument() const { return {}; }
    /// Which of a file's puzzles the step is about, if that need not be the open one.
    virtual std::optional<qint64> panelAt(int /*step*/) const { return {}; }
    virtual ScenePtr frame(double position) const = 0;
    /// Where playback waits when it has not been asked to play.
    virtual int restingStep() const { return steps(); }
    /// What a file adds to its positions, where an answer has more than one timeline.
    virtual int savedStart() const { return 0; }
    /// How many times longer than usual a step plays, for captions that take time to read.
    virtual double pace() const { return 1; }
};

using TimelinePtr = std::shared_ptr<const Timeline>;

} // namespace gridwright::ui
