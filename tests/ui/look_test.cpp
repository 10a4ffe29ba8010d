#include "test_main.h"
#include "ui/board/accessibility.h"
#include "ui/board/annotation.h"
#include "ui/board/board_painting.h"
#include "ui/board/board_view.h"
#include "ui/flip/flip_scene.h"
#include "ui/look/flat_style.h"
#include "ui/look/theme.h"
#include "ui/queens/queens_scene.h"
#include "ui/turrets/turrets_scene.h"

#include <QAccessible>
#include <QPaintEngine>
#include <QScrollBar>

namespace gridwright::ui {

class LookTest : public QObject {
    Q_OBJECT

    static constexpr int cell = 48;

    static QImage pictureOf(const Scene& scene, const Colors& colors = Colors::light(),
                            std::optional<Square> pointer = {}) {
        QImage image(cell * scene.size().columns, cell * scene.size().rows, QImage::Format_RGB32);
        image.fill(colors.background);
        QPainter painter(&image);
        scene.paint({painter, {scene.size(), image.rect(), 1}, colors, pointer});
        return image;
    }

    /// The inside of a square, without its hue.
    static QImage greyOf(const QImage& board, Square square) {
        return board.copy(square.column * cell + 4, square.row * cell + 4, cell - 8, cell - 8)
            .convertToFormat(QImage::Format_Grayscale8);
    }

    /// A turret at 0:1 attacks 0:3, 2:2 is blocked, 3:0 is crossed out and 3:2 is free.
    static TurretsScene panel() {
        turrets::Panel panel(4);
        panel.place({0, 1});
        panel.setBlocked({2, 2}, true);
        TurretsScene scene(panel);
        scene.marks = {{3, 0}};
        scene.shadesAttacked = true;
        return scene;
    }

    static QueensScene seated() {
        QueensScene scene({{4, 4}}, {{0, 0}});
        scene.puzzle.forbidden = queens::uncovered(scene.size(), {});
        for (const Square seat : {Square{0, 0}, Square{2, 2}, Square{3, 2}, Square{3, 1}})
            std::erase(scene.puzzle.forbidden, seat);
        scene.marksUncovered = scene.showsSeers = true;
        return scene;
    }

    static std::vector<ScenePtr> oneOfEach(double win) {
        FlipScene flip{flip::Picture(4)};
        flip.tiles.apply({{1, 1}, 2});
        flip.oddCorners = flip::oddCorners(flip.tiles);
        TurretsScene turrets = panel();
        QueensScene queens = seated();
        flip.win = turrets.win = queens.win = win;
        return {std::make_shared<FlipScene>(flip), std::make_shared<TurretsScene>(turrets),
                std::make_shared<QueensScene>(queens)};
    }

    static Annotation everything() {
        return {.grounds = {.squares = {{1, 3}},
                            .points = {{1, 1}},
                            .lines = {{{1, 0}, {1, 3}}},
                            .sights = {{{3, 1}, {1, 3}}},
                            .supposed = {{{3, 1}}, {{2, 0}}}},
                .step = Region{{3, 3}},
                .ruledOut = {{0, 2}},
                .faults = {{{0, 0}}}};
    }

    static double meanLightness(const QImage& image) {
        return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .pixelColor(0, 0)
            .lightnessF();
    }

private slots:
    void cleanup() { setLabels(Labels::Own); }

    void aPanelsSquaresDifferWithoutColour() {
        const std::array squares{Square{0, 1}, Square{0, 3}, Square{2, 2}, Square{3, 0},
                                 Square{3, 2}};
        for (const Colors& colors : {Colors::light(), Colors::dark(), Colors::print()}) {
            const QImage board = pictureOf(panel(), colors);
            for (const Square a : squares)
                for (const Square b : squares)
                    QVERIFY(a == b || greyOf(board, a) != greyOf(board, b));
        }
        QStringList words;
        for (const Square square : squares)
            words << panel().describe(square);
        QCOMPARE(words.join('/'), "turret/attacked/blocked/crossed out/empty");
    }

    void blockedSquaresGoWithTheImage() {
        TurretsScene turned = panel();
        turned.image = Symmetry::Rotate90;
        QCOMPARE(turned.describe({2, 1}), "blocked");
        QCOMPARE(turned.describe({2, 2}), "empty");
        QCOMPARE(greyOf(pictureOf(turned), {2, 1}), greyOf(pictureOf(panel()), {2, 2}));
    }

    void onlyUncoveredSquaresAreMarked() {
        QueensScene scene({{4, 4}, {}, {{1, 2}, {0, 3}}}, {{0, 0}});
        const QImage unmarked = pictureOf(scene);
        scene.marksUncovered = true;
        const QImage marked = pictureOf(scene);
        QVERIFY(greyOf(marked, {1, 2}) != greyOf(unmarked, {1, 2}));
        QCOMPARE(greyOf(marked, {0, 3}), greyOf(unmarked, {0, 3}));
        QCOMPARE(marked.pixelColor(5 * cell / 2, cell / 2), Colors::light().lightSquare);
    }

    void pointingAtAnUncoveredSquareShowsItsSeats() {
        QueensScene scene = seated();
        QVERIFY(scene.drawsSeats());
        QCOMPARE(scene.explain({1, 2}),
                 QueensScene::tr("This square is seen from the %n bracketed seat(s).", nullptr, 2));
        const QImage pointed = pictureOf(scene, Colors::light(), Square{1, 2});
        QVERIFY(greyOf(pointed, {3, 2}) != greyOf(pictureOf(scene), {3, 2}));
        QCOMPARE(greyOf(pointed, {3, 1}), greyOf(pictureOf(scene), {3, 1}));
        scene.marks = {{2, 2}, {3, 2}};
        QCOMPARE(scene.explain({1, 2}), "No seat that is left sees this square.");
        scene.showsSeers = false;
        QVERIFY(scene.explain({1, 2}).isEmpty());
    }

    void aDotLeavesACrossInSight() {
        QueensScene scene = seated();
        scene.marks = {{3, 2}};
        const QImage dotted = pictureOf(scene);
        scene.marksUncovered = false;
        const QRect middle(2 * cell + 16, 3 * cell + 16, 16, 16);
        QVERIFY(greyOf(dotted, {3, 2}) != greyOf(pictureOf(scene), {3, 2}));
        QCOMPARE(dotted.copy(middle), pictureOf(scene).copy(middle));
    }

    void theLargestPanelsThumbnailShowsEveryTurret() {
        const turrets::Panel full =
            turrets::complete(turrets::Panel(turrets::maxSide)).panel.value();
        QImage image(42, 42, QImage::Format_RGB32);
        QPainter painter(&image);
        paintThumbnail(painter, TurretsScene(full), image.rect(), Colors::light());
        const BoardGeometry geometry({full.side(), full.side()}, {1, 1, 40, 40}, 1);
        for (const Square turret : full.turrets())
            QVERIFY(qGray(image.pixel((geometry.centre(turret) - QPointF(0.5, 0.5)).toPoint())) <
                    200);
    }

    void whiteTilesAreLightButDoNotGlareInTheDarkTheme() {
        const QImage board = pictureOf(*oneOfEach(0).front(), Colors::dark());
        const int white = qGray(board.pixel(cell / 2, cell / 2));
        QVERIFY(white < 225 && white - qGray(board.pixel(3 * cell / 2, 3 * cell / 2)) > 190);
    }

    void anAnnotationIsDrawnInAndDescribed() {
        for (const ScenePtr& base : oneOfEach(0)) {
            QCOMPARE(annotated(base, {}), base);
            Annotation notes = everything();
            const ScenePtr whole = annotated(base, notes);
            QCOMPARE(&whole->bare(), base.get());
            for (const auto& [square, words] : {std::pair{Square{1, 3}, "ringed"},
                                                {{1, 2}, "highlighted line"},
                                                {{2, 2}, "line of sight"},
                                                {{2, 0}, "supposed step"},
                                                {{3, 3}, "the step that follows"},
                                                {{0, 2}, "ruled out"},
                                                {{0, 0}, "at fault"}}) {
                QVERIFY2(whole->describe(square).contains(words), words);
                QVERIFY2(greyOf(pictureOf(*whole), square) != greyOf(pictureOf(*base), square),
                         words);
            }
            QCOMPARE(whole->describe({3, 2}), base->describe({3, 2}));
            notes.reveal = 0.6;
            QCOMPARE(greyOf(pictureOf(*annotated(base, notes)), {0, 2}),
                     greyOf(pictureOf(*base), {0, 2}));
        }
    }

    void aWinChangesTheBoardAndNeverFlashes() {
        for (std::size_t puzzle = 0; puzzle < 3; ++puzzle) {
            for (const Colors& colors : {Colors::light(), Colors::dark()}) {
                const auto at = [&](double win) {
                    return pictureOf(*oneOfEach(win)[puzzle], colors);
                };
                QVERIFY(at(0) != at(0.5) && at(0.5) != at(1) && at(0) != at(1));
                for (int frame = 0; frame < 45; ++frame)
                    QVERIFY(std::abs(meanLightness(at(frame / 45.0)) -
                                     meanLightness(at((frame + 1) / 45.0))) < 0.04);
            }
        }
    }

    void aVectorDeviceGetsNoPixels() {
        class Sink : public QPaintDevice, public QPaintEngine {
        public:
            Sink() : QPaintEngine(AllFeatures) {}
            int paths = 0;
            int pixmaps = 0;
            QPaintEngine* paintEngine() const override { return const_cast<Sink*>(this); }
            int metric(PaintDeviceMetric which) const override {
                return which >= PdmDevicePixelRatio ? QPaintDevice::metric(which) : 200;
            }
            bool begin(QPaintDevice* /*device*/) override { return true; }
            bool end() override { return true; }
            void updateState(const QPaintEngineState& /*state*/) override {}
            void drawPath(const QPainterPath& /*path*/) override { ++paths; }
            using QPaintEngine::drawPolygon;
            void drawPolygon(const QPointF* /*points*/, int /*count*/,
                             PolygonDrawMode /*mode*/) override {}
            void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                            const QRectF& /*from*/) override {
                ++pixmaps;
            }
            Type type() const override { return User; }
        };
        for (const ScenePtr& base : oneOfEach(1)) {
            Sink sink;
            QPainter painter(&sink);
            paintThumbnail(painter, *annotated(base, everything()), {0, 0, 200, 200},
                           Colors::light());
            QVERIFY(sink.paths > 0);
            QCOMPARE(sink.pixmaps, 0);
        }
    }

    void printHasNoHue() {
        for (const double win : {0.0, 1.0})
            for (const ScenePtr& base : oneOfEach(win))
                QVERIFY(pictureOf(*annotated(base, everything()), Colors::print()).allGray());
    }

    void chessLabelsReachTheEdgesAndTheScreenReader() {
        BoardView view(std::make_shared<QueensScene>(queens::Puzzle{{8, 8}}));
        const QImage numbered = view.grab().toImage();
        QAccessibleTableInterface* table =
            QAccessible::queryAccessibleInterface(&view)->tableInterface();
        QCOMPARE(table->cellAt(7, 0)->text(QAccessible::Name), "Row 7, column 0: uncovered");
        setLabels(Labels::Chess);
        QCOMPARE(table->cellAt(7, 0)->text(QAccessible::Name), "a1: uncovered");
        QVERIFY(view.grab().toImage() != numbered);
    }

    void anAnnouncementIsANotificationThatTakesNoFocus() {
        QLineEdit window;
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        announce(window, "Solved");
        announce(window, "No hints");
        auto* notice = window.findChild<QWidget*>("notice");
        QTRY_VERIFY(notice->isVisible());
        const QAccessibleInterface* heard = QAccessible::queryAccessibleInterface(notice);
        QCOMPARE(heard->role(), QAccessible::Notification);
        QCOMPARE(heard->child(0)->text(QAccessible::Name), "Solved\nNo hints");
        QVERIFY(window.hasFocus());
    }

    void aScrollBarsHandleRunsFromEndToEnd() {
        FlatStyle style;
        for (const Qt::Orientation way : {Qt::Vertical, Qt::Horizontal}) {
            QScrollBar bar(way);
            bar.setStyle(&style);
            bar.resize(way == Qt::Vertical ? QSize(12, 200) : QSize(200, 12));
            const QPoint end = way == Qt::Vertical ? QPoint(6, 198) : QPoint(198, 6);
            const QPoint start = way == Qt::Vertical ? QPoint(6, 1) : QPoint(1, 6);
            QTest::mousePress(&bar, Qt::LeftButton, {}, start);
            QVERIFY(bar.isSliderDown());
            QTest::mouseMove(&bar, end);
            QTest::mouseRelease(&bar, Qt::LeftButton, {}, end);
            QCOMPARE(bar.value(), bar.maximum());
        }
    }

    void everyIconOfQtsDialogsIsDrawn() {
        int ours = 0;
        for (int standard = 0; standard <= int{QStyle::SP_RestoreDefaultsButton}; ++standard) {
            const QIcon own = iconFor(static_cast<QStyle::StandardPixmap>(standard));
            if (own.isNull())
                continue;
            const QImage image = own.pixmap(24).toImage();
            QImage blank = image;
            blank.fill(Qt::transparent);
            QVERIFY(image != blank);
            ++ours;
        }
        QVERIFY(ours > 10);
    }
};

} // namespace gridwright::ui

using gridwright::ui::LookTest;
GRIDWRIGHT_TEST(LookTest)
#include "look_test.moc"
