#include "games/any_game.h"
#include "test_main.h"

#include <numeric>

using namespace gridwright;
using namespace gridwright::games;

class WalkthroughTest : public QObject {
    Q_OBJECT

private slots:
    void everySumCanBeCheckedFromItsPage();
    void saysWhenItIsTooLong();
};

/// Adds each sum up again from the board alone, as a reader would.
void WalkthroughTest::everySumCanBeCheckedFromItsPage() {
    for (const bool independent : {false, true}) {
        const QueensState state{{.size = {6, 8}, .pinned = {{0, 1}}, .independent = independent}};
        const auto needed = static_cast<int>(queens::solve(state.puzzle).best.size());
        const proofs::Walkthrough proof = walkThrough(any::problemOf(state, needed), {});
        const auto wording = any::describeProof(proof, state, Labels::Chess);
        int cases = 0;
        for (const proofs::Page& page : proof.pages) {
            QVERIFY(!wording->text(page).contains(u'%'));
            if (page.caseNumber == 0)
                continue;
            QCOMPARE(page.caseNumber, ++cases);
            int total = 0;
            std::vector<int> collected;
            for (const proofs::Weight weight : page.weights)
                total += weight.value;
            for (const proofs::Choice queen : page.state.open) {
                const std::vector<int> terms = page.termsOf(proof.problem, queen);
                collected.push_back(std::accumulate(terms.begin(), terms.end(), 0));
            }
            std::ranges::sort(collected, std::greater());
            collected.resize(needed - 1 - page.state.made.size());
            QVERIFY(std::accumulate(collected.begin(), collected.end(), 0) < total);
            if (page.hasSum())
                QVERIFY(wording->text(page).contains(QString::number(total)));
        }
        QVERIFY(cases > 0);
        QCOMPARE(cases, proof.cases);
    }
}

void WalkthroughTest::saysWhenItIsTooLong() {
    if (testing::rounds(10) < 10)
        QSKIP("So long a proof is too slow here.");
    const proofs::Walkthrough proof =
        walkThrough(any::problemOf(QueensState{{.size = {14, 14}}}, 8), {});
    QVERIFY(proof.isTooLong && proof.pages.empty() && proof.cases > 1000);
}

GRIDWRIGHT_TEST(WalkthroughTest)
#include "walkthrough_test.moc"
