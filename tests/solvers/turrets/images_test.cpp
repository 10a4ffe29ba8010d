#include "panels.h"
#include "test_main.h"

using namespace gridwright;
using namespace gridwright::turrets;

class ImagesTest : public QObject {
    Q_OBJECT

private slots:
    void imagesComeInTheContestOrder() {
        const std::vector<std::vector<int>> expected{
            {0, 2, 4, 1, 3}, {4, 1, 3, 0, 2}, {1, 3, 0, 2, 4}, {2, 4, 1, 3, 0},
            {4, 2, 0, 3, 1}, {2, 0, 3, 1, 4}, {3, 1, 4, 2, 0}, {0, 3, 1, 4, 2}};
        for (std::size_t index = 0; index < expected.size(); ++index)
            QCOMPARE(image(panelOf(expected[0]), allSymmetries[index]), panelOf(expected[index]));
    }

    void imagesObeyTheGroupLaws() {
        using enum Symmetry;
        for (const int side : {1, 4, 7, 20, 100}) {
            const Panel panel = *complete(Panel(side), {}, side).panel;
            const auto after = [&](std::initializer_list<Symmetry> steps) {
                Panel result = panel;
                for (const Symmetry step : steps)
                    result = image(result, step);
                return result;
            };
            QCOMPARE(after({Rotate90, Rotate90}), after({Rotate180}));
            QCOMPARE(after({Rotate90, Rotate180}), after({Rotate270}));
            QCOMPARE(after({Rotate90, Rotate270}), panel);
            QCOMPARE(after({VerticalMirror, Rotate90}), after({AntiDiagonalMirror}));
            QCOMPARE(after({VerticalMirror, Rotate180}), after({HorizontalMirror}));
            QCOMPARE(after({VerticalMirror, Rotate270}), after({DiagonalMirror}));
            for (const Symmetry mirror :
                 {VerticalMirror, AntiDiagonalMirror, HorizontalMirror, DiagonalMirror}) {
                QCOMPARE(after({mirror, mirror}), panel);
                QVERIFY(clashes(after({mirror})).empty());
            }
        }
    }

    void symmetriesAreNamed() {
        using enum Symmetry;
        QCOMPARE(symmetries(panelOf({0, 2, 4, 1, 3})), std::vector{Identity});
        QCOMPARE(symmetries(panelOf({1, 3, 5, 0, 2, 4})), (std::vector{Identity, Rotate180}));
        QCOMPARE(symmetries(panelOf({1, 3, 0, 2})),
                 (std::vector{Identity, Rotate90, Rotate180, Rotate270}));
        QCOMPARE(symmetries(panelOf({1, -1, -1})), (std::vector{Identity, VerticalMirror}));
        QCOMPARE(symmetries(panelOf({0, -1, 0})), (std::vector{Identity, HorizontalMirror}));
        QCOMPARE(symmetries(Panel(6)).size(), allSymmetries.size());
    }

    void clashesAreListedInOrder() {
        const std::vector<Clash> expected{
            {{0, 0}, {1, 1}}, {{0, 0}, {3, 0}}, {{0, 0}, {4, 4}}, {{1, 1}, {4, 4}}};
        const std::vector<Clash> found = clashes(panelOf({0, 1, -1, 0, 4}));
        QCOMPARE(found, expected);
        QVERIFY(!found[0].sharesColumn());
        QVERIFY(found[1].sharesColumn());
    }

    void misuseThrows() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Panel{0});
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Panel{maxSide + 1});
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, Panel(4).place({0, 4}));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, Panel(4).clearRow(-1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, image(panelOf({0, 0}), Symmetry::Rotate90));
    }
};

GRIDWRIGHT_TEST(ImagesTest)
#include "images_test.moc"
