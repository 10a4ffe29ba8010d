#pragma once

#include "ui/export/export_order.h"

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
                  const Pace& pace);

/// A PDF on this paper, as a printer would be sent it.
void writePdf(const Booklet& booklet, const QPageLayout& paper, QIODevice& device,
              const Pace& pace);

/// Each page in the middle of a sheet, and smaller if it must be.
void printBooklet(const Booklet& booklet, QPagedPaintDevice& printer, const Pace& pace);

/// The first page, fine enough for print.
QImage pictureOf(const Booklet& booklet, const std::stop_token& stop = {});

} // namespace gridwright::ui
