#include "ui/files/figure_sheet.h"

#include "format/file_error.h"
#include "ui/board/board_painting.h"

#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr int textSize = 14;
constexpr int captionHeight = 56;
constexpr int titleHeight = 44;
constexpr double longestPngSide = 6000;

/// One page, in units that the painter scales to the device.
struct Layout {
    QSize tile;
    int columns = 1;
    int rows = 1;
    int top = 0;

    int perPage() const { return columns * rows; }
    QSize page() const { return {columns * tile.width(), top + rows * tile.height()}; }
};

Layout layoutOf(const FigureSheet& sheet, PictureFormat format) {
    const BoardSize size = sheet.figure(0).scene->size();
    const int extent = sheet.count == 1 ? 720 : 320;
    const QSize board = QSize(size.columns, size.rows).scaled(extent, extent, Qt::KeepAspectRatio);
    Layout layout{{std::max(board.width(), 320) + 64, board.height() + 48 + captionHeight}};
    if (sheet.count == 1)
        return layout;
    layout.top = titleHeight;
    const bool paged = format == PictureFormat::Pdf;
    layout.columns = paged ? 3 : static_cast<int>(std::ceil(std::sqrt(sheet.count)));
    layout.rows = paged ? std::max(1, qRound(1.45 * layout.page().width() / layout.tile.height()))
                        : (sheet.count - 1) / layout.columns + 1;
    return layout;
}

void paintFigure(QPainter& painter, const Figure& figure, const QRectF& tile, double scale) {
    const Colors colors = Colors::light();
    const QRectF area = tile.adjusted(0, 0, 0, -captionHeight);
    const QMarginsF margins = boardMargins(*figure.scene, QFontMetricsF(painter.font()));
    paintLabelledBoard(
        {painter, {figure.scene->size(), area.marginsRemoved(margins), scale}, colors},
        *figure.scene, area);
    painter.setPen(colors.text);
    painter.drawText(QRectF(area.bottomLeft(), tile.bottomRight()).adjusted(16, 0, -16, 0),
                     Qt::AlignHCenter | Qt::TextWordWrap, figure.caption);
}

struct Run {
    const FigureSheet& sheet;
    Layout layout;
    const std::stop_token& stop;
    const std::function<void(double)>& onProgress;

    /// `snap` is the number of places, in one unit, on which an edge may fall.
    void paint(QPainter& painter, double snap, const std::function<void()>& turnPage = {}) const {
        QFont font = painter.font();
        font.setPixelSize(textSize);
        QFont heading = font;
        heading.setBold(true);
        for (int index = 0; index < sheet.count && !stop.stop_requested(); ++index) {
            const int place = index % layout.perPage();
            if (place == 0) {
                if (index > 0)
                    turnPage();
                painter.fillRect(QRect({}, layout.page()), Qt::white);
                painter.setFont(heading);
                painter.setPen(Colors::light().text);
                if (layout.top > 0)
                    painter.drawText(QRect(0, 0, layout.page().width(), layout.top),
                                     Qt::AlignCenter, sheet.title);
                painter.setFont(font);
            }
            const QPoint corner(place % layout.columns * layout.tile.width(),
                                layout.top + place / layout.columns * layout.tile.height());
            paintFigure(painter, sheet.figure(index), QRect(corner, layout.tile), snap);
            onProgress(static_cast<double>(index + 1) / (sheet.count + 1));
        }
    }
};

void writePng(const Run& run, QIODevice& device) {
    const QSize page = run.layout.page();
    const double scale = std::min(2.0, longestPngSide / std::max(page.width(), page.height()));
    QImage image(page * scale, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    run.paint(painter, scale);
    painter.end();
    if (QImageWriter writer(&device, "png"); !run.stop.stop_requested() && !writer.write(image))
        throw format::FileError(device.errorString());
}

void writeSvg(const Run& run, QIODevice& device) {
    QSvgGenerator generator;
    generator.setOutputDevice(&device);
    generator.setSize(run.layout.page());
    generator.setViewBox(QRect({}, run.layout.page()));
    generator.setTitle(run.sheet.title.toHtmlEscaped());
    generator.setDescription(" ");
    QPainter painter(&generator);
    painter.setFont(QFont("sans-serif")); // Qt's default is an alias that other programs lack.
    run.paint(painter, 2);
}

void writePdf(const Run& run, QIODevice& device) {
    QPdfWriter writer(&device);
    writer.setTitle(run.sheet.title);
    writer.setCreator("Gridwright");
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({12, 12, 12, 12}, QPageLayout::Millimeter);
    QPainter painter(&writer);
    const QSizeF page = run.layout.page();
    const double scale = std::min(writer.width() / page.width(), writer.height() / page.height());
    painter.translate((writer.width() - scale * page.width()) / 2, 0);
    painter.scale(scale, scale);
    run.paint(painter, 2, [&] { writer.newPage(); });
}

} // namespace

void writePicture(const FigureSheet& sheet, PictureFormat format, QIODevice& device,
                  const std::stop_token& stop, const std::function<void(double done)>& onProgress) {
    const Run run{sheet, layoutOf(sheet, format), stop, onProgress};
    switch (format) {
    case PictureFormat::Png:
        return writePng(run, device);
    case PictureFormat::Svg:
        return writeSvg(run, device);
    case PictureFormat::Pdf:
        return writePdf(run, device);
    }
}

} // namespace gridwright::ui
