#include "formats/file_name.h"
#include "formats/input_file.h"
// A released ID gives the same puzzle for good.

#include "formats/reader.h"
#include "formats/writer.h"
#include "games/games.h"
#include "test_main.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace gridwright;
using namespace gridwright::games;

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void everyPinnedIdGivesItsPuzzle() {
        const QByteArray table =
            formats::loadBytes(formats::pathOf(QFINDTESTDATA("../../released/puzzle-ids.tsv")));
        const QByteArrayList lines = table.trimmed().split('\n');
        QCOMPARE(lines.size(), 111);
        for (const QByteArray& line : lines) {
            const QByteArrayList fields = line.split('\t');
            const AnyState state = generate(PuzzleId::parse(fields[0]).value(), {}).value();
            const QJsonObject made = QJsonDocument::fromJson(formats::toJson({state})).object();
            const QJsonObject pinned = QJsonDocument::fromJson(fields[1]).object();
            for (const QString& key : pinned.keys())
                QVERIFY2(made[key] == pinned[key], fields[0]);
        }
    }
};

GRIDWRIGHT_TEST(ClassicTest)
#include "classic_test.moc"
