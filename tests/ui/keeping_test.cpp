// Two windows, worked at random, against a model of what must not be lost.

#include "driver.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"

#include <QRandomGenerator>

#include <set>

using namespace gridwright;
using namespace gridwright::ui;

class KeepingTest : public Driver {
    Q_OBJECT

    static constexpr int side = 5;

    QRandomGenerator random_;
    /// Those that a window has left, and that none has taken up since.
    std::set<QByteArray> left_;
    bool hasDiscarded_ = false;
    QStringList log_;

    static QByteArray pictureOf(const AnyState& state) { return formats::toContestText(state); }
    QByteArray shown() const { return pictureOf(bench().document().state()); }
    QString anyFile() { return QString("%1.gridwright").arg(random_.bounded(3)); }

    void replyAtRandom(QWidget& dialog) {
        QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            return !QStringList{"Save", "Discard", "Overwrite", "Replace"}.contains(button->text());
        });
        QAbstractButton* button = buttons.at(random_.bounded(buttons.size()));
        hasDiscarded_ |= button->text() == "Discard";
        log_ << button->text();
        button->click();
    }

    /// Does what may put another entry in the place of the one that is showing.
    void leaveBy(const std::function<void()>& act, bool takesUp) {
        const QByteArray picture = shown();
        const std::shared_ptr<Origin> origin = bench().document().origin();
        const std::shared_ptr<Hold> hold = bench().document().hold();
        const bool isExample = window().windowTitle().startsWith("Cat");
        hasDiscarded_ = false;
        act();
        if (bench().document().origin() == origin)
            return;
        if (!hasDiscarded_ && !isExample && bench().document().hold() != hold)
            left_.insert(picture);
        if (takesUp)
            left_.erase(shown());
    }

    void pasteAnyPicture() {
        flip::Picture picture(side);
        for (int cell = 0; cell < side * side; ++cell)
            picture.setBlack({cell / side, cell % side}, random_.bounded(2) == 1);
        paste(pictureOf(FlipState{picture}));
    }

    void act() {
        const QString action =
            QStringList{"paint",  "paint",  "paint",   "paint",   "solve",  "Clear",
                        "paste",  "save",   "save as", "open",    "open",   "Ctrl+Z",
                        "Ctrl+Z", "Ctrl+Y", "recent",  "restart", "switch", "switch"}
                .at(random_.bounded(18));
        log_ << action;
        if (action == "paint") {
            const int row = random_.bounded(side);
            click({row, random_.bounded(side)});
        } else if (action == "solve") {
            solve();
        } else if (action == "Clear") {
            leaveBy([this] { press("Clear"); }, false);
        } else if (action == "paste") {
            leaveBy([this] { pasteAnyPicture(); }, false);
        } else if (action == "save" && !bench().document().origin()->path.empty()) {
            keys("Ctrl+S");
        } else if (action.startsWith("save")) {
            const QString target = anyFile();
            if (QFile::exists(path(target))) // Replace is the user's word.
                left_.erase(pictureOf(formats::read(read(target)).file.state));
            saveAs(target);
        } else if (const QString name = anyFile(); action == "open" && QFile::exists(path(name))) {
            leaveBy([&] { open(name); }, true);
        } else if (action.startsWith("Ctrl")) {
            leaveBy([&] { keys(action); }, true);
        } else if (action == "recent") {
            tab().keeper().leave();
            if (const auto all = listed(); !all.empty())
                leaveBy(
                    [&] {
                        bench().takeUp({}, all.at(random_.bounded(int(all.size()))).hold->number);
                        settle();
                    },
                    true);
        } else if (action == "restart") {
            leaveBy([this] { restart(); }, true);
        } else if (action == "switch") {
            switchWindow();
        }
    }

    void check() {
        settle();
        if (random_.bounded(2) == 0) // As if a moment had passed.
            tab().keeper().keep();
        QVERIFY(shelf().store.flush());
        std::set<QByteArray> kept;
        for (const Entry& entry : listed())
            kept.insert(pictureOf(entry.file.state));
        for (const QString& name : QDir(path("")).entryList({"*.gridwright"}))
            kept.insert(pictureOf(formats::read(read(name)).file.state));
        const QByteArray story = log_.join(", ").right(900).toUtf8();
        for (const QByteArray& picture : left_)
            QVERIFY2(!picture.contains('#') || kept.contains(picture), story);
        if (const Path& file = bench().document().origin()->path;
            !file.empty() && !window().isWindowModified())
            QVERIFY2(pictureOf(formats::read(formats::loadBytes(file)).file.state) == shown(),
                     story);
    }

private slots:
    void nothingThatWasLeftIsLost_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= qEnvironmentVariable("GRIDWRIGHT_SEEDS", "5").toInt(); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingThatWasLeftIsLost() {
        QFETCH(int, seed);
        random_.seed(seed);
        left_.clear();
        log_.clear();
        onAnyQuestion([this](QWidget& dialog) { replyAtRandom(dialog); });
        pasteAnyPicture();
        tab().keeper().keep();
        QVERIFY(shelf().store.flush());
        switchWindow();
        for (int step = 0; step < testing::rounds(150) && !QTest::currentTestFailed(); ++step) {
            act();
            check();
        }
        for (int closed = 0; closed < 2; ++closed) {
            const QByteArray picture = shown();
            hasDiscarded_ = false;
            QVERIFY(window().close());
            if (!hasDiscarded_)
                left_.insert(picture);
            crash();
            switchWindow();
        }
        check();
    }

    void saveAfterClearLeavesTheFirstFileAlone() {
        click({0, 0});
        const AnyState first = bench().document().state();
        saveAs("first.gridwright");
        press("Clear");
        click({1, 1});
        chooseFile("second.gridwright");
        keys("Ctrl+S");
        QCOMPARE(formats::read(read("first.gridwright")).file.state, first);
        tab().keeper().keep();
        QCOMPARE(listed().at(1).file.state, first);
    }

    void aBlankFileTakesNothingFromASolvedOne() {
        const PuzzleId id = PuzzleId::parse("T6E-R4242").value();
        const QByteArray blank = formats::toJson({.state = generate(id, {}).value(),
                                                  .mode = formats::Mode::Play,
                                                  .puzzleId = id.text()});
        write("blank.gridwright", blank);
        play(id.text());
        hint();
        win();
        bench().document().effort().seconds = 700;
        saveAs("solved.gridwright");
        open("blank.gridwright");
        QVERIFY(!hasGame(bench().document().state()) && !window().isWindowModified());
        keys("Ctrl+S");
        const formats::PuzzleFile saved = formats::read(read("blank.gridwright")).file;
        QVERIFY(saved.state == formats::read(blank).file.state && saved.effort.hints == 0 &&
                saved.effort.seconds < 700);
    }

    void whatEachWindowShowsAtItsEndIsKept_data() {
        QTest::addColumn<bool>("firstClosesFirst");
        QTest::newRow("before the second paints") << true;
        QTest::newRow("after") << false;
    }
    void whatEachWindowShowsAtItsEndIsKept() {
        QFETCH(bool, firstClosesFirst);
        click({0, 0});
        const QByteArray first = shown();
        restart();
        switchWindow();
        QCOMPARE(shown(), first);
        for (const bool closes : {firstClosesFirst, !firstClosesFirst}) {
            if (closes) {
                switchWindow();
                QVERIFY(window().close());
                switchWindow();
            } else {
                click({0, 4});
                tab().keeper().keep();
                QVERIFY(shelf().store.flush());
            }
        }
        const QByteArray second = shown();
        restart();
        QCOMPARE(listed().size(), 2);
        QCOMPARE(pictureOf(listed()[0].file.state), second);
        QCOMPARE(pictureOf(listed()[1].file.state), first);
    }

    void twoWindowsThatOnlyLookAddNothing() {
        click({0, 0});
        restart();
        switchWindow();
        solve();
        restart();
        switchWindow();
        restart();
        QCOMPARE(listed().size(), 1);
    }

    void saveNeverDropsTheAnswerThatAFileHolds_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"discard", "reverse", "lose the results"})
            QTest::newRow(how) << how;
    }
    void saveNeverDropsTheAnswerThatAFileHolds() {
        QFETCH(QString, how);
        const QByteArray saved =
            formats::loadBytes(formats::pathOf(QFINDTESTDATA("../released/1.2/queens.gridwright")));
        write("long.gridwright", saved);
        open("long.gridwright");
        if (how == "discard") {
            click({0, 0});
            replyWith("Discard");
            open("long.gridwright");
        } else if (how == "reverse") {
            click({0, 0});
            click({0, 0});
        } else {
            QVERIFY(window().close());
            sql("DELETE FROM results");
            restart();
        }
        keys("Ctrl+S");
        QCOMPARE(formats::read(read("long.gridwright")).file.answer,
                 formats::read(saved).file.answer);
    }

    void aPaintingStaysListedWhenItsGameIsTakenBack() {
        click({0, 0});
        const QByteArray painting = shown();
        press("Play");
        click({3, 3});
        keys("Ctrl+E");
        keys("I");
        bench().takeUp({}, listed().back().hold->number);
        keys("Ctrl+G, Ctrl+R, Ctrl+E");
        press("Clear");
        QCOMPARE(pictureOf(listed().front().file.state), painting);
    }

    // Version 1.2 took steps played on a text for no change.
    void anEntryThatDiffersFromItsFileHasTheAsterisk() {
        write("dot.txt", "2\n#.\n..\n");
        open("dot.txt");
        press("Play");
        click({1, 1});
        tab().keeper().keep();
        QVERIFY(shelf().store.flush());
        crash();
        sql("UPDATE entries SET modified = 0");
        openWindow();
        QVERIFY(hasGame(bench().document().state()) && window().isWindowModified());
    }

    void clearOfOnePanelAmongSeveralKeepsTheFile() {
        write("two.txt", "4 1 3 0 2\n1 0\n0\n");
        open("two.txt");
        press("Clear");
        QVERIFY(window().isWindowModified());
    }

    void allThreeTabsOpenSolveAndSave() {
        for (const auto& [text, verdict] :
             {std::pair("3\n#.#\n.#.\n#.#\n", "5 moves, proved fewest"),
              {"6 - - - - - -\n0\n", "4 completions"},
              {"8 8", "5 queens, proved least"}}) {
            write("given.txt", text);
            open("given.txt");
            solve();
            keys("Shift+PgDown, Home, Right");
            const QString step = caption();
            QFile::remove(path("solved.gridwright"));
            saveAs("solved.gridwright");
            crash();
            QVERIFY(QFile::remove(shelfPath()));
            openWindow();
            open("solved.gridwright");
            QTRY_COMPARE_WITH_TIMEOUT(headline(), verdict, timeout);
            QVERIFY(caption() == step && !window().isWindowModified());
        }
    }
};

GRIDWRIGHT_TEST(KeepingTest)
#include "keeping_test.moc"
