#include "games/any_game.h"
#include "games/piece_symmetry.h"
#include "games/state_change.h"
#include "test_main.h"

#include <random>

using namespace gridwright;
using namespace gridwright::games;

class ResultTest : public QObject {
    Q_OBJECT

    static Result stoppedWith(const std::vector<Answer>& seen, int bound) {
        return {Answers(seen), {bound, false, {seen.size()}}};
    }

    static Result searched(const AnyPuzzle& puzzle, Result all = {}) {
        any::search(puzzle, {all,
                             {},
                             [&](const Result& found) { all = merged(all, found); },
                             [](const Activity&) {}});
        return all;
    }

    static Verdict verdictOn(const AnyPuzzle& puzzle, const Result& result) {
        return any::describeResult(puzzle, result, Labels::Own);
    }

    const queens::Puzzle small_{.size = {4, 4}};
    const queens::Puzzle chess_{.size = {8, 8}};
    const Answer three_ = regionsOf({{0, 0}, {1, 1}, {3, 3}});

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(this)); }

    void theShorterAnswerAndTheHigherBoundAreKept() {
        const Result four{Answers({regionsOf({{0, 0}, {0, 1}, {1, 0}, {1, 1}})}), {1}};
        const Result one{Answers({Answer{{{0, 0}, 2}}})};
        for (const Result& both : {merged(four, one), merged(one, four)}) {
            QVERIFY(both.answers.cost() == 1 && both.answers.size() == 1 && both.proved.bound == 1);
            QVERIFY(addsTo(both, four) && addsTo(both, one) && !addsTo(merged(both, four), both));
        }
    }

    void everyPlacementSeenIsKeptAndAProofForGood() {
        const Result whole = searched(small_);
        const auto at = [&](AnswerIndex index) { return whole.answers.at(index); };
        Result known = merged(stoppedWith({at(3)}, 2), stoppedWith({at(0), at(5)}, 1));
        known = merged(known, stoppedWith({three_}, 1));
        QVERIFY(known.answers.size() == 3 && known.proved.bound == 2 && addsTo(whole, known));
        known = merged(merged(known, whole), stoppedWith({at(1)}, 1));
        QVERIFY(known.proved.isOver && known.answers.size() == 12);
    }

    void aFilesClaimIsSavedAgainAndNeverShownAsProved() {
        const Saved saved{{searched(small_).answers.at(0)}, {2, true, {12}}};
        const Result after = merged(restored(saved), stoppedWith(saved.answers, 1));
        QCOMPARE(toSaved(after, 0), saved);
        QCOMPARE(verdictOn(small_, after).headline, "2 queens, least by a file's word");
        QVERIFY(!any::claimOf(small_, after));
        QCOMPARE(any::shortfallOf(small_, after),
                 "Only 1 of the 12 placements were kept in the file.");
    }

    void whatGoesOnFromAFilesCheckpointIsOnlyClaimedUntilItIsSolvedAgain() {
        const Result own = searched(chess_);
        QVERIFY(own.proved.isOver && toSaved(own, 0).claim.checkpoint.empty());
        Facts unfinished = own.proved;
        unfinished.isOver = false;
        QVERIFY(!(Result{own.answers, unfinished}).canContinue());
        QCOMPARE(verdictOn(chess_, searched(chess_, {{}, unfinished})), verdictOn(chess_, own));

        const Result trusting = searched(chess_, restored({{}, unfinished}));
        QVERIFY(trusting.claimed.isOver && trusting.proved == Facts());
        QCOMPARE(trusting.answers.size(), 4860);
        QVERIFY(verdictOn(chess_, trusting).detail.contains("rests on a file"));
        QCOMPARE(verdictOn(chess_, searched(chess_, trusting)), verdictOn(chess_, own));
    }

    void aConstrainedBoardInheritsThePlainBoardsListAndItsDoubts() {
        const queens::Puzzle pinned{chess_.size, {{0, 0}}};
        const Facts found = searched(chess_).proved;
        for (const auto side : {&Result::proved, &Result::claimed}) {
            const Result inherited = any::inherited(pinned, [&](const AnyPuzzle& puzzle) {
                Result known;
                known.*side = puzzle == AnyPuzzle(chess_) ? found : Facts();
                return known;
            });
            QVERIFY((inherited.*side).headway == (Headway{5, true, queens::solve(pinned).total}));
            QCOMPARE(inherited.restsOnFile(), side == &Result::claimed);
        }
    }

    void aClaimThatAnAnswerContradictsIsThrownAway() {
        const Result two = stoppedWith({searched(small_).answers.at(0)}, 1);
        const Result lies[]{restored({{three_}, {3, true, {1}, "three", {3, true, 1}}}),
                            restored({{searched(small_).answers.at(1)}, {2, true, {1}}})};
        for (const Result& lie : lies) {
            for (const Result& both : {merged(lie, two), merged(two, lie)}) {
                QCOMPARE(verdictOn(small_, both).headline, "2 queens; at least 1 needed");
                QCOMPARE(both.claimed, Facts());
            }
        }
    }

    void aChosenAnswerJoinsAListAndTakesThePlaceOfALoneOne() {
        const Answers all = searched(small_).answers;
        QCOMPARE(including(stoppedWith({all.at(0)}, 2), all.at(1)).answers.size(), 2);
        const Answers lone = including({Answers({all.at(0)})}, all.at(1)).answers;
        QVERIFY(lone.size() == 1 && lone.at(0) == all.at(1));
        QVERIFY(!including({all}, three_).answers.indexOf(three_));
    }

    void aStoppedListSaysHowMuchOfTheCountItHolds() {
        Result stopped = stoppedWith({searched(small_).answers.at(0)}, 2);
        stopped.proved.count.total = 9;
        QCOMPARE(verdictOn(small_, stopped).detail,
                 "9 placements counted so far, of which the list has 1.");
    }

    void theBoundInTheHeadlineKeepsUpWithTheRound() {
        Result known;
        int reports = 0;
        const auto compare = [&](const Activity& activity) {
            if (!known.answers.empty() && ++reports > 0)
                QVERIFY(activity.text.contains(QString(" %1 ").arg(known.proved.bound)));
        };
        std::stop_source stop;
        QueensGame::search({.size = {12, 16}},
                           {{},
                            Deadline({.stop = stop.get_token(), .threads = 1}),
                            [&](const Result& found) { known = merged(known, found); },
                            [&](const Activity& activity) {
                                compare(activity);
                                if (activity.text.startsWith("Listing"))
                                    stop.request_stop();
                            }});
        QVERIFY(reports > 0);
    }

    // It would give these panels back if it held them.
    void aStateChangeHoldsOnlyThePanelThatChanged() {
        const TurretsState before{std::vector(1000, turrets::Panel(8)), 500};
        const turrets::Panel edited = afterDrag(before.panel(), {0, 0}, {0, 0});
        const StateChange change(before, withPanel(before, edited));
        const TurretsState others{std::vector(1000, turrets::Panel(3)), 500};
        QVERIFY(change.redone(others) == AnyState(withPanel(others, edited)));
        QVERIFY(change.undone(others) == AnyState(withPanel(others, before.panel())));
    }

    void aStateChangeGoesBothWays() {
        std::mt19937 random(3);
        const auto anyState = [&] {
            QueensState state{{.size = {2, 2}, .independent = random() % 2 == 0}};
            for (auto left = random() % 6; left > 0; --left)
                state.played.push_back({0, static_cast<int>(random() % 2)});
            return AnyState(state);
        };
        for (int round = 0; round < 500; ++round) {
            const AnyState before = anyState();
            const AnyState after = anyState();
            const StateChange change(before, after);
            QVERIFY(change.redone(before) == after && change.undone(after) == before);
        }
    }

    void symmetricPlacementsAccountForTheClasses() {
        // Burnside's lemma: the classes are the mean number that a symmetry leaves in place.
        for (const BoardSize size : {BoardSize{8, 8}, {5, 5}, {4, 7}}) {
            const queens::Result all = queens::solve({size});
            const SymmetricAnswers symmetric =
                findSymmetric(size, [&](const auto& visit) { all.placements.forEach(visit); }, {});
            std::uint64_t kept = all.total;
            for (const AnswerIndex choice : symmetric.found)
                kept += symmetriesOf(size, all.placements.at(choice)).size() - 1;
            QCOMPARE(kept, all.classes * (size.rows == size.columns ? 8 : 4));
        }
    }
};

GRIDWRIGHT_TEST(ResultTest)
#include "result_test.moc"
