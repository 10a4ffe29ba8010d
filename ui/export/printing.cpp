#include "ui/export/printing.h"

#include "formats/file_error.h"
#include "platform/printing.h"
#include "ui/export/booklet_files.h"

#include <QLineEdit>
#include <QPrintDialog>
#include <QPrintEngine>
#include <QPrinter>

namespace gridwright::ui {

class Printing {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Printing)
};

namespace {

/// Takes back what Qt's dialog has asked of CUPS. It would pick among pages that are already
/// picked, and perhaps reversed.
QString withdrawCupsOption(QPrinter& printer, const QString& name) {
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xFE00);
    QStringList options = printer.printEngine()->property(cupsOptions).toStringList();
    const qsizetype key = options.indexOf(name);
    if (key < 0)
        return {};
    QString value = options.value(key + 1);
    options.remove(key, 2);
    printer.printEngine()->setProperty(cupsOptions, options);
    return value;
}

} // namespace

bool askHowToPrint(QPrinter& printer, QWidget* parent) {
    QPrintDialog dialog(&printer, parent);
    // Qt 6.4 refuses any list of pages, since it checks the printer's before it has set them.
    if (auto* pages = dialog.findChild<QLineEdit*>("pagesLineEdit"))
        QObject::connect(pages, &QLineEdit::textChanged, &dialog, [&printer](const QString& text) {
            printer.setPageRanges(QPageRanges::fromString(text));
        });
    return dialog.exec() == QDialog::Accepted;
}

Booklet pagesChosen(const Booklet& booklet, QPrinter& printer) {
    withdrawCupsOption(printer, "page-ranges");
    const QString pageSet = withdrawCupsOption(printer, "page-set");
    const QPageRanges ranges = printer.pageRanges();
    std::vector<int> pages;
    for (int page = 1; page <= booklet.pages; ++page) {
        // Qt counts odd and even from the start of the range.
        const bool isOdd = (page - std::max(1, ranges.firstPage())) % 2 == 0;
        if ((ranges.isEmpty() || ranges.contains(page)) && pageSet != (isOdd ? "even" : "odd"))
            pages.push_back(page - 1);
    }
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
    printBooklet(booklet, printer, control);
    if (const std::optional<std::string> refusal = platform::printRefusal())
        throw formats::FileError(
            Printing::tr("the job was refused: %1").arg(QString::fromStdString(*refusal)));
    if (printer.printerState() == QPrinter::Error)
        throw formats::FileError(Printing::tr("the printer did not take the job"));
}

} // namespace gridwright::ui
