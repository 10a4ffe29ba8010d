#include "samples.h"
#include "test_main.h"

#include <limits>

using namespace gridwright;
using namespace gridwright::flip;

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void refusesSidesOutOfRange() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Picture(0).side());
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Picture(maxSide + 1).side());
    }

    void refusesCellsOffTheGrid() {
        Picture picture(3);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, picture.isBlack({3, 0}));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, picture.setBlack({0, -1}, false));
    }

    void refusesMovesOffTheGrid() {
        Picture picture(3);
        constexpr int huge = std::numeric_limits<int>::max();
        for (const Move move : {Move{{1, 0}, 3}, Move{{0, 1}, 3}, Move{{-1, 0}, 1}, Move{{0, 0}, 0},
                                Move{{2, 2}, huge}, Move{{huge, 0}, 1}}) {
            QVERIFY(!picture.fits(move));
            QVERIFY_THROWS_EXCEPTION(std::out_of_range, picture.apply(move));
            QVERIFY(!makes(std::array{move, move}, picture));
        }
        QVERIFY(picture == Picture(3));
    }

    void aMoveInvertsItsSquare() {
        Picture picture = fromHex("8 4 2 1");
        picture.apply({{1, 0}, 3});
        QVERIFY(picture == fromHex("8 a c f"));
    }

    void aMoveCanCoverTheLargestGrid() {
        Picture picture(maxSide);
        picture.apply({{0, 0}, maxSide});
        const std::vector<Square> corners{{0, 0}, {0, maxSide}, {maxSide, 0}, {maxSide, maxSide}};
        QVERIFY(oddCorners(picture) == corners);
    }

    void cornersThatMeetCancel() {
        const std::vector<Square> corners{{0, 0}, {0, 1}, {1, 0}, {1, 2}, {2, 1}, {2, 2}};
        QVERIFY(oddCorners(fromHex("2 1")) == corners);
    }

    void theCheckerAcceptsOnlyMovesThatMakeThePicture() {
        const Picture picture = fromHex("1f 1f 13 13 1f");
        const Move whole{{0, 0}, 5};
        QVERIFY(makes(std::array{whole, Move{{2, 1}, 2}}, picture));
        QVERIFY(!makes(std::array{whole, Move{{1, 2}, 2}}, picture));
        QVERIFY(!makes(std::array{whole}, picture));
        QVERIFY(makes({}, Picture(5)));
    }
};

GRIDWRIGHT_TEST(PictureTest)
#include "picture_test.moc"
