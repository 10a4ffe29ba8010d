#pragma once

#include "ui/files/figure_sheet.h"
#include "ui/window/messenger.h"
#include "ui/window/puzzle_tabs.h"

namespace gridwright::format {
class AtomicFile;
}

namespace gridwright::ui {

/// Sends the current tab's puzzle, answer or pictures out. Files are written on a worker, with
/// progress, and a stopped or failed export leaves any earlier file as it was.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(PuzzleTabs& tabs, Messenger& messenger);

    void copyPuzzle();
    void copyAnswer();
    void saveAnswer();
    void exportBoard();
    void exportSteps();
    bool isWriting() const { return writing_ > 0; }

private:
    using Writer = std::function<void(format::AtomicFile& file, const std::stop_token& stop,
                                      const std::function<void(double done)>& onProgress)>;

    Workbench& bench() const { return tabs_.current().bench(); }
    /// Says what to do if there is none, which a greyed-out command could not.
    bool hasAnswer();
    void exportPicture(const QString& title, const QString& baseName, const FigureSheet& sheet);
    void writeInBackground(const QString& path, const Writer& write);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
    int writing_ = 0;
};

} // namespace gridwright::ui
