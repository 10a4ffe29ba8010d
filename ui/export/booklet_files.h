#pragma once

#include "ui/export/booklet.h"
#include "ui/export/export_order.h"

#include <QString>

#include <optional>

class QPagedPaintDevice;
class QPageLayout;

/// All of these are safe on any thread, and throw formats::FileError.
namespace gridwright::ui {

struct FormatName {
    QString name;
    QString suffix;
};
FormatName formatName(ExportFormat format);

void writeBooklet(const Booklet& booklet, const ExportOrder& order, QIODevice& device,
                  const ExportControl& control);

/// A PDF on this paper, as a printer would be sent it.
void writePdf(const Booklet& booklet, const QPageLayout& paper, QIODevice& device,
              const ExportControl& control);

/// Each page in the middle of a sheet, and smaller if it must be.
void printBooklet(const Booklet& booklet, QPagedPaintDevice& printer, const ExportControl& control);

/// The first page, fine enough for print.
QImage pictureOf(const Booklet& booklet, const std::stop_token& stop = {});

/// A GIF that loops, `width` pixels wide. It holds two frames at a time, however many there are.
void writeGif(const Booklet& film, int width, QIODevice& device, const ExportControl& control);

/// A LaTeX document of the first page's size. Its one tikzpicture can be pasted into another.
void writeTikz(const Booklet& booklet, QIODevice& device, const ExportControl& control);

/// LaTeX that prints the text and does nothing else, in ASCII and with no package. Nothing, if
/// the standard fonts lack one of its characters.
std::optional<QString> latexFor(const QString& text);

} // namespace gridwright::ui
