#include "formats/turrets/turrets_form.h"
#include "formats/writer.h"
#include "refusal.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::formats;

namespace {

const ReadOptions asTurrets{.required = kind<TurretsGame>};

std::vector<Square> blockedIn(const QByteArray& text, const ReadOptions& options = asTurrets) {
    return std::get<TurretsState>(read(text, options).file.state).panel().blocked();
}

QByteArray panelsFile(const QByteArray& members) {
    return R"({"format": "gridwright", "version": 2, "puzzle": "turrets",
               "panels": [[1, null, null, null]], )" +
           members + '}';
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void printoutsAreReadWithANote_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("panels");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* text, const char* panels, const char* note) {
            QTest::newRow(QByteArray(text).simplified())
                << QByteArray(text) << QByteArray(panels) + "\n0\n"
                << note;
        };
        const char* one = "4 1 3 0 2";
        const char* two = "4 1 3 0 2\n4 2 0 3 1";
        add("[1, 3, -1, -1]", "4 1 3 - -", "-1 was read as an empty row");
        add("[2, 0, 0, 0]", "4 2 0 0 0", "For an empty row");
        add("[(0, 1), (1, 3), (2, 0), (3, 2)]", one, "a row and then a column");
        add("3,2 0,1 1,3 2,0", one, "a row and then a column");
        add("at(1,2) at(2,4) at(3,1) at(4,3)\nDONE", one, "a row and then a column");
        add("q = [2, 4, 1, 3];\n-----\nq = [3, 1, 4, 2];", two, "lists in brackets");
        add("2413\n3142\n2413", "4 1 3 0 2\n4 2 0 3 1\n4 1 3 0 2", "Each digit");
        add("1 3 0 2\n2 0 3 1\nThat is all", two, "line 3");
        add("2 4 1 3\n3 1 4 2\n2", two, "line 3");
        add("[[0. 1. 0. 0.]\n[0. 0. 0. 1.]\n[1. 0. 0. 0.]\n[0. 0. 1. 0.]]", one, "decimal points");
        add(R"([[".Q..", "...Q", "Q...", "..Q."], ["..Q.", "Q...", "...Q", ".Q.."]])", two,
            "quoted");
        add(".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..", two, "");
        add("[Event \"?\"]\n[FEN \"1Q2/3Q/4/4 w - - 0 1\"]\n*", "4 1 3 - -", "FEN tag");
    }

    void printoutsAreReadWithANote() {
        QFETCH(QByteArray, text);
        QFETCH(QString, note);
        for (const ReadOptions& options : {asTurrets, {.preferred = kind<TurretsGame>}}) {
            const Reading reading = read(text, options);
            QTEST(toContestText(reading.file.state), "panels");
            QVERIFY2(reading.notes.join(u' ').contains(note), qPrintable(reading.notes.join(u' ')));
            QCOMPARE(reading.form, Form::Other);
        }
    }

    void whatHidesItsSideIsRefused() {
        QVERIFY(refusalOf("[[1, 4], [4, 5]]", asTurrets).contains("do not tell the side"));
        QVERIFY(refusalOf("7", asTurrets).contains("--size 7"));
    }

    void crossesInADrawingAreBlockedSquares() {
        const std::vector<Square> expected{{0, 0}, {0, 1}, {2, 3}};
        QCOMPARE(blockedIn("xxQ.\n....\n...x\n...."), expected);
        QCOMPARE(blockedIn("xxQ.\n....\n...x\n....", {}), expected);
        QCOMPARE(blockedIn("# # Q .\n. . . .\n. . . #\n. . . ."), expected);
        QCOMPARE(blockedIn("**..\n....\n...*\n...."), expected);
        QVERIFY(read("xxQ.\n....\n...x\n....").notes.join(u' ').contains("blocked square"));
    }

    void otherSymbolsAreNotBlockedSquares() {
        QVERIFY(blockedIn(".Q.#\n#.#.\n.#.#\n#.#.").empty()); // A chessboard's dark squares.
        QVERIFY(blockedIn("# Q # #\n# # # #\n# # # #\n# # # #").empty());
        QCOMPARE(toContestText(read(".x..\n...x\n....\n....", asTurrets).file.state),
                 "4 1 3 - -\n0\n");
        QVERIFY(refusalOf("##..\n....\n...#\n....", asTurrets).contains("more than one turret"));
    }

    void blockedSquaresAreSavedInVersion2() {
        TurretsState state{{turrets::Panel(5), turrets::Panel(4)}, 1};
        QVERIFY(toJson({state}).contains(R"("version": 1)"));
        QVERIFY(!toJson({state}).contains("blocked"));
        QVERIFY(FormOf<TurretsGame>::droppedByInput(state).isEmpty());

        state.panels[1].setBlocked({0, 1}, true);
        SavedImages answer;
        for (const Symmetry symmetry : allSymmetries)
            answer.images.push_back(
                turrets::image(*turrets::complete(state.panel()).panel, symmetry));
        const PuzzleFile file{state, answer};
        QVERIFY(toJson(file).contains(R"("version": 2)"));
        QCOMPARE(read(toJson(file)).file, file);
        QCOMPARE(FormOf<TurretsGame>::droppedByInput(state), QStringList{"The blocked squares"});

        state.panels[1].setBlocked({0, 2}, true); // The saved answer has a turret here.
        QVERIFY(
            read(toJson({state, answer})).notes.join(u' ').contains("not those of the current"));
    }

    void aBlockedSquareHoldsNothingInAFile() {
        QVERIFY(refusalOf(panelsFile(R"("blocked": [[[0, 1]]])")).contains("already taken"));
        QVERIFY(refusalOf(panelsFile(R"("blocked": [[[0, 4]]])")).contains("blocked"));
        QVERIFY(refusalOf(panelsFile(R"("blocked": [[], []])")).contains("blocked"));
        for (const QByteArray key : {"played", "marks"}) {
            const Reading reading =
                read(panelsFile(R"("blocked": [[[1, 3]]], ")" + key + R"(": [[1, 3]])"));
            QVERIFY(reading.notes.join(u' ').contains("already taken"));
        }
    }
};

GRIDWRIGHT_TEST(PanelsTest)
#include "panels_test.moc"
