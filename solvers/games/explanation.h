#pragma once

#include "games/deduction.h"
#include "games/play.h"
#include "games/wording.h"

/// A reason as a person is told it: a sentence and a picture at a time.
namespace gridwright::games {

/// A letter on the board, by which a sentence points at something.
struct Tag {
    QString letter;
    Region place;      ///< With a side of 0, a grid point.
    QString meaning{}; ///< A sentence on where it is, for those who cannot see the board.

    bool operator==(const Tag&) const = default;
};

/// What a hint, a deduction or a check points out. What a reason rests on is amber, what follows
/// from it is blue and dashed, and a fault is red and wears a badge.
struct Annotation {
    Grounds grounds{};
    std::optional<Region> step{};   ///< The step that follows.
    std::vector<Square> ruledOut{}; ///< The squares to cross out.
    std::vector<Region> faults{};
    std::vector<Region> supposedMarks{}; ///< Pencil marks that hold only if the supposed steps do.
    std::vector<Tag> tags{};
    double reveal = 1; ///< From 0 to 1, draws in the grounds and then what follows.

    bool operator==(const Annotation&) const = default;
};

/// All that a deduction rests on and concludes.
inline Annotation annotationOf(const Deduction& deduction) {
    return {deduction.why, deduction.step, deduction.ruledOut};
}

/// One sentence, to which a few words on what follows may be added, and its picture.
struct Slide {
    QString text;
    Annotation picture{};
    std::optional<Work> work{}; ///< What is on the board, if that is not the player's own.
};

/// The first slide says where to look. The others give the reason, and end with what follows.
using Explanation = std::vector<Slide>;

/// Names things in an explanation: by letters, which fit a sentence in any language, where the
/// board is in sight. The command line has no board and speaks English, so it gives rows and
/// columns.
class Namer {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::Namer)

public:
    enum class Style { Letters, Coordinates };

    Namer(Notation notation, Style style) : notation_(notation), style_(style) {}

    const Notation& notation() const { return notation_; }
    bool usesLetters() const { return style_ == Style::Letters; }

    /// A place keeps its letter from one slide to the next. `meaning` has a placeholder for it.
    QString name(Region place, const QString& coordinates, const QString& meaning);
    QString square(Square which);
    NameList squares(const std::vector<Square>& all);

    /// Tags the picture with all that has been named since the last slide.
    Slide slide(const QString& text, Annotation picture, std::optional<Work> work = {});

private:
    Notation notation_;
    Style style_;
    std::vector<Region> lettered_;
    std::vector<Tag> named_;
};

} // namespace gridwright::games
