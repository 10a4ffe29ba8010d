#include "ui/files/exporter.h"

#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/writer.h"
#include "games/any_game.h"
#include "ui/export/booklet_files.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_order.h"
#include "ui/export/printing.h"
#include "ui/files/saver.h"
#include "ui/look/keys.h"
#include "ui/widgets/file_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPrinter>
#include <QProgressDialog>

#include <atomic>
#include <filesystem>

namespace gridwright::ui {

namespace {

constexpr int progressTicks = 1000;
/// The share of the progress bar for making pages, before they are drawn.
constexpr double composing = 0.2;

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

QString fileNameFor(const Workbench& bench, const ExportOrder& order) {
    if (order.product == ExportProduct::Table)
        return Exporter::tr("marks");
    if (order.product == ExportProduct::Steps)
        //: This and its like are names for files.
        return Exporter::tr("%1-steps").arg(baseNameFor(bench));
    if (order.product == ExportProduct::Worksheet)
        return Exporter::tr("%1-worksheet")
            .arg(order.worksheet.first ? keyOf(bench.kind()) : baseNameFor(bench));
    return baseNameFor(bench);
}

} // namespace

Exporter::Exporter(PuzzleTabs& tabs, Messenger& messenger) : tabs_(tabs), messenger_(messenger) {}

void Exporter::copyPuzzle() {
    const formats::PuzzleFile file{any::restarted(bench().document().state())};
    const bool fitsText = formats::droppedByContestText(file).empty();
    QGuiApplication::clipboard()->setText(fitsText ? formats::toContestText(file.state)
                                                   : formats::toJson(file));
    messenger_.remark(tr("Copied the puzzle"));
}

std::optional<formats::ContestOutput> Exporter::wholeAnswer(const QString& anyway) {
    if (bench().answerCount() == 0) {
        messenger_.error(tr("There is no answer yet."),
                         bench().result()
                             ? bench().timelineTitle()
                             : tr("Press Solve (%1) in Edit first.").arg(keyName(Key::Solve)));
        return std::nullopt;
    }
    formats::ContestOutput answer{bench().document().state(), bench().result(), bench().selected()};
    if (const std::optional<QString> shortfall =
            any::shortfallOf(bench().document().puzzle(), *answer.result);
        shortfall &&
        !messenger_.ask(tr("This is not the contest's whole answer."),
                        *shortfall + ' ' + tr("A search that runs to its end completes it."),
                        {anyway}))
        return std::nullopt;
    return answer;
}

bool Exporter::mayGive(const Listing& listing, const QString& anyway) {
    if (listing.text.isEmpty()) {
        messenger_.error(tr("This page has nothing to give yet."),
                         tr("Go back (Esc) for the puzzle's own answer."));
        return false;
    }
    return listing.shortfall.isEmpty() ||
           messenger_.ask(tr("This is not the whole list."), listing.shortfall, {anyway});
}

void Exporter::copyAnswer() {
    constexpr double mostCopiedBytes = 4 << 20;
    if (const std::optional<Listing> listing = tabs_.current().listing()) {
        if (mayGive(*listing, tr("Copy It Anyway"))) {
            QGuiApplication::clipboard()->setText(listing->copied);
            messenger_.remark(tr("Copied what is listed"));
        }
        return;
    }
    const std::optional<formats::ContestOutput> answer = wholeAnswer(tr("Copy It Anyway"));
    if (!answer)
        return;
    const QString failure = tr("The answer was not copied.");
    if (answer->size().bytes > mostCopiedBytes)
        return messenger_.error(failure, tr("It is too long for the clipboard. Use Save Answer."));
    std::string whole;
    try {
        answer->write({}, [&](std::string_view text, double) { whole += text; });
    } catch (const formats::FileError& error) {
        return messenger_.error(failure, error.describe(bench().document().title()));
    }
    QGuiApplication::clipboard()->setText(QString::fromStdString(whole));
    messenger_.remark(tr("Copied the answer"));
}

bool Exporter::mayWrite(const formats::OutputSize& size, const Path& path) {
    constexpr double hugeBytes = 100e6;
    const auto named = [](double bytes) {
        return QLocale().formattedDataSize(static_cast<qint64>(std::min(bytes, 9e18)), 1,
                                           QLocale::DataSizeSIFormat);
    };
    const QString extent = tr("It is %1 line(s), and about %2.", nullptr, pluralOf(size.lines))
                               .arg(grouped(size.lines), named(size.bytes));
    std::error_code unknown;
    const auto room =
        static_cast<double>(std::filesystem::space(path.parent_path(), unknown).available);
    if (!unknown && size.bytes > room) {
        messenger_.error(tr("The answer does not fit, so nothing was written."),
                         extent + ' ' + tr("The disk has %1 free.").arg(named(room)));
        return false;
    }
    return size.bytes < hugeBytes ||
           messenger_.ask(tr("The answer is very long."), extent, {tr("Write It")});
}

void Exporter::saveListing(const Listing& listing) {
    if (!mayGive(listing, tr("Save It Anyway")))
        return;
    std::vector types{listing.type};
    QStringList texts{listing.text};
    for (const auto& [type, text] : listing.otherForms) {
        types.push_back(type);
        texts << text;
    }
    if (const std::optional<SaveTarget> target =
            askSaveFile(&tabs_, tr("Save What Is Listed"), listing.name, types))
        writeInBackground(target->path,
                          [text = texts[target->type]](formats::AtomicFile& file,
                                                       const ExportControl& /*control*/) {
                              file.write(text.toUtf8());
                          });
}

void Exporter::saveAnswer() {
    if (const std::optional<Listing> listing = tabs_.current().listing())
        return saveListing(*listing);
    const std::optional<formats::ContestOutput> answer = wholeAnswer(tr("Save It Anyway"));
    if (!answer)
        return;
    const std::optional<SaveTarget> target = askSaveFile(
        &tabs_, tr("Save the Answer"), tr("%1-answer").arg(baseNameFor(bench())),
        {{tr("Contest output"), "txt", {"out", "ans"}}}, bench().document().origin()->path);
    if (!target || !mayWrite(answer->size(), target->path))
        return;
    writeInBackground(target->path,
                      [answer](formats::AtomicFile& file, const ExportControl& control) {
                          answer->write(control.stop, [&](std::string_view text, double done) {
                              file.write({text.data(), std::ssize(text)});
                              control.report(done);
                          });
                      });
}

void Exporter::copyImage() {
    const Figure shown = ExportSubject::of(tabs_.current()).shown;
    if (!shown.scene)
        return messenger_.error(tr("Nothing was copied."),
                                tr("This table is no picture. Print it, or copy it as text."));
    QGuiApplication::clipboard()->setImage(
        pictureOf(croppedFigure(shown, ExportDialog::lastStyle())));
    messenger_.remark(tr("Copied the board as an image"));
}

void Exporter::exportPicture() {
    ExportDialog dialog(tabs_.current(), ExportDialog::Purpose::Export);
    // To cancel the choice of a file is to go back a step.
    while (dialog.exec() == QDialog::Accepted) {
        ExportOrder order = dialog.order();
        std::vector<ExportFormat> offered = formatsFor(order.product);
        std::iter_swap(offered.begin(), std::ranges::find(offered, order.format));
        std::vector<FileType> types;
        types.reserve(offered.size());
        for (const ExportFormat format : offered)
            types.push_back({formatName(format).name, formatName(format).suffix});
        const std::optional<SaveTarget> target =
            askSaveFile(&tabs_, tr("Export"), fileNameFor(bench(), order), types);
        if (!target)
            continue;
        order.format = offered[target->type];
        return writeInBackground(
            target->path, [order, make = dialog.makerOf(order)](formats::AtomicFile& file,
                                                                const ExportControl& control) {
                if (const Booklet booklet = make(control.part(0, composing)); !control.isStopped())
                    writeBooklet(booklet, order, file.device(), control.part(composing, 1));
            });
    }
}

void Exporter::print() {
    ExportDialog dialog(tabs_.current(), ExportDialog::Purpose::Print);
    while (dialog.exec() == QDialog::Accepted) {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setDocName(drawable(fileNameFor(bench(), dialog.order())));
        printer->setPageSize(QPageSize(dialog.order().paper));
        printer->setFullPage(true);
        if (!askHowToPrint(*printer, &tabs_))
            continue;
        ExportOrder order = dialog.order();
        order.style.monochrome |= printer->colorMode() == QPrinter::GrayScale;
        const ExportDialog::Maker make = dialog.makerOf(order);
        // QPrinter would write the file in place, and leave a part of it if stopped.
        if (!printer->outputFileName().isEmpty())
            return writeInBackground(
                formats::pathOf(printer->outputFileName()),
                [make, printer](formats::AtomicFile& file, const ExportControl& control) {
                    if (const Booklet booklet = make(control.part(0, composing));
                        !control.isStopped())
                        writePdf(pagesChosen(booklet, *printer), printer->pageLayout(),
                                 file.device(), control.part(composing, 1));
                });
        const QString name = printer->printerName();
        return runInBackground(
            {tr("Printing…"), tr("Sent to %1").arg(name),
             tr("Stopped printing. The first pages may have been sent."), tr("Printing failed.")},
            name, [make, printer](const ExportControl& control) {
                if (const Booklet booklet = make(control.part(0, composing)); !control.isStopped())
                    sendToPrinter(pagesChosen(booklet, *printer), *printer,
                                  control.part(composing, 1));
                return !control.isStopped();
            });
    }
}

void Exporter::writeInBackground(const Path& path, const Writer& write) {
    const QString shown = formats::printable(path);
    runInBackground({tr("Writing %1…").arg(formats::titleOf(path)), tr("Wrote %1").arg(shown),
                     tr("Stopped before writing %1").arg(shown),
                     tr("The file was not written. Any earlier one is as it was.")},
                    shown, [path, write](const ExportControl& control) {
                        formats::AtomicFile file(path);
                        write(file, control);
                        if (control.isStopped())
                            return false;
                        file.commit();
                        return true;
                    });
}

void Exporter::runInBackground(const Wording& wording, const QString& subject,
                               const std::function<bool(const ExportControl& control)>& work) {
    struct Ending {
        bool isWhole = false;
        QString error{};
    };
    auto* progress = new ExportProgress(wording.running, &tabs_);
    const auto finish = [this, progress, wording](const Ending& ending) {
        --writing_;
        progress->cancel();
        progress->deleteLater();
        if (!ending.error.isEmpty())
            messenger_.error(wording.failed, ending.error);
        else
            messenger_.remark(ending.isWhole ? wording.done : wording.stopped);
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
        [subject, work, progress](const std::stop_token& stop) -> Ending {
            try {
                return {work({stop, [progress](double done) {
                                  progress->ticks = qRound(done * progressTicks);
                              }})};
            } catch (const formats::FileError& error) {
                return {false, error.describe(subject)};
            }
        },
        finishLater);
}

} // namespace gridwright::ui
