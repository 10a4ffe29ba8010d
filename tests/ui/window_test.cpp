#include "driver.h"
#include "formats/writer.h"
#include "games/flip/flip_game.h"
#include "ui/flip/flip_scene.h"
#include "ui/window/dialogs.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QTextBrowser>

using namespace gridwright;
using namespace gridwright::ui;

class WindowTest : public Driver {
    Q_OBJECT

    flip::Picture picture() const { return state<games::FlipState>().picture; }

    void newPuzzle(const QString& id) {
        keys("Ctrl+G");
        onDialog([id](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>("id");
            field->setFocus();
            QTest::keyClicks(field, id + '\r');
        });
        keys("Ctrl+N");
        waitUntilIdle();
    }

private slots:
    void theMenusAreShort() {
        const std::function<int(const QMenu&)> itemsIn = [&](const QMenu& menu) {
            int count = 0;
            for (const QAction* action : menu.actions())
                count += (action->isSeparator() ? 0 : 1) +
                         (action->menu() ? itemsIn(*action->menu()) : 0);
            return count;
        };
        int items = 0;
        for (const QAction* title : window().menuBar()->actions())
            items += itemsIn(*title->menu());
        QVERIFY2(items <= 55, qPrintable(QString::number(items)));
    }

    void everyExampleOpens() {
        for (PuzzleTab* each : window().tabs().all()) {
            for (const Example& example : each->bench().info().examples) {
                Driver::example(example.title);
                QCOMPARE(&tab(), each);
                QCOMPARE(bench().document().title(), example.title);
            }
        }
    }

    void playbackAnimatesPausesAndStartsAgain() {
        menu({"View", "Animation"});
        Playback& playback = bench().playback();
        solve();
        QVERIFY(playback.isPlaying());
        QTRY_VERIFY_WITH_TIMEOUT(playback.position() > 0, timeout);
        keys("Space");
        QVERIFY(!playback.isPlaying());
        press("First step");
        press("Play steps");
        press("Step forward");
        QVERIFY(!playback.isPlaying());
        keys("Home, Right, Right, Right, Left");
        QTRY_COMPARE_WITH_TIMEOUT(playback.position(), 2.0, timeout);
        press("Last step");
        keys("Space");
        QVERIFY(playback.isPlaying() && playback.position() < playback.steps());
    }

    void scrubbingShowsTilesInMidTurnAndSettlesOnAStep() {
        menu({"View", "Animation"});
        paste("1\n#\n");
        solve();
        auto* scrubber = find<QSlider>("Position in the answer");
        const QPoint point(scrubber->width() * 6 / 10, scrubber->height() / 2);
        QTest::mousePress(scrubber, Qt::LeftButton, {}, point);
        const double turn = static_cast<const FlipScene&>(*tab().board().scene()).turn;
        QVERIFY(turn > 0.3 && turn < 0.8);
        QTest::mouseRelease(scrubber, Qt::LeftButton, {}, point);
        QCOMPARE(bench().playback().position(), 1.0);
    }

    void repaintingOnlyWhatChangedLeavesNothingBehind() {
        const auto onScreen = [this] {
            return window().screen()->grabWindow(window().winId()).toImage().copy();
        };
        menu({"View", "Animation"});
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            solve();
            QWidget* board = tab().board().viewport();
            for (int tenths = 0; tenths < 50; tenths += 3) {
                bench().playback().seek(tenths / 10.0);
                QCoreApplication::processEvents();
                const QImage patched = onScreen();
                board->repaint();
                QCOMPARE(patched, onScreen());
            }
        }
    }

    void theBoardWorksFromTheKeyboard() {
        press("Clear");
        keys("Down");
        QVERIFY(tab().board().showsCursor());
        keys("Down, Right, Return, Right, Space");
        QVERIFY(picture().isBlack({1, 1}) && picture().isBlack({1, 2}));

        keys("Ctrl+G");
        QTest::keyPress(&tab().board(), Qt::Key_Shift);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            QTest::sendKeyEvent(QTest::Press, &tab().board(), key, QString(), Qt::ShiftModifier);
        QTest::keyRelease(&tab().board(), Qt::Key_Shift);
        QCOMPARE(state<games::FlipState>().played, (std::vector<flip::Move>{{{1, 2}, 3}}));

        keys("Ctrl+3, Down, Down, X, F5");
        QCOMPARE(describe({1, 0}).left(9), "forbidden");
        waitUntilIdle();
        keys("Left");
        QVERIFY(caption().startsWith("Queen 4 of 5"));
        keys("Down, Right");
        QCOMPARE(tab().board().cursorSquare(), (Square{1, 1}));
        keys("Esc, Right");
        QVERIFY(caption().startsWith("Queen 5 of 5"));
    }

    void aTypedSizeCountsWithoutEnter() {
        keys("Ctrl+2");
        auto* size = find<QSpinBox>("Size");
        size->setFocus();
        size->selectAll();
        QTest::keyClicks(size, "12");
        press("Random");
        waitUntilIdle();
        solve();
        QVERIFY(headline().endsWith("different images"));
        QCOMPARE(tab().board().scene()->size().rows, 12);
    }

    void theBestAnswerPlaysWhileTheSearchGoesOn() {
        menu({"View", "Animation"});
        paste("16 32"); // Its search lasts until it is stopped.
        Playback& playback = bench().playback();
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(playback.isPlaying() && playback.position() > 0, timeout);
        QVERIFY(bench().solver().isRunning());
        keys("Esc");
        waitUntilIdle();
        QVERIFY(playback.isPlaying());
        keys("Space");
        QTRY_COMPARE_WITH_TIMEOUT(playback.position(), playback.step(), timeout);
    }

    void aRemoteStepsWhateverPlaysAndWhereverTheFocusIs() {
        keys("Ctrl+3");
        type("Rows", "8");
        keys("PgUp");
        QCOMPARE(tab().board().scene()->size().rows, 8);
        solve();
        clickRow("Placements", 0, 1);
        find<QWidget>("Placements")->setFocus();
        keys("PgUp, PgUp, PgDown");
        QVERIFY(caption().startsWith("Queen 4 of 5") && bench().selected() == 1);
        keys("Shift+PgDown");
        QCOMPARE(bench().selected(), 2);
        find<QSpinBox>("Rows")->setFocus();
        keys("PgUp");
        QVERIFY(caption().startsWith("Queen 4 of 5"));
        keys("W");
        waitUntilIdle();
        keys("PgDown");
        QVERIFY(bench().isPresenting() && bench().playback().step() == 1);
    }

    void newGivesABlankPuzzleWithNoFile() {
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            solve();
            const AnyState before = bench().document().state();
            const QString name = keyOf(bench().kind()) + ".gridwright";
            saveAs(name);
            menu({"File", "New"});
            QVERIFY(window().windowTitle().startsWith("Untitled") && !bench().timeline());
            QVERIFY(bench().document().state() == tab().blank());
            keys("Ctrl+Z");
            QVERIFY(window().windowTitle().startsWith(name) && bench().timeline());
            QVERIFY(bench().document().state() == before);
        }
    }

    void newOnABlankBoardLeavesItsAnswerAndItsPageBehind() {
        keys("Ctrl+3");
        solve();
        press("Try it with fewer");
        keys("Ctrl+N");
        QVERIFY(!tab().side().page() && !bench().timeline());
        QCOMPARE(bench().document().stage(), Stage::Set);
        keys("Ctrl+Z");
        QCOMPARE(bench().answerCount(), 4860);
    }

    void aMenuShowsOnlyWhatApplies() {
        const auto shown = [this] {
            QStringList texts;
            for (const QMenu* each : window().menuBar()->findChildren<QMenu*>())
                for (const QAction* action : each->actions())
                    if (action->isVisible())
                        texts << action->text().remove('&');
            return texts;
        };
        const QStringList own{"Turn Clockwise", "Make a Puzzle of It", "Add Panel", "Next Puzzle",
                              "Mark Differences"};
        for (const auto& [key, expected] :
             {std::pair("Ctrl+1", "11000"), {"Ctrl+G", "00011"}, {"Ctrl+2", "01100"}}) {
            keys(key);
            QString found;
            for (const QString& text : own)
                found += QString::number(shown().count(text));
            QCOMPARE(found, expected);
        }
    }

    void typeGrowsWithTheWindowAndShrinksAgain() {
        const auto line = [this] { return find<QLabel>("caption")->fontMetrics().height(); };
        const int usual = line();
        window().resize(1920, 1080);
        QTRY_VERIFY(line() >= 3 * usual / 2 && tab().side().width() > 560);
        window().resize(1024, 640);
        QTRY_COMPARE(line(), usual);
        verifyNothingClips();
    }

    void theListsOfATabBehindKeepTheirRowsWhenTypeChanges() {
        window().resize(1024, 640);
        for (const auto& [key, name] : {std::pair("Ctrl+2", "Images"), {"Ctrl+3", "Placements"}}) {
            keys(key);
            solve();
            verifyNothingClips();
            const int height = find<QTableView>(name)->rowHeight(0);
            keys("Ctrl+1");
            window().resize(1920, 1080);
            QTRY_VERIFY(tab().side().width() > 560);
            window().resize(1024, 640);
            verifyNothingClips();
            keys(key);
            verifyNothingClips();
            QCOMPARE(find<QTableView>(name)->rowHeight(0), height);
        }
    }

    void escapeCancelsADrag() {
        QWidget* board = tab().board().viewport();
        QTest::mousePress(board, Qt::LeftButton, {}, pointOf({0, 0}));
        keys("Esc");
        QTest::mouseRelease(board, Qt::LeftButton, {}, pointOf({3, 3}));
        QVERIFY(!bench().document().history().canUndo());
    }

    void tabReachesEveryControlAndEachHasAName() {
        for (const char* key : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
            keys(key);
            solve();
            QSet<QObject*> reached;
            for (int press = 0; press < 40; ++press) {
                keys("Tab");
                QWidget* focus = QApplication::focusWidget();
                reached << focus;
                QVERIFY2(!QAccessible::queryAccessibleInterface(focus)
                                 ->text(QAccessible::Name)
                                 .isEmpty() ||
                             focus->inherits("QTabBar"),
                         focus->metaObject()->className());
            }
            QVERIFY(reached.contains(&tab().board()));
            // The arrows move inside a group of choices, so Tab stops there only once.
            for (QAbstractButton* button : tab().findChildren<QAbstractButton*>())
                if (button->isVisible() && button->isEnabled() && !button->group())
                    QVERIFY2(reached.contains(button), qPrintable(button->text()));
        }
    }

    void theFocusShowsOnEveryControl() {
        keys("Ctrl+3");
        solve();
        keys("Tab");
        while (QApplication::focusWidget() != &tab().board()) {
            QWidget* focus = QApplication::focusWidget();
            const QImage focused = focus->grab().toImage();
            keys("Tab");
            QVERIFY2(focus->grab().toImage() != focused, focus->metaObject()->className());
        }
    }

    void aFocusedButtonKeepsItsKeys() {
        solve();
        find<QAbstractButton>("Pen")->setFocus();
        keys("Right");
        QVERIFY(find<QAbstractButton>("Eraser")->isChecked());
        find<QAbstractButton>("Clear")->setFocus();
        keys("Space");
        QCOMPARE(blackCells(picture()), 0);
    }

    void aScreenReaderGetsEveryCell() {
        paste("2\n#.\n..\n");
        QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&tab().board());
        QAccessibleTableInterface* table = board->tableInterface();
        QVERIFY(table);
        QCOMPARE(table->rowCount(), 2);
        QCOMPARE(table->cellAt(0, 0)->text(QAccessible::Name), "Row 1, column 1: black");
        keys("Down, Right");
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "Row 1, column 2: white");
        const QPoint centre = table->cellAt(1, 0)->rect().center();
        QCOMPARE(board->indexOfChild(board->childAt(centre.x(), centre.y())), 2);
        QAccessibleInterface* last = table->cellAt(1, 1);
        type("Size", "1");
        QVERIFY(!last->isValid() && table->cellAt(5, 5));
    }

    void zoomKeepsALargeBoardUsable() {
        press("Clear");
        type("Size", "64");
        const double fitted = tab().board().boardGeometry().cell();
        click({0, 0});
        keys("Ctrl+=, Ctrl+=, Ctrl+=");
        QVERIFY(tab().board().boardGeometry().cell() > 3 * fitted);
        keys("Down, End");
        QVERIFY(tab().board().viewport()->rect().contains(pointOf({0, 63})));
        click({2, 61});
        QVERIFY(picture().isBlack({2, 61}));
        keys("Ctrl+0");
        QCoreApplication::processEvents();
        QCOMPARE(tab().board().boardGeometry().cell(), fitted);
        keys("Ctrl+=, Ctrl+C, Ctrl+V");
        QCoreApplication::processEvents();
        QCOMPARE(tab().board().boardGeometry().cell(), fitted);
    }

    void flipCellsKeepTheirOrderInTheDarkTheme() {
        paste("2\n#.\n..\n");
        menu({"View", "Theme", "Dark"});
        QTRY_VERIFY(window().palette().window().color().lightness() < 80);
        const QImage board = tab().board().viewport()->grab().toImage();
        const qreal scale = board.devicePixelRatio();
        QCOMPARE(board.pixelColor(pointOf({0, 0}) * scale), Colors::dark().blackTile);
        QCOMPARE(board.pixelColor(pointOf({1, 1}) * scale), Colors::dark().whiteTile);
        menu({"View", "Theme", "System"});
        QTRY_VERIFY(window().palette().window().color().lightness() > 200);
    }

    void helpIsForTheTabInFront() {
        keys("Ctrl+2, F1");
        const QString text =
            window().findChild<HelpDialog*>()->findChild<QTextBrowser*>()->toPlainText();
        QVERIFY(text.contains("n turrets") && text.contains("Ctrl+E"));
    }

    // People share these IDs, so what they give must never change.
    void anIdAlwaysGivesTheSamePuzzle_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QByteArray>("digest");
        QTest::newRow("flip") << "f6m-2718" << QByteArray("4392a422");
        QTest::newRow("turrets") << "T10H-31" << QByteArray("a907915e");
        QTest::newRow("queens") << "Q8E-7" << QByteArray("c2190409");
    }

    void anIdAlwaysGivesTheSamePuzzle() {
        QFETCH(QString, id);
        newPuzzle(id);
        QCOMPARE(bench().document().puzzleId(), id.toUpper());
        QString cells;
        keys("Ctrl+E");
        const BoardSize size = tab().board().scene()->size();
        for (int row = 0; row < size.rows; ++row)
            for (int column = 0; column < size.columns; ++column)
                cells += describe({row, column}).front();
        QTEST(digestOf(cells.toUtf8()).left(8), "digest");
    }

    void hintsAloneWinANewPuzzleAndNewCanBeUndone() {
        for (const auto& [id, par] : {std::pair{"F8H-1", 8}, {"T12H-2", 9}, {"Q8H-3", 5}}) {
            newPuzzle(id);
            QVERIFY(bench().isPlayMode());
            int steps = 0;
            for (; bench().coach().phase() != Phase::Won && steps < 200; ++steps) {
                hint();
                press("Do it");
                QTRY_VERIFY(bench().coach().par());
            }
            QCOMPARE(bench().coach().phase(), Phase::Won);
            QCOMPARE(std::visit([](const auto& own) { return own.played.size(); },
                                bench().document().state()),
                     par);
            keys("Ctrl+E");
            for (int undone = 0; undone <= steps; ++undone)
                keys("Ctrl+Z");
            QVERIFY(bench().document().puzzleId().isEmpty() && !window().isWindowModified());
        }
    }

    void startingWarnsOfNothing() {
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        restart();
        QVERIFY(window().isVisible());
    }

    void macOsIsLeftNoMenuRoleToGuess() {
        for (const QMenu* menu : window().menuBar()->findChildren<QMenu*>())
            for (const QAction* action : menu->actions())
                QVERIFY2(action->menuRole() != QAction::TextHeuristicRole || action->menu(),
                         qPrintable(action->text()));
    }

    void theSystemThemeIsOneOfOurOwn() {
        const QPalette system = window().palette();
        applyTheme(Theme::Light);
        QCOMPARE(system, QApplication::palette());
    }

    void everyIconHasADrawing() {
        QVERIFY(!window().windowIcon().pixmap(32).isNull());
        const QStringList symbols = QDir(":/symbols").entryList();
        QVERIFY(!symbols.isEmpty());
        for (const QString& file : symbols) {
            const QImage drawn = icon(file.chopped(4)).pixmap(16).toImage();
            QImage blank = drawn;
            blank.fill(Qt::transparent);
            QVERIFY2(drawn != blank, qPrintable(file));
        }
        QCOMPARE(icon("save").actualSize({18, 30}), QSize(18, 18));
    }

    void noTwoCommandsShareAKey() {
        QList<QKeySequence> taken;
        for (const QAction* action : window().actions())
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        for (const auto standard : {QKeySequence::Print, QKeySequence::Redo, QKeySequence::Paste})
            for (const QKeySequence& key : QKeySequence::keyBindings(standard))
                QVERIFY2(taken.contains(key), qPrintable(key.toString()));
    }

    void stepsAndRemarksAreSpoken() {
        const auto spoken = [this] {
            const auto* notice = window().findChild<QWidget*>("notice", Qt::FindDirectChildrenOnly);
            return notice ? notice->accessibleName() : QString();
        };
        solve();
        for (const char* key : {"Home", "Right", "Right", "Left", "End"}) {
            keys(key);
            QTRY_VERIFY2(spoken().endsWith(caption().section('\n', 0, 0)), key);
        }
        keys("Ctrl+Shift+C");
        QTRY_COMPARE(spoken(), "Copied the answer");
    }

    void windowsOpenWithinTheScreen() {
        const auto verifyFits = [](const QWidget& widget) {
            const QSize room = widget.screen()->availableSize();
            QVERIFY2(widget.frameSize().height() <= room.height(),
                     widget.metaObject()->className());
        };
        verifyFits(window());
        keys("Ctrl+G");
        for (const char* key : {"Ctrl+Shift+E", "Ctrl+N"}) {
            onDialog([&](QWidget& dialog) {
                verifyFits(dialog);
                dialog.close();
            });
            keys(key);
        }
        keys("F1");
        verifyFits(*window().findChild<QDialog*>());
    }

    void aLowSidePanelScrollsAndKeepsItsList() {
        window().resize(920, 460);
        example("8×11");
        solve();
        press("Options");
        QScrollBar* bar = tab().side().findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar->isVisible());
        for (const auto* list : tab().side().findChildren<QAbstractItemView*>())
            if (list->isVisible() && !list->inherits("QHeaderView"))
                QTRY_COMPARE_GE(list->height(), list->minimumSizeHint().height());
        window().resize(1024, 640);
        QTRY_VERIFY(!bar->isVisible());
    }

    void nothingClipsOnASmallScreen() {
        window().resize(1024, 640);
        for (const char* id : {"F8H-R7", "T12H-R1", "Q10H-R1"}) {
            paste(id);
            waitUntilIdle();
            verifyNothingClips();
            hint();
            verifyNothingClips();
            lesson(0);
            keys("N, N");
            verifyNothingClips();
            lesson(3);
            keys("S");
            verifyNothingClips();
        }
        for (const char* title : {"Key", "A contest file", "Finish the panel", "8×11"}) {
            example(title);
            press("Edit");
            verifyNothingClips();
            solve();
            verifyNothingClips();
            keys("Ctrl+G, H");
            waitUntilIdle();
            verifyNothingClips();
        }
    }
};

GRIDWRIGHT_TEST(WindowTest)
#include "window_test.moc"
