#pragma once

#include "ui/export/booklet.h"

class QPrinter;
class QWidget;

namespace gridwright::ui {

/// Runs the print dialog. False if it is cancelled.
bool askHowToPrint(QPrinter& printer, QWidget* parent);

// These are safe on any thread, and throw formats::FileError.

/// The pages that the print dialog asked for, in its order, with any copies that the printer will
/// not make itself.
Booklet pagesChosen(const Booklet& booklet, QPrinter& printer);

/// Sends the pages, which have already been chosen.
void sendToPrinter(const Booklet& booklet, QPrinter& printer, const ExportControl& control);

} // namespace gridwright::ui
