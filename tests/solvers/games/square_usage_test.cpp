#include "games/queens/square_usage.h"
#include "test_main.h"

#include <random>

using namespace gridwright;

class SquareUsageTest : public QObject {
    Q_OBJECT

    static games::SquareUsage usageWith(queens::Puzzle puzzle, bool unique) {
        puzzle.unique = unique;
        return games::usageOf(puzzle, queens::solve(puzzle).placements);
    }

private slots:
    void theChessboardsCornersReadAlike() {
        const games::SquareUsage usage = usageWith({{8, 8}}, true);
        QCOMPARE(usage.placements, 4860U);
        QVERIFY(usage.uses[56] > 0);
        QCOMPARE(usage.uses[56], usage.uses[0]);
        QVERIFY(usage == usageWith({{8, 8}}, false));
    }

    void classesCountAsTheWholeListDoes() {
        std::mt19937 random(1);
        const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
        for (int round = 0; round < testing::rounds(300); ++round) {
            const int rows = 1 + below(6);
            queens::Puzzle puzzle{{rows, below(2) == 0 ? rows : 1 + below(7)}};
            puzzle.independent = below(3) == 0;
            // A square and its image leave the puzzle some of its symmetries.
            const Square square{below(rows), below(puzzle.size.columns)};
            const Square image = transformed(square, allSymmetries[below(8)], puzzle.size);
            std::vector<Square>& kept = below(2) == 0 ? puzzle.pinned : puzzle.forbidden;
            if (below(3) > 0)
                kept = {square};
            if (!kept.empty() && image != square && puzzle.size.contains(image))
                kept.push_back(image);
            QVERIFY2(usageWith(puzzle, true) == usageWith(puzzle, false),
                     qPrintable(QString::number(round)));
        }
    }
};

GRIDWRIGHT_TEST(SquareUsageTest)
#include "square_usage_test.moc"
