#include "plain_search.h"
#include "samples.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::flip;

namespace {

/// The length of the solver's answer, or -1 unless that is valid and proved.
int provedLength(const Picture& picture) {
    const Result result = solve(picture);
    const bool proved = result.outcome == Outcome::Proved && makes(result.moves, picture) &&
                        result.lowerBound == std::ssize(result.moves);
    return proved ? result.lowerBound : -1;
}

/// The fewest moves for each picture, whose cells are the bits of its index.
std::vector<int> breadthFirstDistances(int side) {
    std::vector<int> moves;
    for (int cell = 0; cell < side * side; ++cell) {
        for (int size = 1; size <= side - std::max(cell / side, cell % side); ++size) {
            int& cells = moves.emplace_back(0);
            for (int row = 0; row < size; ++row)
                cells |= ((1 << size) - 1) << (cell + row * side);
        }
    }
    std::vector<int> distances(1 << side * side, -1);
    distances[0] = 0;
    std::vector<int> queue{0};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int from = queue[next];
        for (const int move : moves) {
            if (distances[from ^ move] < 0) {
                distances[from ^ move] = distances[from] + 1;
                queue.push_back(from ^ move);
            }
        }
    }
    return distances;
}

} // namespace

class FewestTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBreadthFirstSearchOnEveryPictureUpTo4x4() {
        for (int side = 1; side <= 4; ++side) {
            const std::vector<int> distances = breadthFirstDistances(side);
            const int step = side < 4 ? 1 : 10 / testing::rounds(10);
            for (int cells = 0; cells < std::ssize(distances); cells += step) {
                Picture picture(side);
                for (int cell = 0; cell < side * side; ++cell)
                    picture.setBlack({cell / side, cell % side}, (cells >> cell & 1) != 0);
                QCOMPARE(provedLength(picture), distances[cells]);
            }
        }
    }

    void findsTheKnownOptimum() {
        struct Known {
            const char* name;
            int fewest;
            const char* rows;
        };
        const std::vector<Known> pictures{
            {"noise-5-0", 6, "6 16 4 10 11"},
            {"noise-5-1", 6, "13 13 b 9 13"},
            {"noise-6-0", 8, "d 18 24 8 38 29"},
            {"noise-6-1", 7, "27 d 1a 19 3f 3f"},
            {"noise-7-0", 12, "1a 62 21 e 14 53 35"},
            {"noise-7-1", 11, "4e 35 53 1f 7f 44 62"},
            {"noise-8-0", 14, "35 89 8 e2 94 da 9c 80"},
            {"noise-8-1", 12, "9c d6 99 ff f1 31 20 d8"},
            {"noise-8-2", 14, "31 1c 3f 8f 10 24 a2 47"},
            {"noise-8-3", 13, "a6 d5 4 d0 a7 56 1 4"},
            {"noise-8-4", 14, "fc 5e 18 47 10 5d ad da"},
            {"noise-8-5", 15, "3 1c e5 6c 88 7e b7 52"},
            {"noise-9-0", 15, "6b 24 47 29 9b a7 40 57 60"},
            {"noise-9-1", 17, "139 15a cf 1ff 26 48 6c c7 118"},
            {"noise-10-0", 21, "d6 90 238 294 36a 1c8 15 330 50 85"},
            {"noise-10-1", 21, "273 169 27f 3f1 c4 20d 231 38c 46 101"},
            {"noise-10-2", 21, "c4 1c3 3e3 310 92 224 1d5 c 115 29a"},
            {"noise-10-3", 19, "29b 150 134 a7 158 10 132 395 37 1a6"},
            {"noise-10-4", 19, "3f1 1e1 211 310 176 2dd 29c 3e0 323 3bd"},
            {"noise-11-2", 22, "188 70f 71e 102 251 11d 281 445 34d 3ab 36e"},
            {"noise-12-1", 27, "9cd 699 fff 131 20d 8c7 8c1 190 197 1e0 9db b7f"},
            {"checker-8", 14, "55 aa 55 aa 55 aa 55 aa"},
            {"checker-10", 18, "155 2aa 155 2aa 155 2aa 155 2aa 155 2aa"},
            {"ring-12", 16, "60 1f8 39c 606 606 c03 c03 606 606 39c 1f8 60"},
            {"smiley-12", 19, "60 1f8 3fc 666 666 fff fff 6f6 606 39c 1f8 60"},
            {"bar-16", 5, "0 0 0 0 0 0 0 fffe 0 0 0 0 0 0 0 0"},
            {"heart-16", 18,
             "0 c30 3ffc 7ffe 7ffe 7ffe 7ffe 7ffe 7ffe 3ffc 3ffc 1ff8 ff0 7e0 180 0"},
            {"smiley-16", 24,
             "180 ff0 1ff8 3ffc 73ce 73ce 73ce ffff ffff 7ffe 73ce 700e 3c3c 1ff8 ff0 180"},
            {"scribble-16-3", 21, "e100 9f00 6700 3f00 a00 1000 800 800 480 3f0 8c 64 3f 1 0 0"},
        };
        for (const auto& [name, fewest, rows] : pictures)
            QVERIFY2(provedLength(fromHex(rows)) == fewest, name);
    }

    void theMovesAreTheSameOnEverySystem() {
        Random random(7);
        std::uint32_t digest = 0;
        for (int sample = 0; sample < 60; ++sample)
            for (const Move move : solve(noise(3 + sample % 9, random), {.threads = 1}).moves)
                for (const int number : {move.corner.row, move.corner.column, move.side})
                    digest = 31 * digest + number;
        QCOMPARE(digest, 186035015U);
    }

    void agreesWithThePlainSearchOnNoise() {
        Random random(1);
        for (int sample = 0; sample < testing::rounds(100); ++sample) {
            const Picture picture = noise(5 + sample % 4, random, 10 + random.below(80));
            QCOMPARE(provedLength(picture), plainFewest(picture));
        }
    }

    void agreesWithThePlainSearchOnSymmetricPictures() {
        Random random(2);
        for (int sample = 0; sample < testing::rounds(100); ++sample) {
            const Picture picture = symmetricNoise(5 + sample % 4, random);
            QCOMPARE(provedLength(picture), plainFewest(picture));
        }
    }

    void agreesWithThePlainSearchOnAFewSquaresOfAnyGrid() {
        Random random(3);
        for (int side = 1; side <= maxSide; side += 7) {
            const Picture picture = randomSquares(side, 5, random);
            QCOMPARE(provedLength(picture), plainFewest(picture));
        }
    }

    void putsLargerSquaresFirst() {
        const std::vector<Move> moves{{{0, 0}, 5}, {{2, 1}, 2}};
        QVERIFY(solve(fromHex("1f 1f 13 13 1f")).moves == moves);
    }
};

GRIDWRIGHT_TEST(FewestTest)
#include "fewest_test.moc"
