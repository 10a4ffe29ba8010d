#include "driver.h"
#include "formats/turrets/turrets_form.h"
#include "formats/writer.h"
#include "posix_only.h"
#include "ui/flip/flip_scene.h"
#include "ui/lists/step_list.h"
#include "ui/queens/queens_scene.h"
#include "ui/turrets/turrets_scene.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

using namespace gridwright;
using namespace gridwright::ui;

class JudgePageTest : public Driver {
    Q_OBJECT

    template <typename Own>
    const Own& shown() const {
        return dynamic_cast<const Own&>(tab().board().scene()->bare());
    }
    QByteArray openPuzzle() const { return formats::toContestText(bench().document().state()); }
    QStringList rowsOf(const QString& list) const {
        QStringList rows;
        for (int row = 0; row < find<QListWidget>(list)->count(); ++row)
            rows << find<QListWidget>(list)->item(row)->text();
        return rows;
    }
    void pickRow(const QString& name, int row) const {
        const auto* list = find<QListWidget>(name);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }
    void judge(const QString& output) const {
        paste(output);
        QTRY_VERIFY_WITH_TIMEOUT(!tab().isBusy(), timeout);
    }

private slots:
    void anOutputThatIsNoPuzzleGetsItsVerdictBesideItsInput() {
        const QByteArray input = "12 0 2 4 7 9 11 5 10 1 6 8 3\n0\n";
        paste(input);
        std::string images;
        formats::appendImages(images, state<games::TurretsState>().panel());
        const QByteArray right = QByteArray::fromStdString(images);
        QByteArray narrow; // As "%2d" prints it.
        for (const QByteArray& line : right.split('\n')) {
            for (qsizetype start = 1; start < line.size(); start += 3)
                narrow += line.mid(start, 2);
            narrow += '\n';
        }
        const QByteArray withoutFirst = narrow.sliced(narrow.indexOf('\n'));
        const std::vector<std::pair<QString, QByteArray>> outputs{
            {"mine.txt", narrow},
            {"mine.txt", withoutFirst},
            {"mine.txt", "Case 1: 92\n14 0\n77 3\n"},
            {"mine.out", "7 " + right.simplified()},
            {"mine.out", "Segmentation fault\n"},
            {"mine.out", ""}};
        for (const auto& [name, bytes] : outputs) {
            write(name, bytes);
            open(name);
            QTRY_VERIFY_WITH_TIMEOUT(!tab().isBusy(), timeout);
            QVERIFY2(label("ruling") == "Malformed" || label("ruling") == "Wrong", bytes);
            QCOMPARE(openPuzzle(), input);
            keys("Esc");
        }
        QVERIFY(label("notice").contains("mine.out was checked as output, since it is no puzzle"));

        replyWith("OK");
        paste("4 1 3 0 7\n0\n"); // Nearly an input.
        QVERIFY(message().contains("column 7 is outside 0 to 3"));
    }

    void wrongMovesAreJudgedAndReplaceThePictureOnlyIfAsked() {
        const QByteArray ring = "3\n###\n#.#\n###\n";
        paste(ring);
        judge("1\n1 1 3\n");
        QCOMPARE(openPuzzle(), ring);
        QCOMPARE(label("ruling"), "Wrong");
        QCOMPARE(rowsOf("Faults"), QStringList{"The moves leave 1 cell wrong: 2:2."});
        QVERIFY(describe({1, 1}).contains("at fault"));

        judge("3\n1 1 2\n2 2 2\n9 9 9 9\n");
        QCOMPARE(label("ruling"), "Malformed");
        judge("4\n1 1 3\n2 2 1\n1 1 1\n1 1 1\n");
        QCOMPARE(shown<FlipScene>().sketched.size(), 4U);
        pickRow("Faults", 1);
        QCOMPARE(shown<FlipScene>().sketched.size(), 2U);
        keys("Esc");
        QVERIFY(!tab().side().page());
        QCOMPARE(openPuzzle(), ring);

        judge("2\n2 2 1\n1 1 3\n");
        QCOMPARE(label("ruling"), "Right");
        press("Play this answer");
        QCOMPARE(bench().playback().steps(), 2);
        judge("1\n1 1 3\n");
        press("Open it as a puzzle instead");
        QCOMPARE(openPuzzle(), "3\n###\n###\n###\n");
    }

    void anOpenedFileOfImagesIsJudgedInItsOwnTab() {
        write("01.in", "5 0 2 4 1 3\n0\n");
        write("mine.txt", "0 2 4 1 3\n4 1 3 0 2\n1 3 0 2 4\n2 4 1 3 0\n"
                          "3 1 4 2 0\n2 0 3 1 4\n3 1 4 2 0\n0 3 1 4 2\n");
        open("01.in");
        window().tabs().setCurrentIndex(0);
        open("mine.txt");
        QTRY_COMPARE_WITH_TIMEOUT(label("ruling"), "Wrong", timeout);
        QCOMPARE(bench().document().title(), "01.in");
        QVERIFY(rowsOf("Faults").front().contains("image 7 stands where image 5 belongs"));
        QCOMPARE(shown<TurretsScene>().panel.column(0), 3);
        keys("Right");
        QTRY_COMPARE(shown<TurretsScene>().panel.column(0), 4);
    }

    void aFileTooLargeToOpenIsChecked() {
        paste("2 2");
        write("big.out", "0:0\n0:1" + QByteArray(formats::maxFileBytes, ' ') + "\n1:1\n");
        chooseFile("big.out");
        menu({"File", "Contest", "Check an Answer"});
        QTRY_COMPARE_WITH_TIMEOUT(label("ruling"), "Wrong", timeout);
        QCOMPARE(rowsOf("Faults"), QStringList{"The placement 1:0 is missing."});
        QCOMPARE(shown<QueensScene>().placed, (std::vector{Square{1, 0}}));
    }

    void aClassIsCheckedAndAFailureOpensOnItsPanel() {
        const QByteArray four =
            "1 3 0 2\n1 3 0 2\n1 3 0 2\n1 3 0 2\n2 0 3 1\n2 0 3 1\n2 0 3 1\n2 0 3 1\n";
        const QString quote = testing::isWindows ? "" : "\""; // No name on Windows has one.
        const QString bo = "class/=1+1, " + quote + "Bo";
        for (const QString& folder : QStringList{"set", "class/Ada", bo})
            QVERIFY(QDir().mkpath(path(folder)));
        write("set/01.in", "4 1 3 0 2\n0\n");
        write("set/02.in", "4 1 3 0 2\n4 1 3 0 2\n4 1 3 0 2\n0\n");
        write("class/Ada/01.out", four);
        write("class/Ada/02.out", four + QByteArray(four).replace("2 0 3 1", "1 3 0 2") + four);
        write(bo + "/1.txt", "oops");

        menu({"File", "Contest", "Check a Class"});
        chooseFile("set");
        press("Folder of the Tests");
        chooseFile("set");
        press("Folder of the Outputs");
        QTRY_COMPARE_WITH_TIMEOUT(label("status"),
                                  "set holds no output for these tests, such as 01.out.", timeout);
        chooseFile("class");
        press("Folder of the Outputs");
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "0 of 2 pupils got every test right.", timeout);
        const QString table = "Outputs, pupils by tests";
        const QAbstractItemModelTester tester(find<QTableView>(table)->model());
        press("Copy table");
        QCOMPARE(QApplication::clipboard()->text(),
                 "Pupil\tRight\t01\t02\n'=1+1, " + quote +
                     "Bo\t0\tmalformed\tmissing\nAda\t1\tright\twrong\n");
        chooseFile("marks.csv");
        keys("Ctrl+S");
        QString csv = QChar(QChar::ByteOrderMark) + QString("Pupil|Right|01|02\n\"'=1+1, ") +
                      quote + quote + "Bo\"|0|malformed|missing\nAda|1|right|wrong\n";
        csv.replace(u'|', QLocale::system().decimalPoint() == u"," ? u';' : u',');
        QTRY_COMPARE_WITH_TIMEOUT(read("marks.csv"), csv.toUtf8(), timeout);

        clickRow(table, 1, 2);
        QTRY_COMPARE_WITH_TIMEOUT(label("ruling"), "Wrong", timeout);
        QCOMPARE(label("cited"), "Line 13 of the output:\n1 3 0 2");
        QCOMPARE(find<QTableView>("Panels")->currentIndex().row(), 1);
        keys("Esc");
        QTRY_VERIFY(find<QTableView>(table));
        QCOMPARE(find<QTableView>(table)->currentIndex().column(), 2);
        press("Check again");
        keys("Ctrl+3, Ctrl+G");
        menu({"File", "Contest", "Check a Class"});
        QVERIFY(!bench().isPlayMode());
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "0 of 2 pupils got every test right.", timeout);

        QVERIFY(QDir().mkpath(path("class/Ada/__pycache__")));
        chooseFile("class/Ada");
        press("Folder of the Outputs");
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "1 of the 2 tests came out right.", timeout);
        keys("Esc");
        QVERIFY(!tab().side().page());
    }

    void aClassAccountsForEveryFileInTheWindowsLanguage() {
        QVERIFY(QDir().mkpath(path("set")) && QDir().mkpath(path("class/__MACOSX")));
        write("set/01.in", "1\n#\n");
        write("set/02.in", "3\n###\n#.#\n###\n");
        for (const char* name :
             {"Chalupa_01", "Hora_01", "Hora_01 (1)", "Čech_01", "Dub_01", "Dub_02", "1 or 2"})
            write(QStringLiteral("class/%1.out").arg(name), "1\n1 1 1\n");
        write("class/Čech_01.verdict", "01\tcrashed\t0.001\tIt was killed.\n");
        write("class/Dub_01.verdict", "01\ttoo slow\t10.000\tIt ran on.\n");
        write("class/Dub_02.verdict", "02\tright\t0.001\t\n");
        const QLocale usual;
        const auto restore = qScopeGuard([&] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(QLocale::Czech));

        menu({"File", "Contest", "Check a Class"});
        chooseFile("set");
        press("Folder of the Tests");
        chooseFile("class");
        press("Folder of the Outputs");
        QTRY_COMPARE_WITH_TIMEOUT(label("status"), "0 of 4 pupils got every test right.", timeout);
        QCOMPARE(rowsOf("Files that were not used"), (QStringList{"1 or 2.out", "__MACOSX/"}));
        keys("Ctrl+C");
        const QString rows = "Pupil;Right;01;02\nČech;0;crashed;missing\nDub;0;too slow;wrong\n"
                             "Hora;0;more than one output;missing\nChalupa;1;right;missing\n";
        QCOMPARE(QApplication::clipboard()->text().replace(u'\t', u';'), rows);
        chooseFile("marks.csv");
        keys("Ctrl+S");
        QTRY_COMPARE_WITH_TIMEOUT(read("marks.csv"), "\xEF\xBB\xBF" + rows.toUtf8(), timeout);

        clickRow("Outputs, pupils by tests", 1, 2);
        QTRY_COMPARE_WITH_TIMEOUT(label("ruling"), "Wrong", timeout);
        QVERIFY(!find<QAbstractButton>("Open it as a puzzle instead"));
    }

    void faultsWithOneCauseShareARow() {
        paste("4 4");
        judge("0:0 0:1\n0:0 0:2\n0:0 0:3\n");
        QCOMPARE(rowsOf("Faults").value(1), "↳ 2 more faults like it");
        pickRow("Faults", 1);
        keys("Right");
        QTRY_COMPARE(label("cited"), "Line 3 of the output:\n0:0 0:3");
        QVERIFY(find<QListWidget>("Faults")->item(1)->isSelected());
    }

    void aTestSetIsWrittenFromTheMenu() {
        QStringList reports;
        onDialog([&](QWidget& dialog) {
            const auto* status = dialog.findChild<QLabel*>("status");
            QTest::keyClicks(dialog.findChild<QSpinBox*>("count"), "3");
            auto* folder = dialog.findChild<QLineEdit*>("folder");
            folder->setText(path("set"));
            for (int round = 0; round < 2; ++round) {
                QTest::keyClick(folder, Qt::Key_Return);
                if (QTest::qWaitFor([&] { return !status->text().startsWith("Making"); }, timeout))
                    reports << status->text();
            }
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        menu({"File", "Contest", "Write a Test Set"});
        QVERIFY2(reports.value(0).startsWith("Wrote 3 tests"), qPrintable(reports.value(0)));
        QVERIFY2(reports.value(1).contains("already holds tests"), qPrintable(reports.value(1)));
        open("set/03.in");
        open("set/03.out");
        QTRY_COMPARE_WITH_TIMEOUT(label("ruling"), "Right", timeout);
    }

    void aTestSetTakesItsSizesAndLayoutFromTheFold() {
        onDialog([&](QWidget& dialog) {
            for (QToolButton* button : dialog.findChildren<QToolButton*>())
                if (button->text() == "Sizes, seed and judge")
                    QTest::mouseClick(button, Qt::LeftButton);
            for (QSpinBox* side : dialog.findChildren<QSpinBox*>())
                if (side->accessibleName().endsWith("side") && side->isVisible())
                    side->setValue(10);
            QTest::keyClick(dialog.findChild<QComboBox*>("layout"), Qt::Key_End);
            auto* folder = dialog.findChild<QLineEdit*>("folder");
            folder->setText(path("set"));
            QTest::keyClick(folder, Qt::Key_Return);
            QTRY_VERIFY_WITH_TIMEOUT(
                dialog.findChild<QLabel*>("status")->text().startsWith("Wrote"), timeout);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        menu({"File", "Contest", "Write a Test Set"});
        QVERIFY(read("set/input/input0.txt").startsWith("10\n"));
        QVERIFY(read("set/check/checker").contains("--as cms flip"));
    }

    void fewerQueensShowTheirNearestMisses() {
        paste("8 8");
        solve();
        press("Try it with fewer");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").contains("64 ways"), timeout);
        QCOMPARE(label("closest"), "2 squares left");
        QCOMPARE(rowsOf("Closest placements").size(), 64);
        menu({"View", "Label Squares"});
        QVERIFY(rowsOf("Closest placements").front().front().isLetter());
        menu({"View", "Label Squares"});
        QVERIFY(rowsOf("Closest placements").front().front().isDigit());
        const std::vector<Square> first = shown<QueensScene>().placed;
        pickRow("Closest placements", 2);
        QVERIFY(shown<QueensScene>().placed != first);
        const auto left = queens::uncovered({8, 8}, shown<QueensScene>().placed);
        QCOMPARE(left.size(), 2U);
        QVERIFY(describe(left.front()).contains("ringed"));
        type("Queens", "5");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").contains("4,860 ways"), timeout);
    }

    void aBoardTooLargeGivesItsBestAndSaysSo() {
        paste("16 32");
        QVERIFY(!find<QAbstractButton>("Try it with fewer"));
        press("Solve");
        QTRY_VERIFY_WITH_TIMEOUT(bench().answerCount() > 0, timeout);
        keys("Esc");
        waitUntilIdle();
        press("Try it with fewer");
        type("Queens", "10");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").contains("best so far"), timeout);
        keys("Esc");
        QTRY_VERIFY_WITH_TIMEOUT(label("summary").contains("not proved"), timeout);
        QCOMPARE(shown<QueensScene>().placed.size(), 10U);
    }
};

GRIDWRIGHT_TEST(JudgePageTest)
#include "judge_page_test.moc"
