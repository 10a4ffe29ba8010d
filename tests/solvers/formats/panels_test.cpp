#include "formats/turrets/panel_stream.h"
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

ByteSource inPiecesOf(qsizetype size, const QByteArray& bytes) {
    return [=, next = qsizetype{0}]() mutable {
        return bytes.mid(std::exchange(next, next + size), size);
    };
}

/// Each panel in the contest form, with its blocked squares after it.
QString panelsIn(const QByteArray& text, const ReadOptions& told) {
    QStringList panels;
    try {
        for (PanelStream stream(inPiecesOf(4099, text), told); const auto next = stream.next();) {
            QString& each =
                panels.emplace_back(toContestText(TurretsState{{next->panel}}).chopped(3));
            for (const auto [row, column] : next->panel.blocked())
                each += QString(" %1:%2").arg(row).arg(column);
        }
    } catch (const FileError& error) {
        panels << error.what();
    }
    return panels.join(u'/');
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(this)); }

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
        add("[(0, 1), (1, 3), (2, 0), (3, 2)]", one, "(row, column)");
        add("3,2 0,1 1,3 2,0", one, "(row, column)");
        add("at(1,2) at(2,4) at(3,1) at(4,3)\nDONE", one, "(row, column)");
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

    void theUserSaysWhatIsMarkedAndWhereCountingStarts_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("told");
        QTest::addColumn<QString>("panels");
        int row = 0;
        const auto add = [&](const char* text, const char* told, const char* panels) {
            QTest::addRow("%d", row++) << QByteArray(text) << told << panels;
        };
        add("3\n.*.\n...\n*..\n", "", "3 1 - 0");
        add("3\n.*.\n...\n*..\n0\n", "blocked", "3 - - - 0:1 2:0");
        add("##.\n...\n...\n", "blocked", "3 - - - 0:0 0:1");
        add("Q.#\n.#.\n#.#\n", "blocked", "3 0 - - 0:2 1:1 2:0 2:2");
        add("XQX\nXXX\nXXX\n", "blocked", "3 1 - -");
        add("**.\n...\n...\n", "turrets", "line 1, row 0 has more than one turret");
        // Several boards, of which one tells how all are read.
        add("2\n*.\n..\n3\n...\n*.*\n...\n1\n.\n0\n", "", "2 - - 0:0/3 - - - 1:0 1:2/1 -");
        add("2\n*.\n..\n1\n*\n", "", "2 0 -/1 0");
        add("2\n*.\n..\n2\n**\n**\n", "blocked", "2 - - 0:0/2 - - 0:0 0:1 1:0 1:1");
        add("4\n0100\n0000\n0000\n0000\n4\n0000\n0000\n0000\n0001\n", "", "4 1 - - -/4 - - - 3");
        add("2\n*.\n..\n3\n...\n..\n...\n0\n", "", "line 6 has 2 cells, not 3");

        add("letting n =  5\nletting init =  [[1, 4], [3, 2]]\n", "", "5 - 4 - 2 -");
        add("letting n =  5\nletting init =  [[1, 4], [3, 2]]\n", "1", "5 3 - 1 - -");
        add("letting n =  5\nletting init =  [[1, 5], [3, 2]]\n", "", "5 4 - 1 - -");
        add("letting n =  5\nletting init =  [[1, 4]]\n", "blocked", "5 - - - - - 1:4");
        add("letting n = 3\nletting init = []\n", "", "3 - - -");
        add("letting n = 3\nletting blocks = [[1,1],\n[1,2],\n]", "", "3 - - - 0:0 0:1");
        add("letting n = 3\nletting blocks = [[1,1],\n[1,2],\n]", "0", "3 - - - 1:1 1:2");
        add("n = 3; blocked = [(0, 1), (2, 2)]", "", "3 - - - 0:1 2:2");
        add("n = 3; blocked = [(0, 1), (2, 2)]", "turrets", "3 1 - 2");
        add("n=4\nqueens = [[0,1]]\nblocks = [[2,2]]\n", "", "4 1 - - - 2:2");
        add("6\n0 1\n3 2\n", "", "6 1 - - 2 - -");
        add("4\n1 3\n0 2\n", "", "4 1 3 0 2");
        add("4\n1 3\n0 2\n", "blocked", "4 - - - - 0:2 1:3");
        add("n=4\nq = [[0,1],\n[0,3]]\n", "", "line 3, row 0 has more than one turret");
        add("n=4\nq = [[0,1],\n[2,4]]\n", "", "line 3, 4 is outside 0 to 3");
        add("n=4\nq = [[0,1]]\nblocks = [[0,1]]\n", "",
            "line 3, a turret stands on a blocked square");
        add("n=4\nblocks = [[0,1],[0,2],[1,1],[1,2],\n[3]]\n", "",
            "line 3, a pair must be one row and one column");

        add("[1, 3, -, -]", "", "4 1 3 - -");
        add("[1, 3, -, -]", "1", "4 0 2 - -");
        add("4 1 3 - -\n0\n", "1", "4 0 2 - -");
        add("[2, 4, 1, 3]", "0", "line 1, column 4 is outside 0 to 3");
        add("4 1 3 0 2\n0\n", "1", "line 1, column 0 is outside 1 to 4");
    }

    void theUserSaysWhatIsMarkedAndWhereCountingStarts() {
        QFETCH(QByteArray, text);
        QFETCH(QString, told);
        ReadOptions options;
        if (told.size() == 1)
            options.from = told.toInt();
        else if (!told.isEmpty())
            options.marked = told == "blocked" ? Marked::Blocked : Marked::Turrets;
        QTEST(panelsIn(text, options), "panels");
    }

    void eachGuessLeadsToTheOtherReadingAndBack() {
        const QByteArray text = "letting n = 5\nletting init = [[1, 4]]\n";
        const Reading guessed = read(text);
        QCOMPARE(guessed.alternatives.size(), 2U);
        for (std::size_t index = 0; index < guessed.alternatives.size(); ++index) {
            QCOMPARE(guessed.alternatives[index].note, guessed.notes[static_cast<int>(index)]);
            const Reading other = read(text, guessed.alternatives[index].other);
            QVERIFY(other.file != guessed.file);
            QCOMPARE(other.notes.size(), 1); // What the user said is no guess.
            QCOMPARE(read(text, other.alternatives[index].other).file, guessed.file);
        }
    }

    void lengthDoesNotChangeTheMeaning() {
        for (const char* each :
             {"[4, 1, 3, 0, 2]\n", "[4, 1, 3, 0, 2], ", "0 2 4 7 9 11 5 10 1 6 8 3\n",
              "4 1 3 0 2\n1 3 0 2 4\n", "4\n2 4 1 3\n", "q = [2, 4, 1, 3];\n", "1\t\t0\t2\n",
              "4\n.**.\n....\n....\n*...\n", "1Q2/3Q/Q3/2Q1\n", "4 0 0 0 0\n"}) {
            const qsizetype times = PanelStream::shortInputBytes / qsizetype(qstrlen(each)) + 99;
            const QString twice = panelsIn(QByteArray(each).repeated(2), {}) + u'/';
            QVERIFY2(!twice.contains("line") && !twice.contains("form"), each);
            QVERIFY2(panelsIn(QByteArray(each).repeated(times / 2 * 2), {}) + u'/' ==
                         twice.repeated(times / 2),
                     each);
        }
    }

    void onlyTheContestFormGoesPastTheLimits() {
        const QByteArray padding(1000, ' ');
        const qsizetype times = maxTextBytes / padding.size();
        QCOMPARE(panelsIn(("[1, 3, 0, 2]" + padding).repeated(times), {}),
                 "too large: the limit is 4 MiB");
        QCOMPARE(panelsIn(("4 2 4 1 3\n" + padding).repeated(times), {}).count("4 1 3 0 2"), times);
        QCOMPARE(panelsIn("4 1 3 0 2\n4 1 3 0 9\n" + ("4 1 3 0 2\n" + padding).repeated(times), {}),
                 "4 1 3 0 2/line 2, column 9 is outside 0 to 3");
    }

    void aLongInputStreamsWhateverItsPieces() {
        constexpr int count = 30'000;
        for (const char* each : {"4 1 3 0 2\r\n", "4 1 3 0 2 ", "\"4\",1,3,0,2,"}) {
            PanelStream panels(inPiecesOf(4099, "Many\n" + QByteArray(each).repeated(count)));
            SourcedPanel last;
            int seen = 0;
            for (; const std::optional<SourcedPanel> next = panels.next(); ++seen)
                last = *next;
            QCOMPARE(seen, count);
            QCOMPARE(last.panel.column(1), 3);
            QCOMPARE(last.line, QByteArray(each).contains('\n') ? count + 1 : 2);
            QCOMPARE(panels.takeNotes().size(), 1);
        }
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
        const Saved answer{
            {answerOf(state.panel(), turrets::complete(state.panel()).panel.value())}, {4}};
        const PuzzleFile file{state, answer};
        QVERIFY(toJson(file).contains(R"("version": 2)"));
        QCOMPARE(read(toJson(file)).file, file);
        QCOMPARE(FormOf<TurretsGame>::droppedByInput(state), QStringList{"The blocked squares"});

        // The saved answer has a turret at 0:2.
        QVERIFY(read(toJson(file).replace("[[0,1]]", "[[0,2]]"))
                    .notes.join(u' ')
                    .contains("not those of the current"));
    }

    void tooManyListsAreRefusedBeforeTheyArePanels() {
        QCOMPARE(refusalOf(QByteArray("(0)").repeated(maxTextLines + 1)),
                 "file: line 1, too many lists: the limit is 200000");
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
