#include "games/puzzle_id.h"
#include "games/wording.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::games;

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void squaresAreNamedAsTheEdgesAreLabelled() {
        QCOMPARE((Notation{{8, 8}}.square({2, 3})), "2:3");
        QCOMPARE((Notation{{8, 8}, 1}.square({2, 3})), "3:4");
        QCOMPARE((Notation{{8, 8}, 1, Labels::Chess}.square({2, 3})), "d6");
        QCOMPARE((Notation{{100, 100}, 0, Labels::Chess}.square({99, 52})), "ba1");
    }

    void anIdNamesItsSeries() {
        QCOMPARE(PuzzleId::parse(" f8m-27 "),
                 (PuzzleId{u'F', 8, Level::Medium, 27, Series::Classic}));
        QCOMPARE(PuzzleId::parse("T12H-R5"), (PuzzleId{u'T', 12, Level::Hard, 5}));
        QCOMPARE((PuzzleId{u'T', 12, Level::Hard, 5}.text()), "T12H-R5");
        QVERIFY(!PuzzleId::parse("T12H-R"));
    }
};

GRIDWRIGHT_TEST(NotationTest)
#include "notation_test.moc"
