#include "driver.h"
#include "formats/writer.h"
#include "ui/flip/flip_timeline.h"
#include "ui/turrets/turrets_scene.h"

#include <QClipboard>
#include <QRandomGenerator>

using namespace gridwright;
using namespace gridwright::ui;

/// Thousands of random actions. After each, any answer in sight must solve the puzzle in sight,
/// as judged by the library's checkers.
class MonkeyTest : public Driver {
    Q_OBJECT

    QRandomGenerator random_{2718};
    int answersChecked_ = 0;

    Square anySquare() {
        const BoardSize size = tab().board().scene()->size();
        const int row = random_.bounded(size.rows);
        return {row, random_.bounded(size.columns)};
    }

    QString anyOf(const QStringList& choices) { return choices[random_.bounded(choices.size())]; }

    void saveOrLoad() {
        const QString name = QString::number(random_.bounded(6));
        if (QFile::exists(path(name)) && random_.bounded(2) == 0) {
            // Pasting loads through the same reader, and asks no question.
            paste(read(name));
        } else {
            write(name, formats::toJson(bench().snapshot().toFile()));
        }
    }

    void pressAnyKey() {
        keys(anyOf({"Esc",    "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z",
                    "Ctrl+1", "Ctrl+2", "Ctrl+3", "Right",
                    "Left",   "Space",  "End",    "Shift+PgDown",
                    "PgDown", "L",      "O",      "F",
                    "V",      "T",      "M",      "Ctrl+E",
                    "Ctrl+G", "H",      "H",      "N",
                    "Ctrl+T", "Ctrl+R", "Down",   "X",
                    "Return", "S",      "K",      "B",
                    "P"}));
    }

    void pressKeysInADrag() {
        QWidget* board = tab().board().viewport();
        const Qt::MouseButton button = random_.bounded(3) == 0 ? Qt::RightButton : Qt::LeftButton;
        QTest::mousePress(board, button, {}, pointOf(anySquare()));
        for (int left = 1 + random_.bounded(3); left > 0; --left) {
            QTest::mouseMove(board, pointOf(anySquare()));
            pressAnyKey();
            QTest::qWait(random_.bounded(2));
        }
        QTest::mouseRelease(board, button, {}, pointOf(anySquare()));
    }

    void act() {
        const int roll = random_.bounded(100);
        if (roll < 6) {
            pressKeysInADrag();
        } else if (roll < 14) {
            const Square from = anySquare();
            const Square to = random_.bounded(2) == 0 ? from : anySquare();
            drag(from, to, random_.bounded(4) == 0 ? Qt::RightButton : Qt::LeftButton);
        } else if (roll < 34) {
            !bench().isPlayMode() && !bench().isBusy() ? keys("F5") : tab().solve();
        } else if (roll < 50) {
            QTest::qWait(random_.bounded(4));
        } else if (roll < 56) {
            saveOrLoad();
        } else if (roll < 60) {
            const QString side = anyOf({"1", "3", "4", "5", "6", "7", "8", "9", "20"});
            type(window().tabs().currentIndex() == 2 ? anyOf({"Rows", "Columns"}) : "Size", side);
            tab().focusBoard();
        } else if (roll < 64) {
            if (auto* button = find<QAbstractButton>(
                    anyOf({"Random", "Clear", "Fill the rest", "Options", "Suppose", "Take it back",
                           "Pencil", "Ring", "Add panel", "Remove panel", "Non-attacking queens",
                           "Heat map", "Gallery", "Eight images"})))
                QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        } else {
            pressAnyKey();
        }
    }

    static bool solves(const Workbench& bench, const games::FlipState& state) {
        return flip::makes(dynamic_cast<const FlipTimeline&>(*bench.timeline()).moves(),
                           state.picture);
    }

    static bool solves(const Workbench& bench, const games::TurretsState& state) {
        const turrets::Panel& given = state.panels[state.current];
        const Timeline& timeline = *bench.timeline();
        const turrets::Panel full =
            dynamic_cast<const TurretsScene&>(*timeline.frame(timeline.steps())).panel;
        return full.side() == given.side() && full.isFull() && turrets::clashes(full).empty() &&
               std::ranges::includes(full.turrets(), given.turrets());
    }

    static bool solves(const Workbench& bench, const games::QueensState& state) {
        return queens::satisfies(state.puzzle,
                                 stepsAs(bench.result()->answers.at(bench.selected())));
    }

    void check(const PuzzleTab& checked) {
        const Workbench& shown = checked.bench();
        QCOMPARE(shown.playback().steps(), shown.timeline() ? shown.timeline()->steps() : 0);
        if (!shown.timeline() || shown.isPresenting())
            return;
        ++answersChecked_;
        QVERIFY(std::visit([&](const auto& state) { return solves(shown, state); },
                           shown.document().state()));
        QCOMPARE(checked.board().scene()->size(), shown.timeline()->frame(0)->size());
    }

private slots:
    void aChangeOfDocumentEndsTheDrag() {
        for (const auto& [small, large] :
             {std::pair<AnyState, AnyState>{FlipState{flip::Picture(2)},
                                            FlipState{flip::Picture(20)}},
              {TurretsState{{turrets::Panel(2)}}, TurretsState{{turrets::Panel(20)}}},
              {QueensState{{{2, 2}}}, QueensState{{{20, 20}}}}}) {
            for (const char* key : {"Ctrl+V", "Ctrl+T"}) {
                paste(formats::toJson({small}));
                paste(formats::toJson({large}));
                QGuiApplication::clipboard()->setText(formats::toJson({small}));
                QWidget* board = tab().board().viewport();
                QTest::mousePress(board, Qt::LeftButton, {}, pointOf({18, 18}));
                QTest::mouseMove(board, pointOf({19, 19}));
                keys(key);
                waitUntilIdle();
                const AnyState next = bench().document().state();
                QTest::mouseRelease(board, Qt::LeftButton, {}, pointOf({1, 1}));
                QVERIFY(next != large && bench().document().state() == next);
            }
        }
    }

    void theAnswerShownBelongsToThePuzzleShown() {
        window().resize(800, 560);
        menu({"View", "Animation"});
        for (PuzzleTab* each : window().tabs().all()) {
            each->bench().askToReveal = [] { return true; };
            connect(&each->bench(), &Workbench::changed, this, [this, each] { check(*each); });
        }
        for (int action = 0; action < testing::rounds(4000) && !QTest::currentTestFailed();
             ++action) {
            act();
            check(tab());
        }
        QVERIFY(answersChecked_ > testing::rounds(100));
    }
};

GRIDWRIGHT_TEST(MonkeyTest)
#include "monkey_test.moc"
