// What brings a player back: the dailies, the book, and what a win leads to.

#include "../solvers/games/reasoning.h"
#include "driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDateEdit>
#include <QLabel>
#include <QListWidget>

using namespace gridwright;
using namespace gridwright::ui;

class DailyTest : public Driver {
    Q_OBJECT

    const QDate today_ = QDate::currentDate();

    /// Returns what the library said of the streak.
    QString chooseDaily(int daysAgo, Qt::Key level) {
        QString streak;
        inLibrary(Library::Section::Dailies, [&](CardList& list) {
            streak = list.window()->findChild<QLabel*>("summary")->text();
            QTest::keyClick(list.window()->findChild<QComboBox*>(), level);
            cardsIn(*list.window());
            for (int day = 0; day < daysAgo; ++day)
                QTest::keyClick(&list, Qt::Key_Down);
            QTest::keyClick(&list, Qt::Key_Return);
        });
        waitUntilIdle();
        return streak;
    }

private slots:
    void anyDayCanBePlayedAtAnyLevelAndMakesAStreak() {
        QCOMPARE(chooseDaily(2, Qt::Key_H), "Solve any daily to start a streak.");
        QCOMPARE(
            tab().supply().id(),
            grant(puzzleOfTheDay(kind<FlipGame>, today_.addDays(-2), Level::Hard), {}).value().id);
        win();
        QCOMPARE(chooseDaily(1, Qt::Key_E), "Solve any daily to start a streak.");
        win();
        QVERIFY2(label("hint").endsWith("Your streak is 2 days."), qPrintable(label("hint")));
        restart();
        keys("Ctrl+2, Ctrl+T");
        waitUntilIdle();
        QCOMPARE(tab().supply().id(), puzzleOfTheDay(kind<TurretsGame>, today_, Level::Easy).first);
        win();
        QCOMPARE(chooseDaily(0, Qt::Key_E), "Your streak is 3 days.");
        const Record& wins = shelf().record;
        QVERIFY(wins.dailies()[today_].contains(kind<TurretsGame>) &&
                wins.dailies()[today_].size() == 1);
        QCOMPARE(wins.streak(today_.addDays(1)), 3);
        QCOMPARE(wins.streak(today_.addDays(2)), 0);
    }

    void aPastDayCanBeTypedThoughItsDigitsPassThroughTheFuture() {
        inLibrary(Library::Section::Dailies, [](CardList& list) {
            auto* day = list.window()->findChild<QDateEdit*>();
            day->setDisplayFormat("dd/MM/yyyy");
            day->setSelectedSection(QDateTimeEdit::DaySection);
            QTest::keyClicks(day, "31122025");
            QTest::keyClick(&cardsIn(*list.window()), Qt::Key_Return);
        });
        waitUntilIdle();
        QCOMPARE(tab().supply().id().value().seed, 20251231);
    }

    void aDailyLeadsToTheOthersOfItsDay() {
        play("T8E-R20260104");
        for (const QString name : {"Flip", "Queens"}) {
            win();
            press("Daily " + name);
            waitUntilIdle();
            QVERIFY(nameOf(bench().kind()) == name &&
                    bench().document().puzzleId().endsWith("E-R20260104"));
        }
        win();
        QVERIFY(find<QAbstractButton>("Next puzzle"));
    }

    void theLastOfADaySumsItUp() {
        for (const Kind game : {kind<QueensGame>, kind<TurretsGame>, kind<FlipGame>}) {
            QVERIFY(!label("hint").contains("complete"));
            play(puzzleOfTheDay(game, today_, Level::Easy).first.text());
            if (game == kind<TurretsGame>)
                hint();
            win();
        }
        const QRegularExpression summary(
            R"(This day is complete: Flip in \d+:\d\d, Turrets with hints )"
            R"(and Queens in \d+:\d\d\. Your streak is 1 day\.$)");
        QVERIFY2(label("hint").contains(summary), qPrintable(label("hint")));
    }

    void theDailiesOfAnEarlierReleaseStillMakeAStreak() {
        for (const char* id : {"F6H-R20270306", "T8E-R270307000", "Q8M-R270308002"})
            shelf().record.add(id, {});
        QCOMPARE(shelf().record.streak({2027, 3, 8}), 3);
    }

    void anEmptyRecordCannotBeCleared() {
        inLibrary(Library::Section::Record, [this](CardList& /*list*/) {
            QVERIFY(!find<QAbstractButton>("Clear…")->isEnabled());
        });
    }

    void theRecordLeadsToAnotherPuzzleOfItsKind() {
        play("T7M-R1");
        win();
        keys("Ctrl+1");
        openCard(Library::Section::Record, "1 puzzle solved");
        waitUntilIdle();
        QVERIFY(bench().document().puzzleId().startsWith("T7M-R") &&
                !hasGame(bench().document().state()));
    }

    void aResultIsOneLineWhichOpensItsPuzzle() {
        play("Q8E-R20260104");
        hint();
        win();
        bench().document().effort().seconds = 65;
        press("Copy your result");
        const QString line = QApplication::clipboard()->text();
        QCOMPARE(
            line,
            "Gridwright Queens, 2026-01-04 · Easy. Solved in 1:05, with 1 hint. Q8E-R20260104");
        play("Q8E-R1");
        play("Ann, 10:42\n" + line + " Can you beat that?\nSee you!");
        QCOMPARE(bench().document().puzzleId(), "Q8E-R20260104");
        play("Ann: try t6e-r5.\nIt is fun.");
        QCOMPARE(bench().document().puzzleId(), "T6E-R5");
        keys("Ctrl+1");
        paste("My copy of F6E-R1\n#.\n..\n");
        QCOMPARE(state<FlipState>().picture.side(), 2);
    }

    void theThirdWinWithNoHintPointsToTheNextLevel() {
        for (const char* id : {"T6E-R1", "T6E-R2", "T6E-R3"}) {
            QVERIFY(!find<QAbstractButton>("Try the next level"));
            play(id);
            win();
        }
        press("Try the next level");
        waitUntilIdle();
        QVERIFY(bench().document().puzzleId().startsWith("T6M-R"));
        win();
        play("T6E-R4");
        win();
        QVERIFY(!find<QAbstractButton>("Try the next level"));
    }

    void eachPictureHasOneSolutionWhichTheRulesOfItsLevelReachInAnyOrder() {
        const std::vector<Example>& book = bench().info().book;
        QVERIFY(book.size() >= 24 && std::ranges::is_sorted(book, {}, &Example::level));
        std::mt19937 random(1);
        for (const Example& picture : book) {
            const auto start = std::get<FlipState>(readExample(picture).state);
            const auto solutions = reasoning::solutionsOf(start);
            QVERIFY2(solutions.size() == 1, qPrintable(picture.title));
            std::vector<flip::Move> moves = solutions.front();
            const auto par = static_cast<int>(moves.size());
            FlipState game = start;
            const std::vector<Deduction> chain = reasoning::followHints(game, par);
            QVERIFY2(reasoning::piecesOf(game) == moves, qPrintable(picture.title));
            QCOMPARE(std::ranges::max(chain, {}, &Deduction::level).level, picture.level);
            QVERIFY2(resistsGuessing(start, picture.level, {}), qPrintable(picture.title));
            for (int round = 0; round < testing::rounds(30); ++round) {
                std::ranges::shuffle(moves, random);
                game.played.assign(moves.begin(), moves.begin() + round % par);
                reasoning::followHints(game, par, picture.level);
                QVERIFY2(reasoning::piecesOf(game) == solutions.front(), qPrintable(picture.title));
            }
        }
    }

    void theBookRemembersAndLeadsToThePictureThatIsNotMade() {
        const auto choose = [this](int row, const QString& tally) {
            inLibrary(Library::Section::Pictures, [=](CardList& list) {
                const QString said = list.window()->findChild<QLabel*>("summary")->text();
                QCOMPARE(list.card(1).isSolved, row == 0);
                QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                                  list.visualItemRect(list.item(row)).center());
                QTest::keyClick(&list, Qt::Key_Return);
                QVERIFY2(said.startsWith(tally), qPrintable(said));
            });
        };
        choose(1, "You have made 0 of");
        QCOMPARE(label("puzzleName"), "Glasses · Easy");
        win();
        restart();
        choose(0, "You have made 1 of");
        win();
        press("Next picture");
        QCOMPARE(bench().picture(), 2);
        QVERIFY(shelf().record.lines().empty());
    }
};

GRIDWRIGHT_TEST(DailyTest)
#include "daily_test.moc"
