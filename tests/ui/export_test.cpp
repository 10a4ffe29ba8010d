#include "driver.h"
#include "formats/challenge.h"
#include "formats/file_error.h"
#include "games/games.h"
#include "posix_only.h"
#include "ui/export/booklet_files.h"
#include "ui/export/export_preview.h"
#include "ui/export/printing.h"
#include "ui/turrets/turrets_scene.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEngine>
#include <QPrinter>
#include <QProgressDialog>
#include <QPushButton>
#include <QSpinBox>
#include <QStatusBar>
#include <QXmlStreamReader>

using namespace gridwright;
using namespace gridwright::ui;

class ExportTest : public Driver {
    Q_OBJECT

    using Act = std::function<void(QWidget& dialog)>;

    static void pressIn(QWidget& dialog, const QString& text) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            if (button->text().remove('&') == text && button->isVisible())
                return QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        QFAIL(qPrintable("No button " + text));
    }

    static void awaitPreview(QWidget& dialog) {
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<ExportPreview*>()->booklet(), timeout);
    }

    void awaitFile(const QString& name) {
        QTRY_COMPARE_WITH_TIMEOUT(window().statusBar()->currentMessage(),
                                  "Wrote " + QDir::toNativeSeparators(path(name)), timeout);
    }

    void startExport(const QString& name, const QStringList& buttons, const Act& act = {}) {
        onDialog([=](QWidget& dialog) {
            for (const QString& button : buttons)
                pressIn(dialog, button);
            if (act)
                act(dialog);
            pressIn(dialog, "Export…");
        });
        chooseFile(name);
        keys("Ctrl+Shift+E");
    }

    void exportTo(const QString& name, const QStringList& buttons = {}, const Act& act = {}) {
        startExport(name, buttons, act);
        awaitFile(name);
    }

    void pressStop() {
        auto* progress = window().findChild<QProgressDialog*>();
        QVERIFY(progress);
        QTRY_VERIFY_WITH_TIMEOUT(progress->isVisible(), timeout);
        QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(window().statusBar()->currentMessage().startsWith("Stopped"),
                                 timeout);
    }

    /// What the dialog says in place of a preview, with Export switched off.
    QString refusalOf(const QString& product, const Act& act = {}) {
        QString text;
        onDialog([&](QWidget& dialog) {
            pressIn(dialog, product);
            if (act)
                act(dialog);
            const auto* preview = dialog.findChild<QLabel*>("preview");
            if (QTest::qWaitFor([&] { return !preview->text().isEmpty(); }, timeout))
                text = preview->text();
            pressIn(dialog, "Export…");
            pressIn(dialog, "Cancel");
        });
        keys("Ctrl+Shift+E");
        return text;
    }

    static QString textsInSvg(const QByteArray& svg) {
        QXmlStreamReader xml(svg);
        QString texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::Characters)
                texts += xml.text().toString() + u' ';
        return xml.hasError() ? xml.errorString() : texts.simplified();
    }

    static QString textsOn(const Booklet& booklet, int page) {
        struct Reader : QPaintEngine, QPaintDevice {
            Reader() : QPaintEngine(AllFeatures) {}
            QPaintEngine* paintEngine() const override { return const_cast<Reader*>(this); }
            int metric(PaintDeviceMetric which) const override {
                return which >= PdmDevicePixelRatio ? QPaintDevice::metric(which) : unitsPerInch;
            }
            bool begin(QPaintDevice* /*device*/) override { return true; }
            bool end() override { return true; }
            Type type() const override { return User; }
            void updateState(const QPaintEngineState& /*state*/) override {}
            void drawPath(const QPainterPath& /*path*/) override {}
            using QPaintEngine::drawPolygon;
            void drawPolygon(const QPointF* /*points*/, int /*count*/,
                             PolygonDrawMode /*mode*/) override {}
            void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                            const QRectF& /*from*/) override {}
            void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
                texts += item.text() + u' ';
            }
            QString texts;
        } reader;
        QPainter painter(&reader);
        booklet.paint({painter, vectorSnap, {}}, page);
        return reader.texts.simplified();
    }

    static bool hasSvg() {
        return std::ranges::count(formatsFor(ExportProduct::Figure), ExportFormat::Svg) > 0;
    }

    void play(const QString& id) {
        bench().generate({PuzzleId::parse(id).value_or(PuzzleId())});
        waitUntilIdle();
    }

private slots:
    void aFigureIsCroppedToTheBoard() {
        paste("2\n#.\n..\n");
        exportTo("board.png", {"Options", "Row and column labels", "Title and caption"});
        const QImage image(path("board.png"));
        QCOMPARE(image.width(), image.height());
        QCOMPARE(image.pixelColor(image.width() / 8, image.height() / 8), Qt::black);
        QCOMPARE(image.pixelColor(image.width() * 3 / 4, image.height() / 4), Qt::white);

        exportTo("board.pdf");
        QVERIFY(read("board.pdf").contains("/MediaBox [0 0 116.000000 116.000000]"));
        menu({"Edit", "Copy Image"});
        QCOMPARE(QGuiApplication::clipboard()->image(), image);
    }

    void blackAndWhiteHasNoColour() {
        for (const QString key : {"1", "2", "3"}) {
            keys("Ctrl+" + key);
            solve();
            const auto imageIn = [&](bool monochrome) {
                return compose(ExportSubject::of(tab()), {.style = {monochrome}}, {}).image(0, 1);
            };
            QVERIFY(imageIn(true).allGray());
            QVERIFY(!imageIn(false).allGray());
        }
    }

    void aPuzzleInPlayShowsItsTargetRuleAndId() {
        play("F6M-R2718");
        if (hasSvg())
            exportTo("play.svg");
        const QString texts = hasSvg() ? textsInSvg(read("play.svg"))
                                       : textsOn(compose(ExportSubject::of(tab()), {}, {}), 0);
        QVERIFY2(texts.contains("F6M-R2718") && texts.contains("Target") &&
                     texts.contains(bench().info().rule),
                 qPrintable(texts));
    }

    void everyTabExportsItsStepsInEveryFormat() {
        for (const QString key : {"1", "2", "3"}) {
            keys("Ctrl+" + key);
            solve();
            for (const ExportFormat format : formatsFor(ExportProduct::Steps))
                exportTo(key + u'.' + formatName(format).suffix, {"All steps"});
            QVERIFY(!QImage(path(key + ".png")).isNull());
            QVERIFY(read(key + ".pdf").startsWith("%PDF") && read(key + ".pdf").contains("%%EOF"));
            for (int step = 0; hasSvg() && step <= bench().timeline()->steps(); ++step)
                QVERIFY(textsInSvg(read(key + ".svg"))
                            .contains(bench().timeline()->printedCaption(step).simplified()));
        }
    }

    void aTitleStaysText() {
        if (!hasSvg())
            QSKIP("This Qt has no Svg module.");
        const QString title = "<b>\\end{x}$é\x01%&.txt";
        write(title, "2\n#.\n..\n");
        bench().open("Open", {{bench().document().state()}, title, path(title).toStdString()});
        exportTo("title.svg");
        QVERIFY(textsInSvg(read("title.svg")).contains("<b>\\end{x}$é\\x01%&.txt"));
        exportTo("title.tex");
        const QByteArray tex = read("title.tex");
        QVERIFY(tex.contains(R"($<$b$>$$\backslash$end$\{$x$\}${\char36}\'{e})"));
        QVERIFY(
            std::ranges::all_of(tex, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
        QVERIFY(tex.contains("\\tile{1}{2}") && tex.endsWith("\\end{document}\n"));
        QCOMPARE(latexFor("猫"), std::nullopt);
    }

    void aWorksheetHasItsKeyOnPagesOfItsOwn() {
        for (const QString key : {"1", "2", "3"}) {
            keys("Ctrl+" + key);
            PuzzleId id{offeringOf(bench().kind()).idLetter, 6, Level::Easy, 5000};
            ExportOrder order{
                ExportProduct::Worksheet, ExportFormat::Pdf, {}, QPageSize::Letter, {id, 6}};
            const Booklet sheet = compose(ExportSubject::of(tab()), order, {});
            QCOMPARE(sheet.pages, 2);
            QCOMPARE(sheet.size, QSizeF(8.5, 11) * unitsPerInch);
            const QString tasks = textsOn(sheet, 0);
            const QString answers = textsOn(sheet, 1);
            QVERIFY(tasks.contains(bench().info().rule) && !tasks.contains("Answer key"));
            QVERIFY(answers.contains("Answer key"));
            QVERIFY(tasks.contains("1. " + id.text()) && answers.contains("1. " + id.text()));
            order.worksheet.withKey = false;
            QCOMPARE(compose(ExportSubject::of(tab()), order, {}).pages, 1);
        }
    }

    void theOpenPuzzleHasItsParAndItsMovesListed() {
        paste("3\n##.\n##.\n..#\n");
        const Booklet sheet =
            compose(ExportSubject::of(tab()), {ExportProduct::Worksheet, ExportFormat::Pdf}, {});
        QVERIFY(textsOn(sheet, 0).contains("Par is 2 moves."));
        QVERIFY(textsOn(sheet, 1).contains("2×2 at 1:1"));
        QVERIFY(textsOn(sheet, 1).contains("1×1 at 3:3"));
    }

    void challengesGoOnAWorksheetEachWithItsLine() {
        const QString one = formats::toChallenge(any::puzzleOf(generate({u'F', 5}, {}).value()));
        const QString other = formats::toChallenge(any::puzzleOf(generate({u'F', 6}, {}).value()));
        const auto sheetOf = [this](const QString& text) -> QString {
            try {
                return textsOn(compose(ExportSubject::of(tab()),
                                       {.product = ExportProduct::Worksheet,
                                        .format = ExportFormat::Pdf,
                                        .worksheet = {.challenges = text}},
                                       {}),
                               0);
            } catch (const Refusal& refusal) {
                return refusal.what();
            }
        };
        const QString sheet = sheetOf("Ann: " + one + "\nBo: " + other).remove(u' ');
        QVERIFY2(sheet.contains(one) && sheet.contains(other), qPrintable(sheet));
        QVERIFY(sheetOf(one.chopped(1)).contains("typing slip"));
        QVERIFY(sheetOf("Hello").contains("Paste one challenge"));
        keys("Ctrl+2");
        QVERIFY(sheetOf(one).contains("Flip tab"));
    }

    void theKeyIsTheAnswerThatTheWindowHas() {
        const auto sheetOf = [this](const QString& puzzle) {
            paste(puzzle);
            solve();
            const Booklet sheet = compose(ExportSubject::of(tab()),
                                          {ExportProduct::Worksheet, ExportFormat::Pdf}, {});
            return textsOn(sheet, 0) + textsOn(sheet, 1);
        };
        QVERIFY(sheetOf("3\n##.\n##.\n..#\n").contains("Par is 2 moves."));
        QVERIFY(sheetOf("3 3").contains("1 queen, at 1:1."));
        keys("Ctrl+2");
        const QString turrets = sheetOf("4\n1 - - -\n0\n");
        QVERIFY2(turrets.contains("Place 3 turrets.") && turrets.contains("row: 1 3 0 2"),
                 qPrintable(turrets));
    }

    void thePaperFollowsTheLocale() {
        QCOMPARE(paperFor(QLocale("en_US")), QPageSize::Letter);
        QCOMPARE(paperFor(QLocale("fr_CA")), QPageSize::Letter);
        QCOMPARE(paperFor(QLocale("en_GB")), QPageSize::A4);
        QCOMPARE(paperFor(QLocale::c()), QPageSize::A4);
    }

    void thePrintDialogsRangeOrderAndCopiesAreHonoured() {
        QPrinter printer;
        printer.setOutputFileName(path("unwritten.pdf"));
        const auto printed = [&] {
            QString order;
            const Booklet all{{}, {1, 1}, 4, [&](const Surface&, int page) {
                                  order += QString::number(page + 1);
                              }};
            const Booklet chosen = pagesChosen(all, printer);
            for (int sheet = 0; sheet < chosen.pages; ++sheet)
                chosen.image(sheet, 1);
            return order;
        };
        QCOMPARE(printed(), "1234");
        printer.setPageRanges(QPageRanges::fromString("1,3-9"));
        printer.setPageOrder(QPrinter::LastPageFirst);
        printer.setCopyCount(2);
        QCOMPARE(printed(), "431431");
        printer.setCollateCopies(false);
        QCOMPARE(printed(), "443311");
        printer.setFromTo(5, 6);
        QVERIFY_THROWS_EXCEPTION(formats::FileError, printed());
    }

    void aWorksheetPrintsToAFileWithoutThePagesLeftOut() {
        NEEDS_POSIX("print dialog that a test can fill in");
        onDialog([](QWidget& dialog) {
            dialog.findChild<QSpinBox*>("count")->setValue(2);
            awaitPreview(dialog);
            pressIn(dialog, "Next page");
            QCOMPARE(dialog.findChild<QLabel*>("status")->text(), "Page 2 of 2");
            pressIn(dialog, "Print…");
        });
        onDialog([this](QWidget& dialog) {
            auto* printers = dialog.findChild<QComboBox*>("printers");
            printers->setCurrentIndex(printers->count() - 1);
            dialog.findChild<QLineEdit*>("filename")->setText(path("printed.pdf"));
            dialog.findChild<QAbstractButton*>("printRange")->setChecked(true);
            pressIn(dialog, "Print");
        });
        keys("Ctrl+Shift+P");
        awaitFile("printed.pdf");
        QVERIFY(read("printed.pdf").contains("/Count 1"));
    }

    void anAnimationLoopsAndEndsAsThePlaybackDoes() {
        keys("Ctrl+3");
        paste("4 4");
        solve();
        Booklet film;
        exportTo("queens.gif", {"Animation"}, [&](QWidget& dialog) {
            dialog.findChild<QSpinBox*>("pixels")->setValue(200);
            awaitPreview(dialog);
            film = *dialog.findChild<ExportPreview*>()->booklet();
        });
        QImageReader reader(path("queens.gif"));
        QVERIFY(reader.imageCount() > 10);
        QCOMPARE(reader.loopCount(), -1);
        QImage last;
        int milliseconds = 0;
        for (QImage frame; reader.read(&frame); milliseconds += reader.nextImageDelay())
            last = frame;
        QCOMPARE(milliseconds,
                 10 * std::reduce(film.centiseconds.begin(), film.centiseconds.end()));
        const QImage wanted = film.image(film.pages - 1, 200 / film.size.width());
        QCOMPARE(last.size(), wanted.size());
        int worst = 0;
        for (int y = 0; y < last.height(); ++y)
            for (int x = 0; x < last.width(); ++x)
                worst =
                    std::max(worst, std::abs(qGray(last.pixel(x, y)) - qGray(wanted.pixel(x, y))));
        QVERIFY2(worst < 24, QByteArray::number(worst));
    }

    void whatCannotBeMadeSaysWhatToDo() {
        QVERIFY(refusalOf("Animation").contains("Solve"));
        paste("2\n..\n..\n");
        QVERIFY(refusalOf("Worksheet", [](QWidget& dialog) {
                    dialog.findChild<QComboBox*>("puzzles")->setCurrentIndex(1);
                }).contains("not a puzzle"));
        replyWith("OK");
        menu({"File", "Contest", "Save Answer"});
        QVERIFY(message().contains("Press Solve"));
    }

    void tooManyStepsForOnePictureAreRefusedAndAPdfCanBeStopped() {
        struct Endless : Timeline {
            ScenePtr scene;
            int steps() const override { return 20'000; }
            QString caption(int /*step*/) const override { return {}; }
            ScenePtr frame(double /*position*/) const override { return scene; }
        };
        const auto timeline = std::make_shared<Endless>();
        timeline->scene = tab().board().scene();
        bench().present(timeline);
        QVERIFY(refusalOf("All steps", [](QWidget& dialog) {
                    dialog.findChild<QComboBox*>("format")->setCurrentText(hasSvg() ? "SVG drawing"
                                                                                    : "PNG image");
                }).contains("Choose PDF"));
        startExport("long.pdf", {"All steps"});
        pressStop();
        QCOMPARE(QDir(path("")).entryList({"*long*"}, QDir::Files | QDir::Hidden), QStringList());
    }

    void theAnswerSavesInTheContestForm() {
        paste("1 3");
        solve();
        chooseFile("out.txt");
        menu({"File", "Contest", "Save Answer"});
        awaitFile("out.txt");
        QCOMPARE(read("out.txt"), "0:0 \n0:1 \n0:2 \n");
    }

    void whatIsListedIsWhatIsCopiedAndSaved() {
        paste("8 8");
        solve();
        press("Try it with fewer");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").contains("64 ways"), timeout);
        menu({"File", "Contest", "Copy Answer"});
        const QString misses = QGuiApplication::clipboard()->text();
        QVERIFY(misses.count(u'\n') == 64 && misses.count(u':') == 64 * 4);
        chooseFile("misses.txt");
        menu({"File", "Contest", "Save Answer"});
        awaitFile("misses.txt");
        QCOMPARE(read("misses.txt"), misses.toUtf8());

        keys("Esc");
        press("Options");
        press("Only symmetric");
        QTRY_VERIFY_WITH_TIMEOUT(bench().listedCount() < bench().answerCount(), timeout);
        replyWith("Copy It Anyway");
        menu({"File", "Contest", "Copy Answer"});
        QCOMPARE(AnswerIndex(QGuiApplication::clipboard()->text().count(u'\n')),
                 bench().listedCount());
    }

    void theTableIsExportedWhileItIsShown() {
        if (!hasSvg())
            QSKIP("This Qt has no Svg module.");
        QSettings().setValue("table/rows", 2);
        QSettings().setValue("table/columns", 4);
        keys("Ctrl+3");
        menu({"Puzzle", "A Table of Queen Boards"});
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "Every cell is proved.", timeout);
        exportTo("table.svg", {"Options", "Row and column labels", "Title and caption"});
        QVERIFY(textsInSvg(read("table.svg")).endsWith("1 1 1 1 1 1 1 2"));
        menu({"File", "Contest", "Copy Answer"});
        QVERIFY(QGuiApplication::clipboard()->text().endsWith("2\t1\t1\t1\t2\n"));
    }

    void everyProductHasItsTitleAndTheHeatMapsNumbers() {
        paste("10 12");
        solve();
        press("Options");
        press("Heat map");
        QTRY_VERIFY_WITH_TIMEOUT(describe({0, 1}).contains("used in"), timeout);
        const QString uses = describe({0, 1}).section("used in ", 1).section(u' ', 0, 0);
        for (const auto product :
             {ExportProduct::Figure, ExportProduct::Steps, ExportProduct::Animation}) {
            const ExportOrder order{
                .product = product, .format = ExportFormat::Pdf, .title = "Form 7b"};
            const QString texts = textsOn(compose(ExportSubject::of(tab()), order, {}), 0);
            QVERIFY2(texts.contains("Form 7b") && texts.split(u' ').contains(uses) &&
                         texts.count(u' ') > 120,
                     qPrintable(texts));
        }
        const QString name = hasSvg() ? "titled.svg" : "titled.tex";
        exportTo(name, {}, [](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("title"), "Week 3");
        });
        QVERIFY((hasSvg() ? textsInSvg(read(name)) : QString(read(name))).contains("Week 3"));
    }

    void tikzHasAMacroForEachQueenAndRaysOnlyIfWanted() {
        paste("4 4");
        solve();
        keys("End");
        exportTo("rays.tex");
        exportTo("plain.tex", {"Options", "Rays from the pieces"});
        const QByteArray plain = read("plain.tex");
        QVERIFY(plain.contains("\n\\queen{0}{0} \\queen{2}{2}\n") && !plain.contains("\\pdfpage"));
        QVERIFY(plain.size() < 4000 && plain.size() < read("rays.tex").size());
    }

    void aHandoutNumbersItsCasesAndWritesWhatEachSquareCollects() {
        paste("7 7");
        solve();
        press("Why not fewer?");
        QTRY_VERIFY_WITH_TIMEOUT(bench().isPresenting(), timeout);
        const QString first = textsOn(
            compose(ExportSubject::of(tab()), {ExportProduct::Steps, ExportFormat::Pdf}, {}), 0);
        QVERIFY2(first.contains("Case 1: Queen on"), qPrintable(first));
        QVERIFY(bench()
                    .timeline()
                    ->printedCaption(bench().playback().steps())
                    .contains("4 queens, at"));

        paste("6 6");
        solve();
        press("Why not fewer?");
        QTRY_VERIFY_WITH_TIMEOUT(bench().isPresenting(), timeout);
        bench().playback().seek(2);
        const ExportOrder bare{.style = {.labels = false, .captions = false}};
        const QStringList numbers =
            textsOn(compose(ExportSubject::of(tab()), bare, {}), 0).split(u' ');
        QCOMPARE(numbers.size(), 25 + 36);
        for (int square = 0; square < 36; ++square)
            QVERIFY(tab()
                        .board()
                        .scene()
                        ->explain({square / 6, square % 6})
                        .endsWith("= " + numbers[25 + square] + '.'));
    }

    void aWorksheetOfTurnsAndMirrorsHasALineForAName() {
        keys("Ctrl+2");
        Booklet sheet;
        exportTo("turns.pdf", {"Worksheet"}, [&](QWidget& dialog) {
            dialog.findChild<QComboBox*>("puzzles")->setCurrentText("Turns and mirrors");
            awaitPreview(dialog);
            sheet = *dialog.findChild<ExportPreview*>()->booklet();
        });
        const QString tasks = textsOn(sheet, 0);
        QVERIFY2(tasks.startsWith("Name") && tasks.contains("In one move:") &&
                     !tasks.contains("Together"),
                 qPrintable(tasks));
        QVERIFY(textsOn(sheet, sheet.pages - 1).contains("Together they"));
    }

    void aWorksheetIsMadeAgainFromItsCode() {
        const auto sheetAfter = [&](const QStringList& buttons, const Act& act) {
            QStringList pages;
            exportTo(QStringLiteral("%1.pdf").arg(buttons.size()), buttons, [&](QWidget& dialog) {
                act(dialog);
                awaitPreview(dialog);
                const Booklet sheet = *dialog.findChild<ExportPreview*>()->booklet();
                for (int page = 0; page < sheet.pages; ++page)
                    pages << textsOn(sheet, page);
            });
            return pages;
        };
        const auto pasting = [](const QString& code) {
            return [code](QWidget& dialog) {
                dialog.findChild<QLineEdit*>("code")->selectAll();
                QApplication::clipboard()->setText(code);
                QTest::keyClick(dialog.findChild<QLineEdit*>("code"), Qt::Key_V,
                                Qt::ControlModifier);
            };
        };
        keys("Ctrl+2");
        const QStringList first = sheetAfter({"Worksheet"}, [](QWidget& dialog) {
            dialog.findChild<QComboBox*>("puzzles")->setCurrentText("Turns and mirrors");
            dialog.findChild<QSpinBox*>("count")->setValue(2);
        });
        const QString code = QRegularExpression(R"(T\w+-R\d+-2X)").match(first.value(0)).captured();
        QVERIFY2(!code.isEmpty() && first.size() == 2, qPrintable(first.join(u'|')));
        const QString next = sheetAfter({}, [](QWidget&) {}).value(0);
        QVERIFY2(next.startsWith("Name Turns and mirrors") && next.contains("-2X."),
                 qPrintable(next));

        const QStringList keyless = sheetAfter({"Options", "Answer key"}, [&](QWidget& dialog) {
            pasting("T6M-R")(dialog);
            pasting(code.toLower())(dialog);
        });
        QCOMPARE(keyless, QStringList{first[0].chopped(2)}); // A lone page has no number.
        QCOMPARE(refusalOf("Options", pasting("F6M-R1-3")), "This code belongs to the Flip tab.");
        QVERIFY(refusalOf("Options", pasting("T6M-R1")).startsWith("This is not the code"));
    }

    void aClassIsPrintedWholeOnAsManyPagesAsItNeeds() {
        QVERIFY(QDir().mkpath(path("set")) && QDir().mkpath(path("class")));
        for (int test = 101; test <= 130; ++test)
            write(QStringLiteral("set/%1.in").arg(test), "1\n#\n");
        for (int pupil = 1; pupil <= 50; ++pupil)
            write(QStringLiteral("class/Pupil %1 130.out").arg(pupil), "1\n1 1 1\n");
        menu({"File", "Contest", "Check a Class"});
        chooseFile("set");
        press("Folder of the Tests");
        chooseFile("class");
        press("Folder of the Outputs");
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "0 of 50 pupils got every test right.", timeout);
        Booklet table;
        onDialog([&](QWidget& dialog) {
            awaitPreview(dialog);
            table = *dialog.findChild<ExportPreview*>()->booklet();
            pressIn(dialog, "Cancel");
        });
        keys("Ctrl+Shift+P");
        QString texts;
        for (int page = 0; page < table.pages; ++page) {
            QVERIFY(textsOn(table, page).contains("Pupil"));
            texts += textsOn(table, page);
        }
        QVERIFY(table.pages > 2 && texts.contains("Pupil 50"));
        QCOMPARE(texts.count(u'✓'), 50 + 1);
    }

    void eachOfTheEightImagesHasItsOwnCornerMark() {
        std::vector<QImage> pictures;
        for (const Symmetry symmetry : allSymmetries) {
            const auto scene = std::make_shared<TurretsScene>(turrets::Panel(5));
            scene->image = symmetry;
            const QImage picture = croppedFigure({scene}, {}).image(0, 0.25);
            QVERIFY(!contains(pictures, picture));
            pictures.push_back(picture);
        }
    }

    void aLongExportShowsProgressAndStops() {
        paste("5 32");
        solve();
        chooseFile("all.txt");
        replyWith("Write It");
        menu({"File", "Contest", "Save Answer"});
        pressStop();
        QCOMPARE(QDir(path("")).entryList({"all*"}), QStringList());
    }
};

GRIDWRIGHT_TEST(ExportTest)
#include "export_test.moc"
