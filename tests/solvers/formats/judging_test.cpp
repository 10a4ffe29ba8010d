#include "formats/all_forms.h"
#include "formats/contest_output.h"
#include "formats/flip/flip_form.h"
#include "formats/queens/queens_form.h"
#include "formats/reader.h"
#include "formats/turrets/turrets_form.h"
#include "games/queens/queens_judging.h"
#include "games/wording.h"
#include "test_main.h"

#include <QStringEncoder>

#include <random>

using namespace gridwright;
using namespace gridwright::formats;

namespace {

constexpr const char* ringInput = "3\n###\n#.#\n###\n";
constexpr const char* hookInput = "3\n.##\n.##\n...\n";
constexpr const char* fivePanelInput = "5 0 2 4 1 3\n0\n";

AnyState stateOf(const QByteArray& input) {
    return read(input).file.state;
}

QByteArray outputOf(const AnyState& state) {
    std::string out;
    withGame(state, [&]<typename Game>(Game, const auto& own) {
        FormOf<Game>::appendOutput(out, own, {});
    });
    return QByteArray::fromStdString(out);
}

QByteArray fiveImages() {
    return outputOf(std::get<TurretsState>(stateOf(fivePanelInput)));
}

QByteArray fourByFour() {
    return outputOf(QueensState{{.size = {4, 4}}});
}

/// The lines of a text in another order. -1 stands for the rest, after the greatest named.
QByteArray reordered(const QByteArray& text, const QList<int>& order) {
    const QByteArrayList lines = text.split('\n');
    QByteArrayList result;
    for (const int index : order)
        result += index < 0 ? lines.mid(*std::ranges::max_element(order) + 1) : lines.mid(index, 1);
    return result.join('\n');
}

/// The verdict, and then each fault.
QStringList findings(const Judgement& judgement) {
    QStringList found{judgement.verdict().headline};
    for (const Fault& fault : judgement.faults())
        found << Judgement::describe(fault);
    return found;
}

} // namespace

class JudgingTest : public QObject {
    Q_OBJECT

    void add(const char* input, const QByteArray& output, const QString& found) {
        QTest::addRow("%d", rows_++) << QByteArray(input) << output << found.split(u'|');
    }

    void addQueensFaults() {
        const QByteArray list = fourByFour();
        add("4 4", list.mid(list.indexOf('\n') + 1), "Wrong|The placement 0:0 2:2 is missing.");
        add("4 4", list.chopped(9), "Wrong|The placement 2:1 2:2 is missing.");
        add("4 4", reordered(list, {0, 1, 2, 0, -1}),
            "Wrong|Line 4: This placement was given before.");
        add("4 4", reordered(list, {4, 0, 1, 2, 3, -1}), "Right");
        add("4 4", QByteArray(list).replace("0:0 2:2", "2:2 0:0"), "Right");
        add("4 4", list + "2:2 0:0\n", "Wrong|Line 13: This placement was given before.");
        add("4 4", list.simplified(),
            "Malformed|Line 1: The line holds more than one placement. Each needs its own.");
        add("4 4", "0:0 1:1\n" + list,
            "Wrong|Line 1: These queens leave 2 squares uncovered: 2:3, 3:2.");
        add("4 4", "0:0 2:2 3:3\n" + list,
            "Wrong|Line 1: This placement has 3 queens, and 2 can do.");
        add("4 4", "1:1 1:1\n" + list, "Wrong|Line 1: Two queens stand on 1:1.");
        add("4 4", list + "1:1 4:4\n",
            "Wrong|Line 13: \"4:4\" is off the board, which runs from 0:0 to 3:3.");
        add("4 4", list + "12\n",
            "Malformed|Line 13: \"12\" is not a square written as row:column.");
        add("4 4", "", "Malformed|The output is empty.");
        add("1 32", "0:0\n", "Wrong|Many placements are missing, such as 0:1.");
    }

    int rows_ = 0;

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(qApp)); }

    void eachFaultIsNamed_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QStringList>("expected");
        add(ringInput, "2\n2 2 1\n1 1 3\n", "Right");
        add("2\n##\n#.\n", "2\n1 1 2\n2 2 1\n", "Right");
        add("2\n#.\n.#\n", "2\n2 2 1\n1 1 1\n", "Right");
        add("2\n..\n..\n", "0\n", "Right");
        add(ringInput, "1\n1 1 3\n", "Wrong|The moves leave 1 cell wrong: 2:2.");
        add(hookInput, "3\n1 2 2\n1 1 1\n1 1 1\n", "Wrong|It takes 3 moves, and the fewest is 1.");
        add(ringInput, "2\n1 1 4\n2 2 0\n",
            "Wrong|Line 2: Move 1, \"1 1 4\", leaves the grid, which runs from 1 to 3.|"
            "Line 3: Move 2, \"2 2 0\", has a side of less than 1.");
        add(ringInput, "1\n-99999999999 1 99999999999\n",
            "Wrong|Line 2: Move 1, \"-99999999999 1 99999999999\", leaves the grid, which runs "
            "from 1 to 3.");
        add(ringInput, " \n", "Malformed|The output is empty.");
        add(ringInput, "-1\n", "Malformed|Line 1: The number of moves, \"-1\", is negative.");
        add(ringInput, "2\n1 1 3\n", "Malformed|The output promises 2 moves, and ends after 1.");
        add(ringInput, "2\n1 1\n3 2 2 1", "Malformed|Line 2: The line has 2 numbers, and needs 3.");
        add(ringInput, "2 1 1 3 2 2 1",
            "Malformed|Line 1: The line goes on after 1 number, with \"1\".");
        add(ringInput, QByteArray("2\0\n1 1 3\0\n", 10),
            "Malformed|Line 1: The line holds a zero byte.");
        add(ringInput, "1\r\n1 1 3\r\n2 2 1\r\n",
            "Malformed|Line 3: The output promises 1 move, and then goes on with \"2\".");
        add(ringInput, "2\n1,1,3\n", "Malformed|Line 2: \"1,1,3\" is not a whole number.");

        const QByteArray images = fiveImages();
        add(fivePanelInput, reordered(images, {0, 1, 2, 3, 6, 5, 4, 7}),
            "Wrong|Line 5: In panel 1, image 7 stands where image 5 belongs. Image 7 is the "
            "horizontal mirror. Image 5 is the vertical mirror.|Line 7: In panel 1, image 5 stands "
            "where image 7 belongs. Image 5 is the vertical mirror. Image 7 is the horizontal "
            "mirror.");
        add(fivePanelInput, images.simplified(),
            "Malformed|Line 1: The line goes on after 5 numbers, with \"4\".");
        add(fivePanelInput, QByteArray(images).replace("  4  1  3  0  2", "4 1 0 3 2"),
            "Wrong|Line 2: In panel 1, image 2 has 2 turrets out of place: 2:0, 3:3. Image 2 is "
            "the 90° turn.");
        add(fivePanelInput, QByteArray(images).replace("  4  1  3  0  2", "5 2 4 1 3"),
            "Wrong|Line 2: In panel 1, image 2 counts its columns from 1, not from 0. Image 2 is "
            "the 90° turn.");
        add(fivePanelInput, QByteArray(images).replace("  4  1  3  0  2", "4 1 3 0"),
            "Malformed|Line 2: The line has 4 numbers, and needs 5.");
        add(fivePanelInput, QByteArray(images).replace("  4  1  3  0  2", "7 4 1 3 0 2"),
            "Malformed|Line 2: The line goes on after 5 numbers, with \"2\".");
        add(fivePanelInput, QByteArray(images).replace("  4  1  3  0  2", "4 1 1431655765 0 2"),
            "Wrong|Line 2: In panel 1, image 2 has the column \"1431655765\", outside 0 to 4. "
            "Image 2 is the 90° turn.");
        add(fivePanelInput, reordered(images, {0, 1}),
            "Wrong|The output ends in panel 1, before image 3. Image 3 is the 180° turn.");
        add(fivePanelInput, images + "0\n",
            "Malformed|Line 10: The output goes on after the last image, with \"0\".");
        add("4 1 - - -\n0\n", images, "Cannot judge");
        add("5 0 2 4 1 3\n4 0 1 2 3\n0\n", reordered(images, {1, 0}), "Cannot judge");
        addQueensFaults();
    }

    void eachFaultIsNamed() {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, output);
        QTEST(findings(judge(stateOf(input), sourceOf(output))), "expected");
    }

    void aSlipIsToldAsWhatTheProgramDid() {
        const auto summaryOf = [](const char* input, const char* output) {
            return judge(stateOf(input), sourceOf(output)).summary();
        };
        QVERIFY(summaryOf(hookInput, "1\n0 1 2")
                    .startsWith("The program counted rows and columns from 0"));
        QVERIFY(summaryOf(hookInput, "1\n2 1 2")
                    .startsWith("The program printed each move's column before"));
        QVERIFY(summaryOf("2 2", "1:1\n1:2\n2:1\n2:2")
                    .startsWith("The program counted rows and columns from 1"));
        QVERIFY(summaryOf("1 3", "0:0\n1:0\n2:0")
                    .startsWith("The program printed each queen's column before"));
        QVERIFY(!summaryOf("2 2", "0:0\n2:2").startsWith("The program"));
    }

    void oneSwapIsOneCauseOnEveryPanel() {
        // The last panel is its own half turn, so each of its images has two names.
        const AnyState input = stateOf("5 0 2 4 1 3\n7 0 2 4 6 1 3 5\n6 1 3 5 0 2 4\n0\n");
        QByteArrayList lines = outputOf(input).split('\n');
        lines.removeAll("");
        for (int panel = 0; panel < 3; ++panel)
            lines.swapItemsAt(8 * panel + 6, 8 * panel + 7);
        lines[9] = "0 0 0 0 0 0 0";
        const QByteArray output = lines.join('\n');
        const Judgement judgement = judge(input, sourceOf(output));
        QCOMPARE(judgement.causes(), (std::vector<Judgement::Cause>{{0, 1, 3, 4, 5, 6}, {2}}));
        QVERIFY(judgement.account().contains("5 more faults like it"));
        QCOMPARE(citedLines(sourceOf(output), judgement, {}).at(10), "0 0 0 0 0 0 0");

        lines[17] = "1 2 x";
        QCOMPARE(judge(input, sourceOf(lines.join('\n'))).faults().back().panel, 2);
    }

    void constraintsAreJudged() {
        const auto firstFault = [](const queens::Puzzle& puzzle, const char* output) {
            return findings(judge(QueensState{puzzle}, sourceOf(output))).mid(0, 2).join(u'|');
        };
        QCOMPARE(firstFault({.size = {4, 4}, .pinned = {{1, 1}}}, "0:0 2:2"),
                 "Wrong|Line 1: The pinned square 1:1 has no queen.");
        QCOMPARE(firstFault({.size = {4, 4}, .forbidden = {{2, 2}}}, "0:0 2:2"),
                 "Wrong|Line 1: The forbidden square 2:2 has a queen.");
        QCOMPARE(firstFault({.size = {4, 4}, .independent = true}, "0:0 2:2"),
                 "Wrong|Line 1: The queens on 0:0 and 2:2 attack each other.");
        const queens::Puzzle unique{.size = {4, 4}, .unique = true};
        QCOMPARE(firstFault(unique, "0:0 2:2\n0:1 3:1\n1:1 1:2"), "Right");
        QCOMPARE(firstFault(unique, "1:1 3:3"),
                 "Wrong|Line 1: This is an image of 0:0 2:2, which stands for its class.");
        QCOMPARE(firstFault({.size = {1, 1}, .forbidden = {{0, 0}}}, ""), "Right");
    }

    void anySpacingIsRightAndAnyChangedWordOrLineEndIsNot() {
        std::mt19937 random(3);
        const QList<std::pair<QByteArray, QByteArray>> samples{
            {ringInput, "2\n1 1 3\n2 2 1\n"},
            {fivePanelInput, fiveImages()},
            {"4 4", fourByFour()},
            {"2 3", outputOf(QueensState{{.size = {2, 3}}})},
            {"5 5", outputOf(QueensState{{.size = {5, 5}}})}};
        const QByteArrayList spaces{" ", "  ", "\t", "\xC2\xA0"};
        const QByteArrayList lineEnds{"\n", "\r\n", "\r", " \n\n "};
        for (int round = 0; round < testing::rounds(400); ++round) {
            const auto& [input, output] = samples[round % samples.size()];
            // A bar after a word ends its line.
            QByteArrayList words;
            for (const QByteArray& line : output.trimmed().split('\n'))
                words += (line.simplified() + '|').split(' ');
            const auto rulingOn = [&, state = stateOf(input)](const QByteArrayList& written) {
                QByteArray text = "\xEF\xBB\xBF";
                for (QByteArray word : written)
                    text += word.replace('|', lineEnds[random() % 4]) + spaces[random() % 4];
                if (round % 4 == 0)
                    text = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                               .encode(QString::fromUtf8(text));
                qsizetype next = 0;
                return judge(state, [&] { return text.mid(std::exchange(next, next + 3), 3); })
                    .ruling();
            };
            QCOMPARE(rulingOn(words), Ruling::Right);

            QByteArrayList changed = words;
            const qsizetype index = random() % (words.size() - 1);
            if (round % 3 == 0)
                changed[index] =
                    words[index].endsWith('|') ? words[index].chopped(1) : words[index] + '|';
            else if (const QByteArray& other = words[random() % words.size()];
                     other != words[index])
                changed[index] = other;
            else if (round % 2 == 0)
                changed.removeAt(index);
            else
                changed.insert(index, other);
            const Ruling ruling = rulingOn(changed);
            QVERIFY2(ruling == Ruling::Wrong || ruling == Ruling::Malformed, changed.join(' '));
        }
    }

    void placementsAndTheirQueensComeInAnyOrder() {
        std::mt19937 random(4);
        QByteArrayList lines = outputOf(QueensState{{.size = {8, 8}}}).trimmed().split('\n');
        std::ranges::shuffle(lines, random);
        for (QByteArray& line : lines) {
            QByteArrayList queens = line.trimmed().split(' ');
            std::ranges::shuffle(queens, random);
            line = queens.join(' ');
        }
        QCOMPARE(judge(stateOf("8 8"), sourceOf(lines.join('\n'))).account(),
                 "Every placement of 5 queens is there: 4,860 in all.");
        lines.back() = lines.front();
        QCOMPARE(judge(stateOf("8 8"), sourceOf(lines.join('\n'))).summary(),
                 "It has 4,859 of the 4,860 placements of 5 queens.");
    }

    void anEndlessOutputIsNotReadToItsEnd() {
        for (const char* piece : {"0:0 2:2\n", "7"}) {
            const Judgement judgement = judge(stateOf("4 4"), [&] { return QByteArray(piece); });
            QVERIFY(!judgement.faults().empty());
            QVERIFY(std::ssize(judgement.faults()) <= Judgement::maxFaults);
        }
    }

    void nothingIsRightWithoutAProof() {
        const Terms noTime{Deadline({.timeLimit = Deadline::Seconds(0)})};
        const queens::Puzzle large{{24, 24}};
        QByteArray cover;
        for (const Square queen :
             queens::solve(large, queens::Goal::List, noTime.deadline.control()).best)
            cover += QStringLiteral("%1:%2 ").arg(queen.row).arg(queen.column).toUtf8();
        QCOMPARE(judge(QueensState{large}, sourceOf(cover), noTime).ruling(), Ruling::Undecided);
        QCOMPARE(judge(QueensState{large}, sourceOf("0:0"), noTime).ruling(), Ruling::Wrong);

        std::mt19937 random(5);
        flip::Picture noise(24);
        for (int cell = 0; cell < 24 * 24; ++cell)
            noise.setBlack({cell / 24, cell % 24}, random() % 2 == 0);
        std::string moves;
        QVERIFY(
            !FormOf<FlipGame>::appendOutput(moves, FlipState{noise}, noTime.deadline.control()));
        QVERIFY(judge(FlipState{noise}, sourceOf(moves.c_str()), noTime).ruling() != Ruling::Right);
    }

    void aListTooLongToKeepIsJudgedInAnyOrderToo() {
        const queens::Puzzle puzzle{{4, 4}};
        const queens::Result whole = queens::solve(puzzle);
        queens::Result cut = whole;
        cut.placements = {puzzle.size, {whole.placements.at(0), whole.placements.at(1)}};
        const auto rulingOn = [&](const QList<int>& order) {
            Judgement judgement;
            QueensJudge judge(puzzle, cut, Labels::Own, judgement);
            for (qsizetype line = 0; line < order.size(); ++line)
                judge.add(line + 1, whole.placements.at(order[line]));
            judge.finish();
            return judgement.ruling();
        };
        QCOMPARE(rulingOn({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}), Ruling::Right);
        QCOMPARE(rulingOn({0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11}), Ruling::Wrong);
        QCOMPARE(rulingOn({0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 10, 11}), Ruling::Wrong);
        QCOMPARE(rulingOn({0, 1, 2, 3, 4, 5, 6, 7, 8, 5, 10, 11}), Ruling::Wrong);
        QCOMPARE(rulingOn({11, 3, 2, 1, 4, 5, 6, 7, 10, 9, 8, 0}), Ruling::Right);
        QCOMPARE(rulingOn({11, 3, 2, 1, 4, 5, 6, 7, 10, 9, 8, 0, 8}), Ruling::Wrong);
    }

    void outputIsToldFromInput() {
        const QList<AnyState> open{stateOf(ringInput), stateOf(fivePanelInput), stateOf("4 4")};
        const auto takers = [&](const QByteArray& text, bool isShown) {
            QStringList keys;
            for (const AnyState& state : open)
                if (isOutputFor(state, text, isShown))
                    keys << keyOf(kindOf(state));
            return keys.join(u' ');
        };
        for (const char* text : {"2\n1 1 3\n2 2 1\n", "Answer\n3\n0,0,2\n", "1\n1 1 1\n"})
            QCOMPARE(takers(text, false), "flip");
        for (const char* text : {"0\n", "1 1 1 3", "2\n1 1 3\n2 2\n", "1 1 3\n2 2 1\n"}) {
            QCOMPARE(takers(text, true), "flip");
            QCOMPARE(takers(text, false), "");
        }
        QCOMPARE(takers(fiveImages(), true), "turrets");
        QCOMPARE(takers(reordered(fiveImages(), {0, 3}), true), "turrets");
        QCOMPARE(takers("0:0 9:9\n", true), "queens");
        for (const QByteArray& text : QByteArrayList{
                 ringInput, fivePanelInput, "4\n4\n", "3\n1 0 1\n0 1 0\n1 1 1\n", "0 2 4 1 3\n",
                 QByteArray("4 1 3 0 2\n").repeated(8), QByteArray("1 0 0 1 1 0\n").repeated(6)})
            QCOMPARE(takers(text, true), "");
    }
};

GRIDWRIGHT_TEST(JudgingTest)
#include "judging_test.moc"
