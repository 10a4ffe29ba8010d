#include "formats/writer.h"
#include "refusal.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::formats;

class JsonLimitsTest : public QObject {
    Q_OBJECT

    static void readsBackWhole(const PuzzleFile& file) {
        const Reading reading = read(toJson(file));
        QCOMPARE(reading.notes, QStringList());
        QVERIFY(reading.file == file);
    }

private slots:
    void theMostPanelsReadBack() {
        // The columns 1, 3, 5 and so on and then 0, 2, 4 do not clash on this side.
        turrets::Panel full(turrets::maxSide);
        for (int row = 0; row < full.side(); ++row)
            full.place({row, (2 * row + 1) % (full.side() + 1)});
        for (const turrets::Panel& panel : {full, turrets::Panel(turrets::maxSide)}) {
            const AnyState state = TurretsState{std::vector(testing::rounds(maxPanels), panel)};
            readsBackWhole({state});
            QVERIFY(read(toContestText(state)).file.state == state);
        }
    }

    void theMostMovesReadBack() {
        const std::vector<flip::Move> moves(maxMoves, {{20, 20}, 20});
        readsBackWhole(
            {FlipState{flip::Picture(flip::maxSide), moves}, Saved{{regionsOf(moves)}}, maxMoves});
    }

    void aLongFileThatIsCutShortIsRefused() {
        QCOMPARE(refusalOf("{\"a\": [" + QByteArray("[],").repeated(mebibyte)),
                 "file: the JSON is damaged or cut short");
    }
};

GRIDWRIGHT_TEST(JsonLimitsTest)
#include "json_limits_test.moc"
