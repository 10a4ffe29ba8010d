#include "ui/export/booklet_files.h"

#include "formats/file_error.h"

#include <QImageWriter>
#include <QLibraryInfo>
#include <QPdfWriter>
#ifdef QT_SVG_LIB
#include <QSvgGenerator>
#endif

#include <cmath>

namespace gridwright::ui {

class BookletFiles {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::BookletFiles)
};

namespace {

void writePng(const Booklet& booklet, QIODevice& device, const ExportControl& control) {
    const QImage image = pictureOf(booklet, control.stop);
    control.report(0.5);
    if (QImageWriter writer(&device, "png"); !control.isStopped() && !writer.write(image))
        throw formats::FileError(device.errorString());
}

#ifdef QT_SVG_LIB
void writeSvg(const Booklet& booklet, QIODevice& device, const ExportControl& control) {
    QSvgGenerator generator;
    generator.setOutputDevice(&device);
    generator.setResolution(unitsPerInch);
    generator.setSize(booklet.size.toSize());
    generator.setViewBox(QRectF({}, booklet.size));
    const bool escapesItself = QLibraryInfo::version() >= QVersionNumber(6, 5);
    const QString title = booklet.title.isEmpty() ? " " : booklet.title;
    generator.setTitle(escapesItself ? title : title.toHtmlEscaped());
    generator.setDescription(" ");
    QPainter painter(&generator);
    painter.fillRect(QRectF({}, booklet.size), Qt::white);
    booklet.paint({painter, vectorSnap, control.stop}, 0);
}
#endif

QPageLayout paperOf(const Booklet& booklet, const ExportOrder& order) {
    const QSizeF points = booklet.size * 72 / unitsPerInch;
    return {order.product == ExportProduct::Figure
                ? QPageSize({std::ceil(points.width()), std::ceil(points.height())},
                            QPageSize::Point, {}, QPageSize::ExactMatch)
                : QPageSize(order.paper),
            QPageLayout::Portrait, QMarginsF()};
}

} // namespace

FormatName formatName(ExportFormat format) {
    const std::array<FormatName, 5> names{{{BookletFiles::tr("PNG image"), "png"},
                                           {BookletFiles::tr("SVG drawing"), "svg"},
                                           {BookletFiles::tr("PDF document"), "pdf"},
                                           {BookletFiles::tr("TikZ for LaTeX"), "tex"},
                                           {BookletFiles::tr("GIF animation"), "gif"}}};
    return names.at(static_cast<std::size_t>(format));
}

QImage pictureOf(const Booklet& booklet, const std::stop_token& stop) {
    constexpr double mostPixels = 24e6;
    const double scale =
        std::min(3.0, std::sqrt(mostPixels / (booklet.size.width() * booklet.size.height())));
    QImage image = booklet.image(0, scale, stop);
    const int dotsPerMeter = qRound(scale * unitsPerInch / 0.0254);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    return image;
}

void printBooklet(const Booklet& booklet, QPagedPaintDevice& printer,
                  const ExportControl& control) {
    QPainter painter;
    if (!painter.begin(&printer))
        throw formats::FileError(BookletFiles::tr("the printer did not take the job"));
    const QSizeF sheet(printer.width(), printer.height());
    const double scale =
        std::min({static_cast<double>(printer.logicalDpiX()) / unitsPerInch,
                  sheet.width() / booklet.size.width(), sheet.height() / booklet.size.height()});
    const QSizeF spare = sheet - booklet.size * scale;
    painter.translate(spare.width() / 2, spare.height() / 2);
    painter.scale(scale, scale);
    for (int page = 0; page < booklet.pages && !control.isStopped(); ++page) {
        if (page > 0)
            printer.newPage();
        booklet.paint({painter, vectorSnap, control.stop}, page);
        control.report(static_cast<double>(page + 1) / booklet.pages);
    }
}

void writePdf(const Booklet& booklet, const QPageLayout& paper, QIODevice& device,
              const ExportControl& control) {
    QPdfWriter writer(&device);
    writer.setTitle(booklet.title);
    writer.setCreator("Gridwright");
    writer.setPageLayout({paper.pageSize(), paper.orientation(), QMarginsF()});
    printBooklet(booklet, writer, control);
}

void writeBooklet(const Booklet& booklet, const ExportOrder& order, QIODevice& device,
                  const ExportControl& control) {
    switch (order.format) {
    case ExportFormat::Png:
        return writePng(booklet, device, control);
    case ExportFormat::Svg:
#ifdef QT_SVG_LIB
        writeSvg(booklet, device, control);
#endif
        return;
    case ExportFormat::Pdf:
        return writePdf(booklet, paperOf(booklet, order), device, control);
    case ExportFormat::Tikz:
        return writeTikz(booklet, device, control);
    case ExportFormat::Gif:
        return writeGif(booklet, order.pixels, device, control);
    }
}

} // namespace gridwright::ui
