#include "formats/atomic_file.h"
#include "formats/contest_output.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/reader.h"
#include "formats/test_files.h"
#include "formats/test_folder.h"
#include "test_main.h"

#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::formats;

namespace {

template <typename Game>
std::vector<ContestTest> testsOf(int count, std::uint64_t seed = 0) {
    return makeTests(kind<Game>, {count, seed}).value();
}

template <typename State>
State inputOfTest(const ContestTest& test) {
    return std::get<State>(read(test.input).file.state);
}

QByteArrayList inputsOf(const std::vector<ContestTest>& tests) {
    QByteArrayList inputs;
    for (const ContestTest& test : tests)
        inputs << test.input;
    return inputs;
}

} // namespace

class TestSetTest : public QObject {
    Q_OBJECT

private slots:
    void theInputsAreDistinctAndTheOutputsRight() {
        Games::forEach([]<typename Game>(Game) {
            const int count = testing::rounds(40);
            const std::vector<ContestTest> tests = testsOf<Game>(count, 7);
            const QByteArrayList inputs = inputsOf(tests);
            QCOMPARE(QSet<QByteArray>(inputs.begin(), inputs.end()).size(), count);
            for (const ContestTest& test : tests) {
                QCOMPARE(read(test.input).form, Form::Contest);
                QCOMPARE(judge(kind<Game>, sourceOf(test.input), sourceOf(test.output)).ruling(),
                         Ruling::Right);
            }
            QCOMPARE(inputsOf(testsOf<Game>(count, 7)), inputs);
            QVERIFY(inputsOf(testsOf<Game>(count, 8)) != inputs);
        });
    }

    void picturesTakeOneToThreeMovesAndGetHarder() {
        const std::vector<ContestTest> tests = testsOf<FlipGame>(testing::rounds(2000));
        QCOMPARE(tests.front().input, "1\n#\n");
        QByteArray counts;
        for (const ContestTest& test : tests) {
            QVERIFY(inputOfTest<FlipState>(test).picture.side() <= 8);
            counts += test.output.first(test.output.indexOf('\n'));
        }
        QCOMPARE(counts.count('1') + counts.count('2') + counts.count('3'), std::ssize(tests));
        QVERIFY(std::ranges::is_sorted(counts.mid(9)) && counts.endsWith('3'));
        QVERIFY(testsOf<FlipGame>(1).front().output.startsWith('3'));
    }

    void panelsRunFromFourToTwentyWithEverySymmetry() {
        QSet<int> sides;
        QSet<std::size_t> symmetries;
        for (const ContestTest& test : testsOf<TurretsGame>(30)) {
            for (const turrets::Panel& panel : inputOfTest<TurretsState>(test).panels) {
                sides << panel.side();
                symmetries << turrets::symmetries(panel).size();
            }
        }
        QCOMPARE(std::ranges::min(sides), 4);
        QCOMPARE(std::ranges::max(sides), 20);
        QCOMPARE(symmetries, (QSet<std::size_t>{1, 2, 4}));
    }

    void smallBoardsRunOut() {
        const std::vector<ContestTest> tests = testsOf<QueensGame>(500);
        QVERIFY(tests.size() > 100 && tests.size() <= 12 * 12);
        for (const ContestTest& test : tests)
            QVERIFY(test.output.count('\n') <= 5000);
    }

    void aRangeOfSizesIsKeptTo() {
        Games::forEach([]<typename Game>(Game) {
            for (const SizeRange sides : {SizeRange{4, 6}, SizeRange{9, 11}}) {
                const auto tests = makeTests(kind<Game>, {8, 1, sides}).value();
                const QByteArrayList inputs = inputsOf(tests);
                QCOMPARE(QSet<QByteArray>(inputs.begin(), inputs.end()).size(), 8);
                for (const ContestTest& test : tests) {
                    const auto puzzle = Game::puzzleOf(inputOfTest<typename Game::State>(test));
                    const BoardSize size = Game::notationOf(puzzle, Labels::Own).size;
                    QVERIFY(sides.contains(size.rows) && sides.contains(size.columns));
                }
            }
        });
        // Of the 15 pictures of side 2, each takes at most three moves.
        QCOMPARE(makeTests(kind<FlipGame>, {99, 0, SizeRange{2, 2}}).value().size(), 15U);
    }

    void everyLayoutIsFoundAgainInItsOrder() {
        const QTemporaryDir scratch;
        const std::vector<ContestTest> tests = testsOf<FlipGame>(12);
        for (const QString& key : contestSystemKeys()) {
            const Path folder = pathOf(scratch.filePath(key));
            const auto system = static_cast<ContestSystem>(contestSystemKeys().indexOf(key));
            writeTests(folder, kind<FlipGame>, tests, system);
            QVERIFY_THROWS_EXCEPTION(FileError, writeTests(folder, kind<FlipGame>, tests, system));
            QByteArrayList inputs;
            for (const NamedPath& test : findTests(folder))
                inputs << loadBytes(test.path);
            QCOMPARE(inputs, inputsOf(tests));
        }
        QVERIFY_THROWS_EXCEPTION(FileError, findTests(pathOf(scratch.path())));
    }

    void everyFileIsAccountedFor_data() {
        QTest::addColumn<QString>("tests");
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("found"); // Each pupil's number of files for each test.
        QTest::addColumn<QString>("unused");
        const auto add = [](const char* name, const char* tests, const char* files,
                            const char* found, const char* unused) {
            QTest::newRow(name) << tests << files << found << unused;
        };
        const char* two = "01.in|02.in";
        add("one pupil", two, "01.OUT|out2.txt|03.out|01.py|input1.txt", "class=11",
            "01.py|03.out|input1.txt");
        add("Moodle", two,
            "Ann Lee_101_assignsubmission_file_01.out|Ann "
            "Lee_101_assignsubmission_file_02.out|Bo_102_assignsubmission_file_02.out",
            "Ann Lee_101=11|Bo_102=01", "");
        add("the name last", two, "01 - Ann.out|02 - Ann.out|01 - Bo.out", "Ann=11|Bo=10", "");
        add("copies", two, "01.out|01(1).out|01(2).out|02 (1).out", "class=31", "");
        add("versions", two, "Ann/01_v2.out|Bo/02.in.out|Bo/2.txt", "Ann=10|Bo=02", "");
        add("two numbers", two, "Ann/01.out|Ann/1 and 2.out|pupil1_01.out", "Ann=10",
            "Ann/1 and 2.out|pupil1_01.out");
        add("folders", two,
            "3.A/Ann 2/01.out|Bo/outputs/02.out|Cy/src/main.py|__MACOSX/Bo/._02.out|.git/01.out",
            "3.A/Ann 2=10|Bo/outputs=01", ".git/|__MACOSX/|Cy/");
        add("verdicts", two, "Ann/01.out|Ann/01.verdict|Ann/02.verdict", "Ann=10",
            "Ann/02.verdict");
        add("Croatian", "task.dummy.in.1|task.in.1|task.in.1a|task.out.1",
            "Ana/task.out.1a|Ana/task.dummy.out.1|Ivo/1.out|Ivo/task.1a.out", "Ana=101|Ivo=011",
            "");
        add("words", "a4.in|b4.in|big.in", "a4.out|4.out|BIG.ans", "class=101", "4.out");
        add("one number twice", "01.in|1.in", "1.out|01.out|001.out", "class=11", "001.out");
    }

    void everyFileIsAccountedFor() {
        const QTemporaryDir scratch;
        const auto fill = [&](const char* folder, const QString& names) {
            Path made = pathOf(scratch.filePath(folder));
            for (const QString& name : names.split(u'|')) {
                create_directories((made / pathOf(name)).parent_path());
                saveBytes(made / pathOf(name), "");
            }
            return made;
        };
        QFETCH(QString, tests);
        QFETCH(QString, files);
        const Path set = fill("class/set", tests);
        const HandedIn handed = findOutputs(fill("class", files), set, findTests(set));
        QStringList found;
        for (const auto& [pupil, outputs] : handed.outputs.asKeyValueRange()) {
            found << pupil + u'=';
            for (const std::vector<Path>& claims : outputs)
                found.back() += QString::number(claims.size());
        }
        QTEST(found.join(u'|'), "found");
        QTEST(handed.unused.join(u'|'), "unused");
    }

    void littleOfASetIsTheSameForEverySeed() {
        Games::forEach([]<typename Game>(Game) {
            QByteArrayList shared = inputsOf(testsOf<Game>(10));
            for (const std::uint64_t seed : {1, 2, 3})
                shared.removeIf([other = inputsOf(testsOf<Game>(10, seed))](
                                    const QByteArray& input) { return !other.contains(input); });
            QVERIFY2(shared.size() <= 1, shared.join('|'));
        });
    }

    void aStoppedSetIsNoSet() {
        const Deadline passed({.timeLimit = Deadline::Seconds(0)});
        Games::forEach([&]<typename Game>(Game) { QVERIFY(!makeTests(kind<Game>, {9}, passed)); });
    }

    void noFileIsReplaced() {
        const QTemporaryDir scratch;
        const Path folder = pathOf(scratch.filePath("new/set"));
        const std::vector<ContestTest> first = testsOf<FlipGame>(2);
        writeTests(folder, kind<FlipGame>, first);
        QVERIFY_THROWS_EXCEPTION(FileError,
                                 writeTests(folder, kind<FlipGame>, testsOf<TurretsGame>(3)));
        QVERIFY_THROWS_EXCEPTION(FileError, writeTests(folder / "01.in", kind<FlipGame>, first));
        QCOMPARE(QDir(textOf(folder)).entryList(QDir::Files).join(u' '),
                 "01.in 01.out 02.in 02.out");
        QCOMPARE(loadBytes(folder / "02.out"), first[1].output);
    }
};

GRIDWRIGHT_TEST(TestSetTest)
#include "test_set_test.moc"
