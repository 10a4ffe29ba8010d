#include "driver.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QStatusBar>
#include <QXmlStreamReader>

using namespace gridwright;
using namespace gridwright::ui;

class ExportTest : public Driver {
    Q_OBJECT

    void exportTo(const QString& command, const QString& name) {
        chooseFile(name);
        menu({"File", command});
        QTRY_COMPARE_WITH_TIMEOUT(window().statusBar()->currentMessage(), "Wrote " + path(name),
                                  patience);
    }

    QString textsInSvg(const QString& name) const {
        QXmlStreamReader xml(read(name));
        QString texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::Characters)
                texts += xml.text();
        return xml.hasError() ? xml.errorString() : texts;
    }

private slots:
    void theBoardExportsAsItLooks() {
        paste("2\n#.\n..\n");
        exportTo("Export Board", "board.png");
        const QImage image(path("board.png"));
        QCOMPARE(image.pixelColor(image.width() / 4, image.height() / 4), Qt::black);
        QCOMPARE(image.pixelColor(image.width() * 3 / 4, image.height() / 4), Qt::white);
    }

    void everyTabExportsItsStepsInEveryFormat() {
        for (const QString key : {"1", "2", "3"}) {
            keys("Ctrl+" + key);
            solve();
            for (const char* suffix : {".png", ".svg", ".pdf"})
                exportTo("Export All Steps", key + suffix);
            QVERIFY(!QImage(path(key + ".png")).isNull());
            QVERIFY(read(key + ".pdf").startsWith("%PDF") && read(key + ".pdf").contains("%%EOF"));
            keys("End");
            QVERIFY(textsInSvg(key + ".svg").contains(caption().left(12)));
        }
    }

    void withNoAnswerItSaysWhatToDo() {
        replyWith("OK");
        menu({"File", "Save Answer"});
        QVERIFY(message().contains("Press Solve"));
    }

    void anUnknownSuffixIsRefused() {
        chooseFile("board.doc");
        replyWith("OK");
        menu({"File", "Export Board"});
        QVERIFY(message().contains(".png, .svg or .pdf"));
        QVERIFY(!QFile::exists(path("board.doc")));
    }

    void theAnswerSavesInTheContestForm() {
        paste("1 3");
        solve();
        exportTo("Save Answer", "out.txt");
        QCOMPARE(read("out.txt"), "0:0 \n0:1 \n0:2 \n");
    }

    void aLongExportShowsProgressAndStops() {
        paste("6 32");
        solve();
        chooseFile("all.txt");
        menu({"File", "Save Answer"});
        auto* progress = window().findChild<QProgressDialog*>();
        QVERIFY(progress);
        QTRY_VERIFY_WITH_TIMEOUT(progress->isVisible(), patience);
        QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(window().statusBar()->currentMessage().startsWith("Stopped"),
                                 patience);
        QCOMPARE(QDir(path("")).entryList({"all*"}), QStringList());
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
