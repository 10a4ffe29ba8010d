#include "ui/export/printing.h"

#include "formats/file_error.h"
#include "platform/printing.h"
#include "ui/export/booklet_files.h"

#include <QPrintEngine>
#include <QPrinter>

namespace gridwright::ui {

class Printing {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Printing)
};

namespace {

/// Qt's dialog also asks CUPS to pick the range, which would then be picked twice.
void withdrawRangeFromCups(QPrintEngine& engine) {
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    QStringList options = engine.property(cupsOptions).toStringList();
    if (const qsizetype key = options.indexOf("page-ranges"); key >= 0) {
        options.remove(key, 2);
        engine.setProperty(cupsOptions, options);
    }
}

} // namespace

Booklet pagesChosen(const Booklet& booklet, const QPrinter& printer) {
    std::vector<int> pages;
    const QPageRanges ranges = printer.pageRanges();
    for (int page = 0; page < booklet.pages; ++page)
        if (ranges.isEmpty() || ranges.contains(page + 1))
            pages.push_back(page);
    if (pages.empty())
        throw formats::FileError(
            Printing::tr("the range has none of the %n page(s)", nullptr, booklet.pages));
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);

    const bool copiesItself =
        printer.outputFileName().isEmpty() && printer.supportsMultipleCopies();
    const int copies = copiesItself ? 1 : printer.copyCount();
    const auto count = static_cast<int>(pages.size());
    return {booklet.title, booklet.size, count * copies,
            [=, collates = printer.collateCopies()](const Surface& surface, int sheet) {
                booklet.paint(surface, pages[collates ? sheet % count : sheet / copies]);
            }};
}

void sendToPrinter(const Booklet& booklet, QPrinter& printer, const ExportControl& control) {
    withdrawRangeFromCups(*printer.printEngine());
    printBooklet(booklet, printer, control);
    if (const std::optional<std::string> refusal = platform::printRefusal())
        throw formats::FileError(
            Printing::tr("the job was refused: %1").arg(QString::fromStdString(*refusal)));
    if (printer.printerState() == QPrinter::Error)
        throw formats::FileError(Printing::tr("the printer did not take the job"));
}

} // namespace gridwright::ui
