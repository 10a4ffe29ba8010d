#include "ui/files/exporter.h"

#include "format/atomic_file.h"
#include "format/writer.h"
#include "ui/files/file_dialogs.h"
#include "ui/files/saver.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QProgressDialog>

#include <atomic>

namespace gridwright::ui {

namespace {

constexpr int progressTicks = 1000;

/// The progress dialog of one export, which owns its worker.
class ExportProgress : public QProgressDialog {
public:
    ExportProgress(const QString& text, QWidget* parent) : QProgressDialog(parent) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        setLabel(label);
        setCancelButtonText(Exporter::tr("Stop"));
        setMaximum(progressTicks + 1);
        setMinimumDuration(300);
        setValue(0);
        connect(this, &QProgressDialog::canceled, &job, &Job::stop);
        connect(&poll_, &QTimer::timeout, this, [this] {
            if (!wasCanceled())
                setValue(ticks);
        });
        poll_.start(100);
    }

    std::atomic<int> ticks = 0;
    Job job;

private:
    QTimer poll_;
};

} // namespace

Exporter::Exporter(PuzzleTabs& tabs, Messenger& messenger) : tabs_(tabs), messenger_(messenger) {}

void Exporter::copyPuzzle() {
    const format::PuzzleFile file{bench().rules().withPlayed(bench().document().sheet(), {})};
    const bool fitsText = format::droppedByContestText(file).empty();
    QGuiApplication::clipboard()->setText(fitsText ? format::toContestText(file.sheet)
                                                   : format::toJson(file));
    messenger_.remark(tr("Copied the puzzle"));
}

bool Exporter::hasAnswer() {
    if (bench().choices() == 0)
        messenger_.error(tr("There is no answer yet."), bench().answer()
                                                            ? bench().answer()->verdict().headline
                                                            : tr("Press Solve (F5) first."));
    return bench().choices() > 0;
}

void Exporter::copyAnswer() {
    if (!hasAnswer())
        return;
    const QString failure = tr("The answer was not copied.");
    if (!bench().answer()->fitsClipboard())
        return messenger_.error(failure, tr("It is too long for the clipboard. Use Save Answer."));
    std::string whole;
    try {
        bench().answer()->write(bench().document().sheet(), bench().choice(), {},
                                [&](std::string_view text, double) { whole += text; });
    } catch (const format::FileError& error) {
        return messenger_.error(failure, error.describe(bench().document().origin().title));
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(whole));
    messenger_.remark(tr("Copied the answer"));
}

void Exporter::saveAnswer() {
    if (!hasAnswer())
        return;
    const Snapshot snapshot = bench().snapshot();
    const std::optional<QString> path =
        askSavePath(&tabs_, tr("Save the Answer"), tr("%1-answer").arg(baseNameFor(bench())),
                    {{tr("Contest output"), "txt"}}, bench().document().origin().path);
    if (!path)
        return;
    writeInBackground(*path, [snapshot](format::AtomicFile& file, const std::stop_token& stop,
                                        const auto& onProgress) {
        snapshot.answer->write(snapshot.withoutAnswer.sheet, snapshot.choice, stop,
                               [&](std::string_view text, double done) {
                                   file.write({text.data(), std::ssize(text)});
                                   onProgress(done);
                               });
    });
}

void Exporter::exportBoard() {
    Playback& playback = bench().playback();
    playback.settle();
    const TimelinePtr& timeline = bench().timeline();
    const Figure figure{tabs_.current().board().scene(),
                        timeline ? timeline->printedCaption(playback.step()) : QString()};
    exportPicture(tr("Export the Board"), baseNameFor(bench()),
                  {bench().document().origin().title, 1, [figure](int) { return Figure(figure); }});
}

void Exporter::exportSteps() {
    if (!hasAnswer())
        return;
    const TimelinePtr timeline = bench().timeline();
    exportPicture(
        tr("Export All Steps"), tr("%1-steps").arg(baseNameFor(bench())),
        {bench().answer()->verdict().headline, timeline->steps() + 1, [timeline](int step) {
             return Figure{timeline->frame(step), timeline->printedCaption(step)};
         }});
}

void Exporter::exportPicture(const QString& title, const QString& baseName,
                             const FigureSheet& sheet) {
    const std::vector<FileType> types{
        {tr("PNG image"), "png"}, {tr("SVG drawing"), "svg"}, {tr("PDF document"), "pdf"}};
    const std::optional<QString> path = askSavePath(&tabs_, title, baseName, types);
    if (!path)
        return;
    const auto type =
        std::ranges::find(types, QFileInfo(*path).suffix().toLower(), &FileType::suffix);
    if (type == types.end())
        return messenger_.error(tr("Nothing was exported."),
                                tr("The name must end in .png, .svg or .pdf."));
    writeInBackground(
        *path, [sheet, kind = static_cast<PictureFormat>(type - types.begin())](
                   format::AtomicFile& file, const std::stop_token& stop, const auto& onProgress) {
            writePicture(sheet, kind, file.device(), stop, onProgress);
        });
}

void Exporter::writeInBackground(const QString& path, const Writer& write) {
    struct Ending {
        bool written = false;
        QString error{};
    };
    auto* progress = new ExportProgress(tr("Writing %1…").arg(QFileInfo(path).fileName()), &tabs_);
    const auto finish = [this, progress, path](const Ending& ending) {
        --writing_;
        progress->cancel();
        progress->deleteLater();
        if (!ending.error.isEmpty())
            messenger_.error(tr("The file was not written. Any earlier one is as it was."),
                             ending.error);
        else
            messenger_.remark(
                (ending.written ? tr("Wrote %1") : tr("Stopped before writing %1")).arg(path));
    };
    ++writing_;
    // Queued, because an error box runs an event loop, which would delete the job under us.
    const auto finishLater = [this, finish](const Ending& ending) {
        QTimer::singleShot(0, this, [finish, ending] { finish(ending); });
    };
    connect(&progress->job, &Job::failed, this, [finishLater](const QString& cause) {
        finishLater({false, cause});
    });
    progress->job.start(
        [path, write, progress](const std::stop_token& stop) -> Ending {
            try {
                format::AtomicFile file(path);
                write(file, stop,
                      [&](double done) { progress->ticks = qRound(done * progressTicks); });
                if (stop.stop_requested())
                    return {};
                file.commit();
                return {true};
            } catch (const format::FileError& error) {
                return {false, error.describe(path)};
            }
        },
        finishLater);
}

} // namespace gridwright::ui
