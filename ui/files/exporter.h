#pragma once

#include "formats/writer.h"
#include "ui/tab/puzzle_tabs.h"
#include "ui/widgets/messenger.h"

namespace gridwright::formats {
class AtomicFile;
}

namespace gridwright::ui {

struct ExportControl;

/// Sends the current tab's puzzle, answer or pictures out. Files are written on a worker, with
/// progress, and a stopped or failed export leaves any earlier file as it was.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(PuzzleTabs& tabs, Messenger& messenger);

    void copyPuzzle();
    void copyAnswer();
    void copyImage();
    void saveAnswer();
    void exportPicture();
    void print();
    bool isWriting() const { return writing_ > 0; }

private:
    using Writer = std::function<void(formats::AtomicFile& file, const ExportControl& control)>;
    /// What to say while work runs, and after each way in which it can end.
    struct Wording {
        QString running;
        QString done;
        QString stopped;
        QString failed;
    };

    Workbench& bench() const { return tabs_.current().bench(); }
    /// Says what to do if there is none, and asks if it falls short of the contest's output.
    std::optional<formats::ContestOutput> wholeAnswer(const QString& anyway);
    /// The same for what is listed in its place.
    bool mayGive(const Listing& listing, const QString& anyway);
    void saveListing(const Listing& listing);
    /// Asks before a huge write, and refuses one that cannot fit.
    bool mayWrite(const formats::OutputSize& size, const Path& path);
    void writeInBackground(const Path& path, const Writer& write);
    /// `work` returns false if it was stopped. A FileError that it throws is about `subject`.
    void runInBackground(const Wording& wording, const QString& subject,
                         const std::function<bool(const ExportControl& control)>& work);

    PuzzleTabs& tabs_;
    Messenger& messenger_;
    int writing_ = 0;
};

} // namespace gridwright::ui
