#include "driver.h"
#include "formats/writer.h"
#include "games/flip/flip_game.h"
#include "games/flip/shapes.h"
#include "ui/flip/flip_scene.h"
#include "ui/flip/paint_tools.h"

#include <QMenuBar>
#include <QSignalSpy>

using namespace gridwright;
using namespace gridwright::ui;

class PaintingTest : public Driver {
    Q_OBJECT

    /// As in "#./..".
    static QString textOf(const flip::Picture& picture) {
        return QString(formats::toContestText(FlipState{picture}))
            .section(u'\n', 1, picture.side())
            .replace(u'\n', u'/');
    }
    QString picture() const { return textOf(state<FlipState>().picture); }
    QString shown() const {
        return textOf(dynamic_cast<const FlipScene&>(*tab().board().scene()).tiles);
    }
    void start(QString rows) const {
        rows.replace(u'/', u'\n');
        paste(QString::number(rows.indexOf(u'\n')) + u'\n' + rows);
    }
    QMenu* moreTools() const { return find<QToolButton>("More tools")->menu(); }
    QAction* folded(const QString& name) const {
        const QList<QAction*> actions = moreTools()->actions();
        return *std::ranges::find(actions, name, &QAction::text);
    }
    void choose(const QString& name) const {
        // Whether the press returns before its menu has closed depends on the version of Qt.
        const QSignalSpy chosen(folded(name), &QAction::triggered);
        QTimer watch;
        watch.callOnTimeout([open = moreTools(), action = folded(name)] {
            if (open->isVisible())
                QTest::mouseClick(open, Qt::LeftButton, {}, open->actionGeometry(action).center());
        });
        watch.start(5);
        // The open menu takes the release of a real mouse, so the button gets only the press.
        QTest::mousePress(find<QToolButton>("More tools"), Qt::LeftButton);
        QTRY_COMPARE(chosen.size(), 1);
    }

private slots:
    void eachToolHasAKeyAPreviewAndOneUndoStep_data() {
        QTest::addColumn<QString>("key");
        QTest::addColumn<bool>("isRight");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* key, bool isRight, const char* after) {
            QTest::addRow("%s %d", key, int{isRight}) << key << isRight << after;
        };
        row("P", false, "##.../.##../...##/...../....#");
        row("P", true, ".#.../...../...../...../....#");
        row("E", false, ".#.../...../...../...../....#");
        row("L", false, "##.../.##../...##/...../....#");
        row("R", false, "#####/#...#/#####/...../....#");
        row("R", true, "...../...../...../...../....#");
        row("O", false, "####./#...#/.###./...../....#");
        row("F", false, "#####/#####/#####/#####/#####");
        row("S", false, "..###/#####/#####/#####/####.");
        row("V", false, "...../...#./#...#/...../.....");
        row("M, P", false, "##..#/.###./##.##/...../....#");
    }

    void eachToolHasAKeyAPreviewAndOneUndoStep() {
        QFETCH(const QString, key);
        QFETCH(const bool, isRight);
        const QString before = "##.../...../...../...../....#";
        start(before);
        keys("E, " + key);
        QWidget* board = tab().board().viewport();
        const Qt::MouseButton button = isRight ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(board, button, {}, pointOf({0, 0}));
        QTest::mouseMove(board, pointOf({2, 4}));
        QTEST(shown(), "after");
        QCOMPARE(picture(), before);
        QTest::mouseRelease(board, button, {}, pointOf({2, 4}));
        QTEST(picture(), "after");
        keys("Ctrl+Z");
        QCOMPARE(picture(), before);
    }

    void theOtherToolsAreInOneMenu() {
        start(".../.../...");
        choose("Rectangle");
        QVERIFY(find<QAbstractButton>("More tools")->isChecked());
        drag({0, 0}, {2, 2});
        QCOMPARE(picture(), "###/#.#/###");
        press("Eraser");
        click({0, 1});
        QCOMPARE(picture(), "#.#/#.#/###");
    }

    void aStrokeThatStartsOnInkDrawsAndAClickToggles() {
        start("..../..../..../....");
        drag({0, 0}, {3, 0});
        drag({0, 0}, {0, 3});
        drag({2, 0}, {2, 2});
        QCOMPARE(picture(), "####/#.../###./#...");
        click({0, 3});
        click({3, 3});
        QCOMPARE(picture(), "###./#.../###./#..#");
    }

    void mirroredDrawingGivesBothSidesOneColour() {
        start("#../.#./...");
        choose("Mirrored drawing");
        click({0, 0});
        click({1, 1});
        click({2, 2});
        QCOMPARE(picture(), ".../.../#.#");
    }

    void aMirroredFillKeepsToTheAreaOnEachSide() {
        start(".##../##.../..###/...../.....");
        keys("M, F");
        click({0, 0});
        QCOMPARE(picture(), "#####/#####/..###/...../.....");
    }

    void theWholePictureTurnsMirrorsAndInverts() {
        start("##./.../...");
        for (const auto& [key, after] : {std::pair("T", "..#/..#/..."),
                                         {"Shift+H", ".##/.../..."},
                                         {"Shift+V", ".../.../##."},
                                         {"I", "..#/###/###"}}) {
            keys(key);
            QCOMPARE(picture(), after);
            keys("Ctrl+Z");
            QCOMPARE(picture(), "##./.../...");
        }
    }

    void pointingAtATurnShowsIt() {
        start("##./.../...");
        keys("Alt+P");
        auto* open = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(open);
        open->setActiveAction(open->actions().front());
        QCOMPARE(shown(), "..#/..#/...");
        QTest::keyClick(open, Qt::Key_Escape);
        QCOMPARE(shown(), "##./.../...");
    }

    void theGridGrowsRoundThePictureAndShrinkingLosesNothing() {
        start("#../.#./..#");
        type("Size", "1");
        QCOMPARE(picture(), "#");
        type("Size", "5");
        QCOMPARE(picture(), "...../.#.../..#../...#./.....");
        keys("E");
        QVERIFY(find<QAbstractButton>("Eraser")->isChecked());
        keys("Ctrl+Z");
        QCOMPARE(picture(), "#../.#./..#");
    }

    void theToolsKeysAreNotThoseOfPlayOrOfAnotherTab() {
        start("##./.../...");
        keys("Ctrl+2, T, I, E, Ctrl+1, Ctrl+G, T, I, E, M, Ctrl+E");
        QCOMPARE(picture(), "##./.../...");
        QVERIFY(find<QAbstractButton>("Pen")->isChecked());
        QVERIFY(!folded("Mirrored drawing")->isChecked());
    }

    void anEstimateFollowsEachStrokeAndIsNoAnswer() {
        start("##./##./...");
        QTRY_COMPARE_WITH_TIMEOUT(label("estimate"), "It takes about 1 move.", timeout);
        click({2, 2});
        QTRY_COMPARE_WITH_TIMEOUT(label("estimate"), "It takes about 2 moves.", timeout);
        QVERIFY(!bench().result() && !tab().isBusy());
        solve();
        QCOMPARE(label("estimate"), "");
    }

    void anEllipseTouchesItsBoxIsSymmetricAndHoldsAFill() {
        for (int height = 1; height < 20; ++height) {
            for (int width = 1; width < 20; ++width) {
                Brush brush{flip::Picture(21)};
                const std::vector<Square> rim = ellipseBetween({height, width}, {1, 1});
                brush.paint(rim, true);
                QVERIFY(brush.picture.isBlack({1, (width + 1) / 2}));
                QVERIFY(brush.picture.isBlack({(height + 1) / 2, 1}));
                for (const auto [row, column] : rim)
                    QVERIFY(brush.picture.isBlack({height + 1 - row, column}) &&
                            brush.picture.isBlack({row, width + 1 - column}));
                QVERIFY(!contains(areaAround({0, 0}, brush.picture),
                                  {(height + 1) / 2, (width + 1) / 2}));
            }
        }
    }
};

GRIDWRIGHT_TEST(PaintingTest)
#include "painting_test.moc"
