// A puzzle that shared code has never heard of gets a tab, playback, hints and files.

#include "driver.h"

#include <QApplication>
#include <QClipboard>
#include <QSettings>

using namespace gridwright;
using namespace gridwright::ui;

class LampsTest : public Driver {
    Q_OBJECT

    bool isOffered(const QString& command) const {
        const auto actions = window().actions();
        return (*std::ranges::find_if(actions,
                                      [&](const QAction* action) {
                                          return action->text().remove('&').startsWith(command);
                                      }))
            ->isEnabled();
    }

private slots:
    void itIsEditedSolvedAndPlayedBack() {
        keys("Ctrl+4");
        QCOMPARE(headline(), "7 squares");
        click({0, 4});
        QCOMPARE(headline(), "5 squares");
        keys("Ctrl+Z");
        solve();
        QCOMPARE(headline(), "3 lamps, proved fewest");
        keys("Home, Right");
        QCOMPARE(caption(), "Lamp 1");
        QVERIFY(describe({0, 1}) == "lamp" && describe({0, 4}) == "empty");
        keys("Ctrl+Shift+C");
        QTRY_COMPARE(QApplication::clipboard()->text(), "1\n4\n6\n");
    }

    void itIsSavedOpenedAndRecovered() {
        paste("12m");
        solve();
        keys("Home, Right, Right");
        saveAs("street.gridwright");
        example("A street");
        QCOMPARE(headline(), "7 squares");
        keys("Ctrl+1");
        open("street.gridwright");
        QCOMPARE(caption(), "Lamp 2");
        restart();
        QTRY_COMPARE(headline(), "4 lamps, proved fewest");
        QCOMPARE(caption(), "Lamp 2");
    }

    void itIsPlayedWithHints() {
        paste("L2E-R1");
        waitUntilIdle();
        click({0, 0});
        QCOMPARE(hint(), "The lamp at 0:0 wastes light.");
        press("Do it");
        QCOMPARE(hint(), "Put a lamp at A.");
        press("Do it");
        click({0, 4});
        QTRY_COMPARE(headline(), "All lit");
    }

    void whatItLacksIsNotOffered() {
        QSettings().remove("hasWon"); // Only a newcomer is offered the lessons.
        restart();
        const QStringList commands{"Make a Puzzle", "Copy as a Challenge", "Check an Answer",
                                   "Write a Test Set"};
        for (const QString& command : commands)
            QVERIFY(isOffered(command));
        QVERIFY(find<QAbstractButton>("Learn to play"));
        keys("Ctrl+4");
        for (const QString& command : commands)
            QVERIFY(!isOffered(command));
        QVERIFY(!find<QAbstractButton>("Learn to play"));
        QVERIFY(!kindOf(PuzzleId::parse("L2E-1").value()));
        solve();
        QVERIFY(!find<QAbstractButton>("Why not fewer?"));
    }
};

GRIDWRIGHT_TEST(LampsTest)
#include "lamps_test.moc"
