#pragma once

#include "ui/export/booklet.h"

class QPrinter;

/// These are safe on any thread, and throw formats::FileError.
namespace gridwright::ui {

/// The pages that the print dialog asked for, in its order, with any copies that the printer will
/// not make itself.
Booklet pagesChosen(const Booklet& booklet, const QPrinter& printer);

/// Sends the pages, which have already been chosen.
void sendToPrinter(const Booklet& booklet, QPrinter& printer, const ExportControl& control);

} // namespace gridwright::ui
