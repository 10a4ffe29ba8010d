#include "driver.h"
#include "ui/model/preferences.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>

using namespace gridwright;
using namespace gridwright::ui;

class SessionTest : public Driver {
    Q_OBJECT

    static QDir sessions() {
        return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                "/gridwright/windows"};
    }
    static QString sessionFile() {
        return sessions().filePath(sessions().entryList({"*.json"}).value(0, "none"));
    }
    bool blackCorner() const { return state<games::FlipState>().picture.isBlack({0, 0}); }

    void closeAndRewriteSession(const std::function<QByteArray(QByteArray)>& damage) {
        QVERIFY(window().close());
        crash();
        write(sessionFile(), damage(read(sessionFile())));
        openWindow();
    }

private slots:
    void everythingComesBackAfterARestart() {
        click({0, 0});
        keys("Ctrl+2");
        press("Play");
        keys("Ctrl+3");
        solve();
        keys("PgDown, Left");
        const QString before = caption();
        window().resize(790, 590);
        const QSize size = window().size();
        restart();
        QCOMPARE(window().height(), size.height());
        QCOMPARE(caption(), before);
        keys("Ctrl+2");
        QVERIFY(bench().isPlayMode());
        keys("Ctrl+1");
        QVERIFY(blackCorner() && window().isWindowModified());
    }

    void unsavedWorkComesBackAfterACrash() {
        click({0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(read(sessionFile()).contains("\"modified\": true"), timeout);
        crash();
        openWindow();
        QVERIFY(blackCorner() && window().isWindowModified());
    }

    void closingAsksAboutAChangedFile() {
        saveAs("mine.gridwright");
        click({0, 0});
        replyWith("Cancel");
        keys("Ctrl+Q");
        QVERIFY(window().isVisible());
        replyWith("Discard");
        restart();
        QVERIFY(!blackCorner() && !window().isWindowModified());
        QCOMPARE(bench().document().origin().path, path("mine.gridwright").toStdString());
    }

    void aFileThatChangedMeanwhileIsReadAgain() {
        write("dot.txt", "1\n.\n");
        open("dot.txt");
        write("dot.txt", "1\n#\n");
        restart();
        QVERIFY(blackCorner() && !window().isWindowModified());
        QFile::remove(path("dot.txt"));
        restart();
        QVERIFY(blackCorner() && window().isWindowModified());
    }

    void damagedRecoveryDataIsKeptAndTold() {
        closeAndRewriteSession(
            [](const QByteArray& bytes) { return bytes.left(bytes.size() / 2); });
        QVERIFY(label("notice").contains("could be restored"));
        QCOMPARE(sessions().entryList({"*.damaged"}).size(), 1);
        solve();
        QVERIFY(headline().endsWith("proved fewest"));
    }

    void oneDamagedTabDoesNotCostTheOthers() {
        keys("Ctrl+3");
        click({2, 2});
        closeAndRewriteSession([](QByteArray bytes) { return bytes.replace("##", "#?"); });
        QVERIFY(label("notice").contains("could be restored"));
        QCOMPARE(state<games::QueensState>().puzzle.pinned.size(), 1);
    }

    void tabsComeBackInAnyOrder() {
        click({0, 0});
        closeAndRewriteSession([](const QByteArray& bytes) {
            QJsonObject root = QJsonDocument::fromJson(bytes).object();
            const QJsonArray tabs = root["tabs"].toArray();
            root["tabs"] = QJsonArray{tabs[2], tabs[0]};
            root["current"] = 1;
            return QJsonDocument(root).toJson();
        });
        QCOMPARE(label("notice"), "");
        QVERIFY(blackCorner());
    }

    void aLockLeftBehindIsNotInTheWay() {
        click({0, 0});
        for (const char* lock : {"", "1\ngridwright\nanother-machine\n"}) {
            closeAndRewriteSession([&](const QByteArray& bytes) {
                write(sessionFile() + ".lock", lock);
                write(sessions().filePath("gone.json.lock"), lock);
                return bytes;
            });
            QVERIFY(blackCorner());
        }
        restart();
        QVERIFY(blackCorner());
    }

    void damagedSettingsAreToldAndDefault() {
        crash();
        QSettings().sync();
        write(QSettings().fileName(), "[General\ntheme=\xff\xfe\nrecentFiles\n");
        openWindow();
        QVERIFY(label("notice").contains("settings could not be read"));
        QCOMPARE(preferences::theme(), Theme::System);
    }

    void ifNothingCanBeKeptTheUserIsToldAndAsked() {
        crash();
        qputenv("XDG_DATA_HOME", write("not-a-folder", "").toLocal8Bit());
        openWindow();
        click({0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(label("notice").contains("cannot be kept"), timeout);
        replyWith("Cancel");
        QVERIFY(!window().close());
    }

    void twoWindowsKeepTheirOwnWork() {
        click({0, 0});
        {
            MainWindow second(std::move(SessionSlot::claim().front()));
            second.show();
            QVERIFY(!second.isWindowModified());
            second.tabs().current().bench().document().edit("Clear",
                                                            games::FlipState{flip::Picture()});
            QTRY_COMPARE_WITH_TIMEOUT(sessions().entryList({"*.json"}).size(), 2, timeout);
            replyWith("Discard");
            QVERIFY(second.close());
            restart();
        }
        QVERIFY(blackCorner());
        QCOMPARE(sessions().entryList({"*.json"}).size(), 1);
    }

    void aCrashOfTwoWindowsLeavesBothToClaim() {
        click({0, 0});
        {
            MainWindow second(std::move(SessionSlot::claim().front()));
            second.tabs().setCurrentIndex(1);
            QTRY_COMPARE_WITH_TIMEOUT(sessions().entryList({"*.json"}).size(), 2, timeout);
        }
        crash();
        QCOMPARE(SessionSlot::claim().size(), 2);
    }
};

GRIDWRIGHT_TEST(SessionTest)
#include "session_test.moc"
