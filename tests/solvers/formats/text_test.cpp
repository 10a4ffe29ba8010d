#include "formats/all_forms.h"
#include "formats/writer.h"
#include "refusal.h"
#include "test_main.h"

#include <QStringEncoder>

#include <random>

using namespace gridwright;
using namespace gridwright::formats;

namespace {

constexpr const char* picture = "4\n###.\n#..#\n#...\n.###\n";
constexpr const char* panel = "5 0 2 4 1 3\n0\n";
constexpr const char* board = "5\n12\n";

struct Sample {
    const char* text;
    const char* readsAs; ///< In the contest form.
    const char* note = "";
};

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all{
        {picture, picture},
        {"###.\n#..#\n#...\n.###\n", picture},
        {"4\n# # # .\n# . . #\n# . . .\n. # # #\n", picture},
        {"4 ###. #..# #... .###\n", picture},
        {"4 x 4\n###.\n#..#\n#…\n.###\n", picture},
        {"N = 4\n+----+\n|###.|\n|#..#|\n|#...|\n|.###|\n+----+\n", picture},
        {"1110\n1001\n1000\n0111\n", picture, "\"1\" was read as black"},
        {"4,,,\n1,1,1,0\n1,0,0,1\n1,0,0,0\n0,1,1,1\n", picture, "read as black"},
        {";A;B;C;D\n1;1;1;1;0\n2;1;0;0;1\n3;1;0;0;0\n4;0;1;1;1\n", picture, "labels"},
        {"[[1.0, 1.0, 1.0, 0.0],\n[1, 0, 0, 1],\n[1E+00, 0, 0, 0],\n[0, 1, 1, 1]]\n", picture,
         "black"},
        {"XXXO\nXOOX\nXOOO\nOXXX\n", picture, "\"X\" was read as black"},
        {"■■■□\n■□□■\n■□□□\n□■■■\n", picture, "black"},
        {"10\n01\n", "2\n#.\n.#\n", "could also be a Queens"},
        {"2\n1 0\n1 0\n", "2\n#.\n#.\n", "black"},
        {"3\n1 1 1\n1 1 1\n1 1 1\n", "3\n###\n###\n###\n", "black"},
        {"1\n#\n", "1\n#\n"},
        {"2\n1 1 3\n2 2 1\n", "3\n###\n#.#\n###\n", "name no grid"},
        {"4\n.#..\n...#\n#...\n..#.\n", "4\n.#..\n...#\n#...\n..#.\n"},
        {".#..\n...#\n#...\n..#.\n", "4\n.#..\n...#\n#...\n..#.\n", "could also be a Turrets"},

        {panel, panel},
        {"5\n0 2\n4 1 3 0\n", panel},
        {"5 0 2 4 1 3\n", panel},
        {"4 1 3 0 2\n", "4 1 3 0 2\n0\n", "first number was read as the side"},
        {"5 0 2 4 1 3\n0\nthe end\n", panel, "What follows it was not read"},
        {"4 1 3 0 2\n0\n2 0 3 1\n", "4 1 3 0 2\n0\n", "What follows it was not read"},
        {"5 1 3 5 2 4\n0\n", panel, "counted from 1"},
        {"0 2 4 1 3\n", panel, "no side"},
        {"0\n2\n4\n1\n3\n", panel, "no side"},
        {"1,3,5,2,4\n", panel, "counted from 1"},
        {"{0, 2, 4,\n 1, 3}\n", panel},
        {"Q....\n..Q..\n....Q\n.Q...\n...Q.\n", panel},
        {"5 ♛ · · · ·\n4 · · ♛ · ·\n3 · · · · ♛\n2 · ♛ · · ·\n1 · · · ♛ ·\n  a b c d e\n", panel,
         "labels"},
        {"Qa5, Qc4, Qe3, Qb2, Qd1\n", panel, "rank 1 at the bottom"},
        {"{\"a5\", \"c4\", \"e3\", \"b2\", \"d1\"}\n", panel, "rank 1 at the bottom"},
        {"q4/2q2/4q/1q3/3q1 b - - 0 1\n", panel},
        {"[4, 1, 3, 0, 2]\n", "5 4 1 3 0 2\n0\n"},
        {"[[1, 3, 0, 2], [0]]\n", "4 1 3 0 2\n1 0\n0\n"},
        {"4 - - - -\n4 - 0 - -\n0\n", "4 - - - -\n4 - 0 - -\n0\n"},
        {"- 3 - 2\n", "4 - 3 - 2\n0\n", "counted from 0"},
        {"4 0 1 1 0\n0\n", "4 0 1 1 0\n0\n"},
        {"4 0 0 0 0\n4 0 0 0 0\n4 0 0 0 0\n4 0 0 0 0\n0\n",
         "4 0 0 0 0\n4 0 0 0 0\n4 0 0 0 0\n4 0 0 0 0\n0\n"},
        {"1 0\n0\n", "1 0\n0\n"},
        {"1 -\n0\n", "1 -\n0\n"},

        {board, board},
        {"5 12\n", board},
        {"5x12\n", board},
        {"5 × 12\n", board},
        {"5 by 12\n", board},
        {"M=5, N=12\n", board},
        {"12 columns, 5 rows\n", board},
        {"width,height\n12,5\n", board},
        {"10\n11\n", "10\n11\n"},
        {"1\n1\n", "1\n1\n"},
        {"0:0 \n0:1 \n0:2 \n", "1\n3\n", "name no board"},
    };
    return all;
}

/// The text as editors, mail programs and other systems would save it.
QList<QByteArray> variationsOf(const QByteArray& text) {
    const auto replaced = [&](const char* from, const char* to) {
        return QByteArray(text).replace(from, to);
    };
    const auto encoded = [&](QStringEncoder::Encoding encoding, QStringEncoder::Flags flags) {
        return QByteArray(QStringEncoder(encoding, flags).encode(QString::fromUtf8('\n' + text)));
    };
    using enum QStringEncoder::Encoding;
    return {replaced("\n", "\r\n"),
            replaced("\n", "\r"),
            replaced("\n", "  \n\n\t"),
            replaced(" ", "\t"),
            replaced(" ", "\xC2\xA0"),
            replaced("\n", "\xE2\x80\x8B\n"),
            text.trimmed(),
            text + '\x1A',
            "\xEF\xBB\xBF" + text,
            "Puzzle 3 of 12\n==============\n\n" + text,
            "* * Cat * *\n" + text,
            "# saved on Tuesday\n" + text + "// checked\n",
            "```text\n" + text + "```\n",
            encoded(Utf16LE, QStringEncoder::Flag::WriteBom),
            encoded(Utf16BE, QStringEncoder::Flag::WriteBom),
            encoded(Utf32LE, QStringEncoder::Flag::WriteBom)};
}

QByteArray contestTextOf(const QByteArray& bytes, const ReadOptions& options = {}) {
    try {
        return toContestText(read(bytes, options).file.state);
    } catch (const FileError& error) {
        return error.what() + (" in " + bytes);
    }
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(this)); }

    void eachFormIsRead_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(samples()); ++index)
            QTest::addRow("%d", index) << index;
    }

    void eachFormIsRead() {
        QFETCH(int, index);
        const Sample& sample = samples()[index];
        QCOMPARE(contestTextOf(sample.text), sample.readsAs);
        const Reading reading = read(sample.text);
        const QString notes = reading.notes.join(u' ');
        QVERIFY2(notes.contains(sample.note), qPrintable(notes));
        QVERIFY2(notes.isEmpty() == (*sample.note == 0), qPrintable(notes));

        const ReadOptions told{.required = kindOf(reading.file.state)};
        QCOMPARE(contestTextOf(sample.text, told), sample.readsAs);
        for (const QByteArray& variation : variationsOf(sample.text))
            QCOMPARE(contestTextOf(variation), sample.readsAs);
    }

    void badTextNamesItsLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto add = [](const QByteArray& text, const char* message) {
            QTest::newRow(message) << text << "file: " + QString(message);
        };
        add("", "there is no puzzle: the text is empty");
        add(QByteArray("PK\3\4\0\1", 6), "line 1, there is a zero byte, so this is not plain text");
        add(QByteArray("2\n#\0", 4), "line 2, there is a zero byte, so this is not plain text");
        add("NaN,1,0\n1,1,0\n0,0,1\n", "line 1, \"NaN\" is not a cell");
        add("##\n###\n###\n", "line 1 has 2 cells, not 3");
        add("{\"format\" 1}", "line 1, the JSON is damaged: missing name separator");
        add("3\r\n###\r\n\r\n##\r\n###\r\n", "line 4 has 2 cells, not 3");
        add("3\n###\n###\n", "line 1, 3 rows promised, 2 found");
        add("2\n##\n##\n..\n", "line 4, 2 rows promised, 3 found");
        add("###\n###\n", "line 1, the grid must be square, but has 3 columns and 2 rows");
        add("2\n#?\n..\n", "line 2, \"?\" is not a cell");
        add("2\n#x\n..\n", "line 2, \"#\" and \"x\" cannot both be cells of one picture");
        add("1 0 1\n1 0\n0 1 1\n", "line 2 has 2 cells, not 3");
        add("99999999999999\n#\n", "line 1, the side is too large: the limit is 64");
        add("1,0,1\n0,,1\n1,0,1\n",
            "line 2 has an empty cell: write 0 for a white cell, or - for an empty row");
        add("4 1 3 0 2\n5 0 2 4\n1 5\n0\n", "line 3, column 5 is outside 0 to 4");
        add("4 1 3 0 4\n", "line 1, column 4 is outside 0 to 3");
        add("6 1 3 5 0\n", "line 1, 6 columns promised, 4 found");
        add("101" + QByteArray(" -").repeated(101), "line 1, sides run from 1 to 100");
        add("4 1 3 0 2 nice\n4 2 0 3 1\n", "line 1, \"nice\" is not the side of a panel");
        add("NaN,3,0,2\n2,0,3,1\n", "line 1, \"NaN\" is not a column");
        add("0\n", "line 1, there is no panel before the closing 0");
        add("Q.Q\n...\n...\n", "line 1, row 0 has more than one turret");
        add("1Q2/3K/Q3/2Q1\n", "line 1, \"K\" is not a queen");
        add("1Q2/3Q/Q4/2Q1\n", "line 1, row 2 has 5 squares, not 4");
        add("7\n", "line 1, the number of columns is missing");
        add("7\n33\n", "line 2, sides run from 1 to 32");
        add("-3 4\n", "line 1, sides run from 1 to 32");
        add("0:0 2:2 \n", "line 1, these placements do not tell the size of their board");
        add("4 1 3 0\n4 2 0 3 1\n", "line 2, column 4 is outside 0 to 3");
        add("4 2 4 1 3\n4 3 1 4 9\n", "line 2, column 9 is outside 1 to 4");
        add("[1, 3, 0, 2]\n[2, 0, 7, 1]\n", "line 2, column 7 is outside 0 to 3");
        add("gridwright-proof 1\nqueens 4 4\n",
            "this is a proof, not a puzzle: check it with gridwright-cli verify, or open it in the "
            "window");
        add("X\t\tX\nX\t\tX\n", "line 1, the grid must be square, but has 3 columns and 2 rows");
        add("P1 2 2\n1 0 1\n", "line 2, 4 cells promised, 3 found");
        add("P1 2 1\n1 0\n", "line 1, the grid must be square, not 1 by 2");
        add("P1 2 2\n1 0\n2 1\n", "line 3, \"2\" is not a cell");
        add("P4\n\n70000 70000\n", "line 3, the side is too large: the limit is 64");
        add("P4 9 9\nabc", "line 1, 18 bytes of pixels promised, 3 found");
        add(QByteArray(100'000, '#'), "line 1 is too long to be part of a puzzle");
        add(QByteArray(maxTextBytes + 1, ' '), "too large: the limit is 4 MiB");
        add(QByteArray("1 0\n").repeated(maxPanels + 1) + "4 1 3 0 2\n0\n",
            "line 10001, too many panels: the limit is 10000, except on the command line");
    }

    void badTextNamesItsLineAndCause() {
        QFETCH(QByteArray, text);
        QTEST(refusalOf(text), "message");
    }

    void noLineIsBlamedInATextThatWasNeverAPuzzle() {
        for (const char* text :
             {"Dear diary\n", "4 3\n0 1\n2 1\n3 2\n", "2\n0 0\n3 4\n3\n1 4\n",
              "0.1 0.5 0.5\n0.1 0.1 0.1\n0.2 0.7 0.8\n", "7,Ann,,31\n8,Bo,,4\n", "6653\n",
              "1\n3 5\n7 9\n12 40\n", "5\n10 22 35 47 51\n", "92\n724\n14200\n0\n",
              "6 0\n6 2\n0 1\n3 3\n0 0\n", "Case 1: 92\nCase 2: 1\n", "name,age\nAl,31\nBo,4\n",
              "n = 4\nnumdiags = 2\ndiags = [[6, 1], [1, 0]]\n", "p cnf 3 2\n1 -3 0\n2 3 -1 0\n",
              "x = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n", "int main() {\n    return 0;\n}\n",
              "1   2 4 1 3\n2   3 1 4 2\n", "0 1 2 3\n",
              "   0 1 2 3\n   -------\n0 |. Q . .\n1 |. . . Q\n2 |Q . . .\n3 |. . Q .\n"}) {
            QVERIFY2(refusalOf(text).contains("is in no form that Gridwright reads"), text);
            for (const Kind wanted : {kind<FlipGame>, kind<TurretsGame>, kind<QueensGame>}) {
                // The second line ends in an example, which must be what it claims to be.
                const QStringList refusal = refusalOf(text, {.required = wanted}).split(u'\n');
                QVERIFY2(refusal.size() == 2, qPrintable(text + refusal.front()));
                QCOMPARE(refusal[0], "file: the text is in no form that Gridwright reads.");
                QCOMPARE(kindOf(read(refusal[1].section(u':', -1).toUtf8()).file.state), wanted);
            }
        }
    }

    void anImageIsNamedAsOne() {
        using namespace std::string_literals;
        for (const std::string& start :
             {"P2\n2 2\n255\n0 255\n255 0\n"s, "GIF89a\0\1"s, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s,
              "BM\xF6\0\0\0\0\0\0\0\x36\0\0\0\x28\0"s,
              "#define a_width 4\n#define a_height 1\nstatic char a_bits[] = {\n0x06};"s})
            for (const qsizetype padding : {qsizetype{0}, maxFileBytes})
                QVERIFY(refusalOf(QByteArray::fromStdString(start) + QByteArray(padding, ' '))
                            .startsWith("file: this is an image"));
    }

    void pbmIsReadInBothForms() {
        QCOMPARE(contestTextOf("P1#a\n4 # b\n4 11\n1010011\n0 0 0 0111"), picture);
        QCOMPARE(contestTextOf("\xEF\xBB\xBFP1\r\n4 4\r\n1110100110000111\r\n"), picture);
        QCOMPARE(contestTextOf("P4\n4 4\n\xE0\x90\x80\x7F"), picture);
        QCOMPARE(contestTextOf("P4\r\n4 4\r\n\xE0\x90\x80\x70"), picture);
        QCOMPARE(contestTextOf("P4 3 3\n \n#"), "3\n..#\n...\n..#\n"); // Pixels like spaces.
        QCOMPARE(refusalOf("P1 1 1 1", {.required = kind<QueensGame>}),
                 "file: this is a Flip puzzle, not a Queens puzzle");
    }

    void blankCellsKeepTheirPlaces_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("readsAs");
        QTest::addColumn<QString>("note");
        int row = 0;
        const auto add = [&](const char* text, const char* readsAs, const char* note) {
            QTest::addRow("%d", row++) << QByteArray(text) << QByteArray(readsAs) << note;
        };
        const char* corners = "3\n#.#\n...\n#.#\n";
        add("x\t\tx\n\t\t\nx\t\tx\n", corners, "Empty cells");
        add("Corners\n\n3,,\n1,,1\n,,\n1,,1\n", corners, "Empty cells");
        add("\"\";\"\"\n\"\";\"O\"\n", "2\n..\n.#\n", "Empty cells");
        add("X,,X,\n,,,\nX,,X,\n", corners, "Empty cells");
        add("X,,X\n,,\nX,,X\n,,\n \n", corners, "Empty cells");
        add("# #\n\n# #\n", corners, "Spaces");
        add("###\n#  #\n#\n ###\n", picture, "Spaces");
        add("4\n  ###\n  #  #\n  #\n   ###\n", picture, "Spaces");
        add("# # #\n#     #\n#\n  # # #\n", picture, "Spaces");
        add("    \n ## \n ## \n    \n", "4\n....\n.##.\n.##.\n....\n", "Spaces");
        add("!Name: Bracket\n!\nOOO\nO..O\nO\n.OOO\n", picture, "Life");
        add("!Name: Row\nOOO\n", "3\n###\n...\n...\n", "Life");
        add("!Name: Column\nO\nO\nO\n", "3\n#..\n#..\n#..\n", "Life");
        add("0\t2\t\t\t3\n", "5 0 2 - - 3\n0\n", "empty rows");
        add("+-+-+-+\n| |Q| |\n| | | |\n| | |Q|\n+-+-+-+\n", "3 1 - 2\n0\n", "Empty cells");
        // Here the blanks are only spacing.
        add("2\n ##\n##\n", "2\n##\n##\n", "");
        add("# # #\n# # #\n# # #\n", "3\n###\n###\n###\n", "");
        add("\t##\n\t##\n", "2\n##\n##\n", "");
        add("4\t\t1\t3\t0\t2\n0\n", "4 1 3 0 2\n0\n", "");
    }

    void blankCellsKeepTheirPlaces() {
        QFETCH(QByteArray, text);
        QFETCH(QString, note);
        for (const char* lineEnd : {"\n", "\r\n"}) {
            const QByteArray saved = QByteArray(text).replace("\n", lineEnd);
            QTEST(contestTextOf(saved), "readsAs");
            const QString notes = read(saved).notes.join(u' ');
            QVERIFY2(note.isEmpty() ? notes.isEmpty() : notes.contains(note), qPrintable(notes));
        }
    }

    void aDrawingIsAQueensBoardWhereOneIsWanted() {
        const char* drawing = "3 . . . .\n2 . Q Q .\n1 . . . .\n  a b c d\n";
        const AnyState expected = QueensState{{.size = {3, 4}}, {{1, 1}, {1, 2}}};
        QCOMPARE(read(drawing, {.required = kind<QueensGame>}).file.state, expected);
        QCOMPARE(read(drawing, {.preferred = kind<QueensGame>}).file.state, expected);
        QCOMPARE(refusalOf("Q..\n..\n", {.required = kind<QueensGame>}),
                 "file: line 2 has 2 cells, not 3");
    }

    void latin1IsRead() { QCOMPARE(contestTextOf("Caf\xE9 board\n5\xA0\xD7 12\n"), board); }

    void onlyBareContestTextMayBeSavedOver() {
        for (const char* text : {picture, panel, board, "5 12"})
            QCOMPARE(read(text).form, Form::Contest);
        for (const char* text : {"My board\n5 12", "5,12", "5x12", "#.\n..", "0 2 4 1 3"})
            QCOMPARE(read(text).form, Form::Other);
    }

    void aPreferenceSettlesOnlyWhatIsAmbiguous() {
        const ReadOptions turrets{.preferred = kind<TurretsGame>};
        const char* matrix = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n";
        QCOMPARE(contestTextOf(matrix, turrets), "4 1 3 0 2\n0\n");
        QVERIFY(read(matrix, turrets).notes.join(u' ').contains("could also be a Flip"));
        const Reading other = read(matrix, read(matrix, turrets).alternatives.back().other);
        QCOMPARE(kindOf(other.file.state), kind<FlipGame>);
        QCOMPARE(contestTextOf(picture, turrets), picture);
        QCOMPARE(contestTextOf("2 1", turrets), "2\n1\n");
    }

    void everyContestTextIsRecognised() {
        std::mt19937 random(1);
        const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
        for (int round = 0; round < 600; ++round) {
            const int most = round % 50 == 0 ? 64 : 5;
            flip::Picture drawn(1 + below(most));
            for (int cell = 0; cell < drawn.side() * drawn.side(); ++cell)
                drawn.setBlack({cell / drawn.side(), cell % drawn.side()}, below(3) == 0);
            TurretsState panels;
            for (int count = 1 + below(5); count > 0; --count) {
                turrets::Panel& each = panels.panels.emplace_back(1 + below(round % 2 ? most : 2));
                for (int turret = below(2 * each.side()); turret > 0; --turret)
                    each.place({below(each.side()), below(each.side())});
            }
            const QueensState sized{{.size = {1 + round % 32, 1 + below(12)}}};
            for (const AnyState& state :
                 {AnyState(FlipState{drawn}), AnyState(panels), AnyState(sized)}) {
                QCOMPARE(contestTextOf(toContestText(state)), toContestText(state));
                QCOMPARE(read(toContestText(state)).notes, QStringList{});
                QCOMPARE(read(toContestText(state)).form, Form::Contest);
            }
        }
    }

    void ourImagesCanBePastedBack() {
        for (const int side : {1, 4, 5, 6, 7, 8, 100}) {
            for (int seed = 0; seed < 8; ++seed) {
                const turrets::Panel full =
                    *turrets::complete(turrets::Panel(side), {}, seed).panel;
                std::string images;
                appendImages(images, full);
                QCOMPARE(contestTextOf(images.c_str()), toContestText(TurretsState{{full}}));
            }
        }
    }

    void ourAnswersCanBePastedOnTheOpenPuzzle() {
        const AnyState drawn = read(picture).file.state;
        const flip::Result solved = flip::solve(std::get<FlipState>(drawn).picture);
        std::string moves;
        appendMoves(moves, solved.moves);
        QCOMPARE(read(moves.c_str(), {.open = drawn}).file,
                 (PuzzleFile{drawn, Saved{{regionsOf(solved.moves)}}}));
        const AnyState white = FlipState{flip::Picture(3)};
        QCOMPARE(read("0\n", {.open = white}).file, (PuzzleFile{white, Saved{{Answer()}}}));

        const AnyState small = QueensState{{.size = {4, 4}}};
        QCOMPARE(read("0:0 2:2 \n", {.open = small}).file,
                 (PuzzleFile{small, Saved{{regionsOf({{0, 0}, {2, 2}})}}}));
        QCOMPARE(refusalOf("0:0 2:2 \n0:0 0:1 \n", {.open = small}),
                 "file: line 2, these queens are not an answer for the open board");
    }
};

GRIDWRIGHT_TEST(TextTest)
#include "text_test.moc"
