#pragma once

#include "format/puzzle_file.h"
#include "ui/board/scene.h"

#include <gridwright/search.h>

#include <functional>
#include <memory>
#include <string_view>
#include <utility>

namespace gridwright::ui {

/// What is known, in words.
struct Verdict {
    enum class Tone { Plain, Good, Bad };

    QString headline{};
    QString detail{};
    Tone tone = Tone::Plain;
    bool unplayable = false; ///< The puzzle leaves a player nothing to do.
};

/// An answer as steps. A frame depends on the position alone, so stepping back and scrubbing need
/// no code of their own. Step k plays while the position runs from k - 1 to k.
class Timeline {
public:
    virtual ~Timeline() = default;

    virtual int steps() const = 0;
    /// For step 0, the start, up to steps().
    virtual QString caption(int step) const = 0;
    /// With whatever the window shows beside the board, for an export.
    virtual QString printedCaption(int step) const { return caption(step); }
    virtual ScenePtr frame(double position) const = 0;
    /// Where playback waits when it has not been asked to play.
    virtual int restingStep() const { return steps(); }
};

using TimelinePtr = std::shared_ptr<const Timeline>;

/// Which of an answer's placements or completions is meant, from 0.
using Choice = std::uint64_t;

/// Takes the next piece of a text, and the share of the whole that is then written.
using TextSink = std::function<void(std::string_view text, double done)>;

class Answer;
using AnswerPtr = std::shared_ptr<const Answer>;

/// A result together with the puzzle that it is for. It never changes, so any thread may read it.
class Answer {
public:
    explicit Answer(format::Sheet question) : question_(std::move(question)) {}
    virtual ~Answer() = default;

    const format::Sheet& question() const { return question_; }
    virtual Verdict verdict() const = 0;

    /// 0 if there is nothing to play.
    virtual Choice choices() const = 0;
    virtual TimelinePtr timeline(Choice choice) const = 0;
    /// Where this answer has what an earlier one, to the same question, had at `choice`.
    virtual std::optional<Choice> find(const Answer& earlier, Choice choice) const = 0;

    virtual format::Answer saved(Choice choice) const = 0;
    /// An answer from a file, with what a new search proves about it. Null for any other.
    virtual AnswerPtr rechecked(const Control& control) const = 0;

    /// The contest's output for the sheet. Throws format::FileError if it has none.
    virtual void write(const format::Sheet& sheet, Choice choice, const std::stop_token& stop,
                       const TextSink& sink) const = 0;
    virtual bool fitsClipboard() const { return true; }

private:
    format::Sheet question_;
};

} // namespace gridwright::ui
