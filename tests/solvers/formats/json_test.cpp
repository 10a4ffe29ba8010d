#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "refusal.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::formats;

namespace {

/// These files stand for what people have saved. They never change.
QByteArray frozen(const QString& puzzle) {
    return loadBytes(
        formats::pathOf(QFINDTESTDATA("../../released/version1/" + puzzle + ".gridwright")));
}

} // namespace

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(this)); }

    void version1FlipIsRead() {
        flip::Picture picture(4);
        const std::vector<flip::Move> moves{{{0, 0}, 3}, {{1, 1}, 3}};
        for (const flip::Move move : moves)
            picture.apply(move);
        const PuzzleFile expected{FlipState{picture, {{{0, 0}, 2}}},
                                  Saved{{regionsOf(moves)}, {2, true}}, 1.5, Mode::Play, "an-id"};
        QCOMPARE(read(frozen("flip")).file, expected);
    }

    void whatIsSupposedStandsApartFromWhatAnOlderReleaseReads() {
        const PuzzleFile file{.state = QueensState{{.size = {4, 4}}, {{0, 0}, {1, 2}}, {{3, 3}}},
                              .jottings = {Work{{{{0, 0}}}}, {{2, 1}}}};
        const QByteArray json = toJson(file);
        QCOMPARE(read(json).file, file);
        const QByteArray skipped = QByteArray(json).replace("supposing", "unknown");
        QVERIFY(json.contains(R"("version": 1)"));
        QCOMPARE(std::get<QueensState>(read(skipped).file.state).played,
                 (std::vector<Square>{{0, 0}}));
        const Reading offTheBoard =
            read(QByteArray(json).replace("[1,2]", "[9,2]").replace("[2,1]", "[2,9]"));
        QCOMPARE(offTheBoard.notes.size(), 2);
        QVERIFY(offTheBoard.file.jottings == Jottings() &&
                offTheBoard.file.state == read(skipped).file.state);
    }

    void version1TurretsIsRead() {
        const PuzzleFile file = read(frozen("turrets")).file;
        QCOMPARE(toContestText(file.state), "4 1 - 0 -\n5 0 2 4 1 3\n0\n");
        QCOMPARE(std::get<TurretsState>(file.state).current, 1);
        QCOMPARE(file.answer.value().answers, std::vector<Answer>(1)); // The panel is full.
        QCOMPARE(file.position, 3);
    }

    void version1QueensIsRead() {
        const PuzzleFile file = read(frozen("queens")).file;
        const auto& state = std::get<QueensState>(file.state);
        QCOMPARE(state.puzzle.size, (BoardSize{4, 4}));
        QCOMPARE(state.puzzle.pinned, (std::vector<Square>{{1, 1}}));
        QCOMPARE(state.puzzle.forbidden, (std::vector<Square>{{1, 2}}));
        QVERIFY(state.puzzle.unique && !state.puzzle.independent);
        QCOMPARE(state.played, (std::vector<Square>{{0, 3}}));
        const Saved answer{
            {regionsOf({{1, 1}, {2, 1}}), regionsOf({{1, 1}, {3, 3}})}, {2, true, {2, 2}}, 1};
        QCOMPARE(file.answer.value(), answer);
    }

    void whatIsSavedComesBack() {
        for (const char* puzzle : {"flip", "turrets", "queens"}) {
            PuzzleFile file = read(frozen(puzzle)).file;
            file.puzzleId = "\"\\ ♛ [[[[[[[[[[[[[[[[[[[[";
            if (Count& count = file.answer.value().claim.count; count.total > 0)
                count.total = count.classes = std::numeric_limits<std::uint64_t>::max();
            const QByteArray json = toJson(file);
            for (const QByteArray& bytes : QByteArrayList{
                     json, "\xEF\xBB\xBF" + json, "```json\n" + json + "```", json.simplified()}) {
                const Reading reading = read(bytes);
                QCOMPARE(reading.file, file);
                QCOMPARE(reading.form, Form::Gridwright);
                QCOMPARE(reading.notes, QStringList{});
            }
        }
    }

    void aFaultIsRefusedOrNoted_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* puzzle, const char* from, const QByteArray& to,
                            const char* message) {
            QTest::newRow(message) << frozen(puzzle).replace(from, to) << QString(message);
        };
        add("flip", "\"version\": 1", "\"version\": 4",
            "file: a newer Gridwright saved this file, in format version 4; this one reads up to "
            "version 3");
        add("flip", "gridwright", "other", "file: this JSON is not a Gridwright file");
        add("flip", "\"an-id\"", "?", "file: line 5, the JSON is damaged: illegal number");
        add("flip", "\"an-id\"", QByteArray(100'000, '['),
            "file: line 5, the JSON is damaged: too deeply nested document");
        add("flip", ".###", ".##", "file: picture[3] must be 4 cells, each # or .");
        add("flip", "\"flip\"", "\"chess\"", "file: puzzle must be flip, turrets or queens");
        add("turrets", "\"current\": 1", "\"current\": 2",
            "file: current must be a whole number from 0 to 1");
        add("queens", "\"rows\": 4", "\"rows\": 4.5",
            "file: rows must be a whole number from 1 to 32");
        add("queens", "[1,2]", "[1,1]", "file: forbidden[0] is a square that is already taken");

        add("flip", "[2,2,3]", "[2,2,2]",
            "The saved answer was left out: answer.moves do not make the picture.");
        add("flip", "\"lowerBound\": 2", "\"lowerBound\": 3",
            "The saved answer was left out: answer.lowerBound must be a whole number from 0 to 2.");
        add("flip", "[1,1,2]", "[4,4,2]",
            "The played steps were left out: played[0][2] must be a whole number from 1 to 1.");
        add("turrets", "[4,2,0,3,1]", "[3,1,4,2,0]",
            "The saved answer was left out: answer.images are not those of the current panel.");
        add("turrets", "[]", "[[0,1]]",
            "The played steps were left out: played puts a second turret in row 0.");
        add("queens", "[3,3]", "[3,2]",
            "The saved answer was left out: answer.placements[1] does not solve the puzzle.");
        add("queens", "[0,3]", "[1,2]",
            "The played steps were left out: played[0] is a square that is already taken.");
        add("queens", "forbidden", "forbiden", "The unknown key \"forbiden\" was skipped.");
    }

    void aFaultIsRefusedOrNoted() {
        QFETCH(QByteArray, json);
        QFETCH(QString, message);
        if (message.startsWith("file: ")) {
            QCOMPARE(refusalOf(json), message);
            return;
        }
        const Reading reading = read(json);
        QCOMPARE(reading.notes, QStringList{message});
        QCOMPARE(reading.file.answer.has_value(), !message.contains("answer"));
    }

    void aFileCutAnywhereIsRefused() {
        const QByteArray json = frozen("queens").trimmed();
        for (qsizetype size = 0; size < json.size(); ++size)
            QVERIFY(refusalOf(json.first(size)).startsWith("file: "));
    }

    void contestTextSaysWhatItWouldDrop() {
        QCOMPARE(droppedByContestText(read("4 6").file), QStringList{});
        QCOMPARE(droppedByContestText(read(frozen("turrets")).file), QStringList{"The answer"});
        QCOMPARE(droppedByContestText(read(frozen("queens")).file).size(), 5);
    }
};

GRIDWRIGHT_TEST(JsonTest)
#include "json_test.moc"
