#include "formats/json/json_field.h"
#include "formats/writer.h"
#include "refusal.h"
#include "test_main.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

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
            {FlipState{flip::Picture(flip::maxSide), moves}, SavedMoves{moves}, maxMoves});
    }

    void theSyntaxIsThatOfQt() {
        const QByteArray sound = "{\"a\": [1, -2.5e1, null, true, false, [], {}], "
                                 "\"b\\u0041\": \"x\\\"\\\\\\n\", \"n\": 10}";
        const QByteArray alphabet = "{}[]\",:\\u0.e- n";
        QRandomGenerator random(1);
        for (int round = 0; round < testing::rounds(20'000); ++round) {
            QByteArray text = sound;
            for (int edits = random.bounded(1, 4); edits > 0; --edits)
                text.replace(random.bounded(1, text.size()), random.bounded(2),
                             alphabet.mid(random.bounded(alphabet.size()), random.bounded(2)));
            const QJsonDocument expected = QJsonDocument::fromJson(text);
            std::optional<JsonField> top;
            try {
                top = JsonField::parse(text);
            } catch (const FileError&) { // Qt must refuse it too.
            }
            QVERIFY2(top.has_value() == expected.isObject(), text);
            if (!top)
                continue;
            QCOMPARE(top->keys(), expected.object().keys());
            for (const QString& key : top->keys()) {
                if (expected[key].isString())
                    QCOMPARE((*top)[key].text(), expected[key].toString());
                if (expected[key].isDouble())
                    QCOMPARE((*top)[key].number(-1e308, 1e308), expected[key].toDouble());
            }
        }
    }

    void tooManyKeysAreRefused() {
        QCOMPARE(refusalOf('{' + QByteArray("\"a\":0,").repeated(maxJsonKeys) + "\"a\":0}"),
                 "file: line 1, too many keys: the limit is 10000");
    }
};

GRIDWRIGHT_TEST(JsonLimitsTest)
#include "json_limits_test.moc"
