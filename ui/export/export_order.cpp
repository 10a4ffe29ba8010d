#include "ui/export/export_order.h"

#include "games/any_game.h"
#include "ui/export/page_flow.h"
#include "ui/look/keys.h"
#include "ui/tab/puzzle_tab.h"

#include <cmath>

namespace gridwright::ui {

class StepSheet {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::StepSheet)

public:
    static Booklet of(const ExportSubject& subject, const ExportOrder& order,
                      const ExportControl& control) {
        // A picture is held in memory whole, where a PDF is written a page at a time.
        constexpr int mostBoardsInAPicture = 150;
        constexpr int mostCellsInAPicture = 100'000;
        const TimelinePtr timeline = subject.timeline;
        const int count = timeline->steps() + 1;
        const auto [rows, columns] = timeline->frame(0)->size();
        const bool isPaged = order.format == ExportFormat::Pdf;
        if (!isPaged &&
            (count > mostBoardsInAPicture || count * rows * columns > mostCellsInAPicture))
            throw Refusal(tr("%Ln board(s) of this size are too many for one picture. Choose "
                             "PDF, which has pages, or an animation.",
                             nullptr, count));
        FigureSection steps{.count = count, .figure = [timeline](int step) {
                                return Figure{timeline->frame(step), timeline->printedCaption(step),
                                              timeline->heading(step)};
                            }};
        if (order.style.captions) {
            steps.title = subject.shown.heading;
            steps.before = subject.timelineTitle;
        }
        constexpr double usualPageWidth = 700;
        constexpr double labelsWidth = 45;
        const double leastCell = leastCellFor(*timeline->frame(0));
        if (isPaged)
            steps.columns = std::clamp(qFloor(usualPageWidth / (labelsWidth + columns * leastCell)),
                                       1, columns <= 16 ? 3 : 2);
        else
            steps.columns = count <= 4 ? count : static_cast<int>(std::ceil(std::sqrt(count)));
        return flowed({steps}, order.style, isPaged ? std::optional(order.paper) : std::nullopt,
                      control);
    }
};

ExportSubject ExportSubject::of(PuzzleTab& tab) {
    Workbench& bench = tab.bench();
    bench.playback().settle();
    const Document& document = bench.document();
    QStringList names{drawable(document.title()), drawable(document.puzzleId())};
    names.removeAll(QString());
    names.removeDuplicates();
    ExportSubject subject{bench.info(),
                          any::stateOf(document.puzzle()),
                          Figure{tab.board().scene(), {}, names.join(QStringLiteral(" · "))},
                          tab.shownTimeline(),
                          bench.timelineTitle(),
                          bench.solver().result()};
    if (const SidePage* page = tab.side().page(); page && page->stage()) {
        const auto [scene, words, heading, table] = page->stageFigure();
        subject.table = table;
        subject.shown = {scene, words, heading};
        subject.timeline = nullptr;
    } else if (subject.timeline) {
        subject.shown.caption = subject.timeline->fullCaption(bench.playback().step());
    } else if (bench.isPlayMode()) {
        subject.shown.caption =
            bench.coach().hint() ? bench.coach().slide().text : subject.info.ruleOf(subject.given);
        subject.shown.target = subject.info.printedTask(subject.given, {}).target;
    }
    return subject;
}

std::vector<ExportFormat> formatsFor(ExportProduct product) {
    using enum ExportFormat;
    const auto available = [](std::vector<ExportFormat> formats) {
#ifndef QT_SVG_LIB
        std::erase(formats, Svg);
#endif
        return formats;
    };
    switch (product) {
    case ExportProduct::Figure:
        return available({Png, Svg, Pdf, Tikz});
    case ExportProduct::Steps:
        return available({Pdf, Png, Svg});
    case ExportProduct::Worksheet:
    case ExportProduct::Table:
        return {Pdf};
    case ExportProduct::Animation:
        break;
    }
    return {Gif};
}

QPageSize::PageSizeId paperFor(const QLocale& locale) {
    constexpr std::array letterLands{
        QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,    QLocale::Belize,
        QLocale::Chile,        QLocale::Colombia,  QLocale::CostaRica, QLocale::ElSalvador,
        QLocale::Guatemala,    QLocale::Nicaragua, QLocale::Panama,    QLocale::Philippines,
        QLocale::PuertoRico,   QLocale::Venezuela};
    const bool usesLetter = std::ranges::count(letterLands, locale.territory()) > 0;
    return usesLetter ? QPageSize::Letter : QPageSize::A4;
}

Booklet compose(ExportSubject subject, const ExportOrder& order, const ExportControl& control) {
    if (order.product == ExportProduct::Worksheet)
        return worksheetOf(subject, order, control);
    if (!subject.shown.scene && subject.table.empty())
        throw Refusal(StepSheet::tr("The table is empty."));
    if (!order.title.isEmpty())
        subject.shown.heading = drawable(order.title);
    Booklet booklet;
    if (order.product == ExportProduct::Table)
        booklet = flowed({{.title = subject.shown.heading,
                           .before = subject.shown.caption,
                           .table = subject.table}},
                         order.style, order.paper, control);
    else if (order.product == ExportProduct::Figure)
        booklet = croppedFigure(subject.shown, order.style);
    else if (!subject.timeline)
        throw Refusal(StepSheet::tr("No steps are on the screen. Close this, and press Solve (%1).")
                          .arg(keyName(Key::Solve)));
    else if (order.product == ExportProduct::Steps)
        booklet = StepSheet::of(subject, order, control);
    else
        booklet = animationOf(subject.timeline, subject.shown.heading, order.style, control);
    booklet.title = subject.shown.heading;
    return booklet;
}

} // namespace gridwright::ui
