#include "reasoning.h"
#include "test_main.h"

#include <QCryptographicHash>

namespace reasoning {

template <typename Game>
void forEachId(SizeRange sizes, int seeds, const std::function<void(const PuzzleId&)>& visit) {
    for (int size = sizes.smallest; size <= sizes.largest; ++size)
        for (const Level level : levels)
            for (int seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed)
                visit({Game::idLetter, size, level, seed * 9'999'991});
}

/// Sets `chain` to the hints that finish it, after checking that they reach its one solution.
template <typename State>
void checkReasonedPuzzle(State state, std::vector<Deduction>& chain) {
    const auto solutions = solutionsOf(state);
    QCOMPARE(solutions.size(), 1U);
    chain = followHints(state, static_cast<int>(solutions[0].size()));
    QCOMPARE(piecesOf(state), solutions[0]);
}

template <typename Game>
void checkGenerated(int seeds) {
    forEachId<Game>(Game::sizes, testing::rounds(seeds), [](const PuzzleId& id) {
        const auto state = *Game::generate(id, {});
        std::vector<Deduction> chain;
        checkReasonedPuzzle(state, chain);
        QVERIFY2(!QTest::currentTestFailed(), qPrintable(id.text()));
        QCOMPARE(std::ranges::max(chain, {}, &Deduction::level).level, id.level);
        const auto par =
            std::ranges::count_if(chain, [](const Deduction& it) { return it.step.has_value(); });
        QVERIFY2(std::ssize(chain) <= 3 * par, qPrintable(id.text()));
        if constexpr (std::is_same_v<Game, FlipGame>)
            QCOMPARE(std::ssize(flip::solve(state.picture, {.threads = 1}).moves), par);
        if (id.level != Level::Easy) {
            auto eased = state;
            followHints(eased, static_cast<int>(par), levels[static_cast<int>(id.level) - 1]);
            QVERIFY2(std::ssize(eased.played) < par, qPrintable(id.text()));
        }
    });
}

inline std::vector<Square> cluesOf(const FlipState& state) {
    return flip::oddCorners(state.picture);
}
inline std::vector<Square> cluesOf(const TurretsState& state) {
    return state.panel().blocked();
}
inline std::vector<Square> cluesOf(const QueensState& state) {
    return state.puzzle.forbidden;
}

template <typename Game>
QByteArray digestOfIds(SizeRange sizes) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    forEachId<Game>(sizes, 4, [&](const PuzzleId& id) {
        hash.addData(id.text().toLatin1());
        for (const Square clue : cluesOf(*Game::generate(id, {})))
            hash.addData(QString(" %1:%2").arg(clue.row).arg(clue.column).toLatin1());
    });
    return hash.result().toHex().left(16);
}

/// The first hint of each lesson must use the rule that the lesson teaches.
template <typename Game>
void checkLessons(const QStringList& firstRules) {
    QStringList rules;
    for (const auto& lesson : Game::lessons()) {
        std::vector<Deduction> chain;
        checkReasonedPuzzle(lesson.state, chain);
        QVERIFY2(!chain.empty(), qPrintable(lesson.title));
        QCOMPARE(chain.front().level, lesson.level);
        rules << chain.front().rule;
    }
    QCOMPARE(rules, firstRules);
}

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void flipPuzzlesHaveOneSolutionAndTheirLevel() { checkGenerated<FlipGame>(50); }
    void turretsPuzzlesHaveOneSolutionAndTheirLevel() { checkGenerated<TurretsGame>(30); }
    void queensPuzzlesHaveOneSolutionAndTheirLevel() { checkGenerated<QueensGame>(40); }

    // People share IDs. If this fails, undo the change to the rules or the generator.
    void idsKeepTheirPuzzles() {
        QCOMPARE(digestOfIds<FlipGame>({5, 12}) + ' ' + digestOfIds<TurretsGame>({6, 14}) + ' ' +
                     digestOfIds<QueensGame>({6, 11}),
                 "b0b51febeeebbd3d 4efc7f64a96292b2 57d363c4831612d5");
    }

    void aPassedDeadlineGivesNothing() {
        const Deadline passed({.timeLimit = std::chrono::seconds(0)});
        QVERIFY(!FlipGame::generate({u'F', 8}, passed));
        QVERIFY(!TurretsGame::generate({u'T', 8}, passed));
        QVERIFY(!QueensGame::generate({u'Q', 8}, passed));
    }

    void lessonsHaveOneSolutionThatTheirRuleStarts() {
        checkLessons<FlipGame>({"four-dots", "four-dots", "spare-corners", "stranded-dot"});
        checkLessons<TurretsGame>({"last-square", "last-square", "wipe-out", "dead-end"});
        checkLessons<QueensGame>({"last-queen", "only-seat", "far-apart", "many-apart"});
    }
};

} // namespace reasoning

using reasoning::GeneratorsTest;
GRIDWRIGHT_TEST(GeneratorsTest)
#include "generators_test.moc"
