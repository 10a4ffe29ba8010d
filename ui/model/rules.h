#pragma once

#include "ui/model/answer.h"
#include "ui/model/puzzle_id.h"

#include <vector>

namespace gridwright::ui {

struct Example {
    QString title;
    QString file; ///< In resources/examples.
};

/// What the window says about a puzzle.
struct PuzzleInfo {
    QString name;
    QString icon;
    QString summary;
    QString help; ///< Rich text.
    std::vector<Example> examples;
    QChar idLetter;
    int smallestGenerated;
    int usualGenerated;
    int largestGenerated;
};

/// The fewest steps in which a player can finish.
struct Par {
    Outcome outcome = Outcome::Stopped;
    int lowerBound = 0;
    std::optional<int> best{};
};

/// Whether a player's position can still finish in par.
struct Outlook {
    enum class Kind { OnTrack, OffTrack, Unknown };

    Kind kind = Kind::Unknown;
    std::optional<Region> next{};
};

using AnswerSink = std::function<void(AnswerPtr)>;

/// All that the shared parts of the window need to know of one puzzle. It has no state, so
/// workers may call it.
class Rules {
public:
    virtual ~Rules() = default;

    virtual PuzzleInfo info() const = 0;

    /// The part of a sheet on which its answer depends.
    virtual format::Sheet question(const format::Sheet& sheet) const = 0;
    /// Whether the sheets differ only in what is being looked at.
    virtual bool sameWork(const format::Sheet& a, const format::Sheet& b) const { return a == b; }

    /// What is wrong with the puzzle, if that shows without a search.
    virtual std::optional<Verdict> fault(const format::Sheet& /*sheet*/) const { return {}; }
    /// The sheet turned to the part that most needs a look, for a file that does not say.
    virtual format::Sheet firstView(format::Sheet sheet) const { return sheet; }

    virtual AnswerPtr solve(const format::Sheet& question, const Control& control,
                            const AnswerSink& onImproved) const = 0;
    /// A file's answer, and the choice that it was showing.
    virtual std::pair<AnswerPtr, Choice> restore(const format::Sheet& question,
                                                 const format::Answer& saved) const = 0;

    virtual std::vector<Region> played(const format::Sheet& sheet) const = 0;
    virtual format::Sheet withPlayed(format::Sheet sheet,
                                     const std::vector<Region>& steps) const = 0;
    /// As in "the queen at 2:3".
    virtual QString nameOf(Region step) const = 0;
    /// As in "Place a queen at 2:3."
    virtual QString instruction(Region step) const = 0;

    virtual Par par(const format::Sheet& question, const Control& control) const = 0;
    virtual Outlook outlook(const format::Sheet& sheet, const Par& par,
                            const Control& control) const = 0;
    /// How the player is doing. The tone is good exactly when they have won.
    virtual Verdict standing(const format::Sheet& sheet, const std::optional<Par>& par) const = 0;

    /// The same puzzle for the same ID, with its par proved. Nothing, if stopped first.
    virtual std::optional<format::Sheet> generate(const PuzzleId& id,
                                                  const Control& control) const = 0;
};

} // namespace gridwright::ui
