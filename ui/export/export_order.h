#pragma once

#include "ui/export/typesetter.h"
#include "ui/model/job.h"
#include "ui/model/puzzle_info.h"
#include "ui/model/timeline.h"

#include <QCoreApplication>
#include <QPageSize>

namespace gridwright::ui {

class PuzzleTab;

enum class ExportProduct { Figure, Steps, Worksheet, Animation, Table };
enum class ExportFormat { Png, Svg, Pdf, Tikz, Gif };

struct WorksheetOrder {
    /// The puzzles are those from this seed on that resist guessing. Without it, the sheet holds
    /// the challenges, or else the open puzzle.
    std::optional<PuzzleId> first{};
    int count = 1;
    bool withKey = true;
    bool isExercises =
        false; ///< The game's other kind of question, by the size, level and seed of `first`.
    std::optional<QString> challenges{};

    static constexpr int mostPuzzles = 60;
    /// As in F6M-R2718-6, which gives the same sheet anywhere. Empty without `first`.
    QString code() const;
    static std::optional<WorksheetOrder> ofCode(const QString& code);

    bool operator==(const WorksheetOrder&) const = default;
};

/// What the user asks for.
struct ExportOrder {
    ExportProduct product = ExportProduct::Figure;
    ExportFormat format = ExportFormat::Png;
    FigureStyle style{};
    QPageSize::PageSizeId paper = QPageSize::A4;
    WorksheetOrder worksheet{};
    int pixels = 600; ///< The width of an animation.
    QString title{};  ///< Empty for the usual one.

    bool operator==(const ExportOrder&) const = default;
};

/// A tab as it was at one moment, for a worker to read.
struct ExportSubject {
    /// Brings playback to rest, so that the board and its caption agree.
    static ExportSubject of(PuzzleTab& tab);

    PuzzleInfo info;
    AnyState given; ///< With nothing played.
    Figure shown;   ///< Its heading names the puzzle. It has no scene if there is no figure.
    TimelinePtr timeline;
    QString timelineTitle;
    ResultPtr known;            ///< Null if the puzzle has not been searched.
    QList<QStringList> table{}; ///< What is shown instead of a figure, if anything.
};

/// The usual one first.
std::vector<ExportFormat> formatsFor(ExportProduct product);
QPageSize::PageSizeId paperFor(const QLocale& locale);

/// Throws Refusal. If it is stopped, what it returns is not to be used.
Booklet compose(ExportSubject subject, const ExportOrder& order, const ExportControl& control);

// Booklets whose page is one board, and no larger than it.

Booklet croppedFigure(const Figure& figure, FigureStyle style);

/// The playback from start to end, with a rest at each step for its caption to be read.
Booklet animationOf(const TimelinePtr& timeline, const QString& title, FigureStyle style,
                    const ExportControl& control);

/// Makes and solves the puzzles, and sets them out with their rule. The key starts a new page.
Booklet worksheetOf(const ExportSubject& subject, const ExportOrder& order,
                    const ExportControl& control);

} // namespace gridwright::ui
