#include "games/knowledge.h"
#include "games/piece_symmetry.h"
#include "games/state_change.h"
#include "test_main.h"

#include <random>

using namespace gridwright;
using namespace gridwright::games;

class KnowledgeTest : public QObject {
    Q_OBJECT

    static QueensResult stoppedWith(const queens::Puzzle& puzzle,
                                    const std::vector<queens::Placement>& seen, int bound) {
        return {puzzle,
                {.lowerBound = bound,
                 .best = seen.front(),
                 .total = seen.size(),
                 .placements = {puzzle.size, seen}}};
    }

private slots:
    void initTestCase() { QCoreApplication::installTranslator(new EnglishPlurals(this)); }

    void flipKeepsTheShorterAnswerAndTheHigherBound() {
        flip::Picture picture(2);
        picture.apply({{0, 0}, 2});
        const std::vector<flip::Move> four{{{0, 0}}, {{0, 1}}, {{1, 0}}, {{1, 1}}};
        Knowledge knowledge;
        QVERIFY(knowledge.learn(FlipResult{picture, four, 1}));
        QVERIFY(knowledge.learn(FlipResult{picture, {{{0, 0}, 2}}, 0}));
        QVERIFY(!knowledge.learn(FlipResult{picture, four, 0}));
        const auto known = resultAs<FlipResult>(knowledge.about(picture).result);
        QVERIFY(known->length() == 1 && FlipGame::isFinal(*known));
    }

    void queensKeepEveryPlacementSeenAndAProofForGood() {
        const queens::Puzzle puzzle{.size = {4, 4}};
        const queens::Result whole = queens::solve(puzzle);
        Knowledge knowledge;
        const auto known = [&] { return resultAs<QueensResult>(knowledge.about(puzzle).result); };
        knowledge.learn(stoppedWith(puzzle, {whole.placements.at(3)}, 2));
        knowledge.learn(stoppedWith(puzzle, {whole.placements.at(0), whole.placements.at(5)}, 1));
        QVERIFY(!knowledge.learn(stoppedWith(puzzle, {{{0, 0}, {1, 1}, {3, 3}}}, 1)));
        QCOMPARE(QueensGame::answerCount(*known()), 3);
        QCOMPARE(known()->found.lowerBound, 2);
        QVERIFY(knowledge.learn(QueensResult{puzzle, whole}));
        QVERIFY(!knowledge.learn(stoppedWith(puzzle, {whole.placements.at(1)}, 1)));
        QVERIFY(QueensGame::isFinal(*known()) && QueensGame::answerCount(*known()) == 12);
    }

    void aFilesClaimIsSavedAgainAndNeverShownAsProved() {
        const queens::Puzzle puzzle{.size = {4, 4}};
        const queens::Placement one = queens::solve(puzzle).placements.at(0);
        const QueensResult after = QueensGame::merged(
            QueensGame::restored(puzzle, {{one}, 0, 2, 12}).first, stoppedWith(puzzle, {one}, 1));
        QCOMPARE(QueensGame::toSaved(after, 0), (SavedPlacements{{one}, 0, 2, 12}));
        QCOMPARE(any::describeResult(after, Labels::Own).headline, "2 queens; at least 1 needed");
        QCOMPARE(any::shortfallOf(after), "Only 1 of the 12 placements were kept in the file.");
    }

    void aFilesCheckpointIsNamedAndTheOwnOneIsBelieved() {
        const queens::Puzzle puzzle{.size = {8, 8}};
        const auto searched = [&](const QueensResult* from) {
            QueensResult all = from ? *from : QueensResult{puzzle};
            QueensGame::search(puzzle, from, {}, {[&](const QueensResult& found) {
                                   all = QueensGame::merged(all, found);
                               }});
            return all;
        };
        const QueensResult own = searched(nullptr);
        const SavedPlacements kept = QueensGame::toOwn(own, 0).value();
        QVERIFY(QueensGame::toSaved(own, 0).checkpoint.empty());
        const auto again = QueensGame::recheck(QueensGame::fromOwn(puzzle, kept).first, {});
        QCOMPARE(any::describeResult(again.value(), {}), any::describeResult(own, {}));

        const QueensResult inFile = QueensGame::restored(puzzle, kept).first;
        const QueensResult trusting = searched(&inFile);
        QVERIFY(QueensGame::isFinal(trusting) && !QueensGame::toOwn(trusting, 0));
        QVERIFY(any::describeResult(trusting, {}).detail.contains("checkpoint from a file"));
        QVERIFY(!QueensGame::merged(trusting, own).restsOnFile);
    }

    void aConstrainedBoardInheritsThePlainBoardsListAndItsDoubts() {
        const queens::Puzzle plain{.size = {8, 8}};
        const queens::Puzzle pinned{plain.size, {{0, 0}}};
        QueensResult own{plain};
        QueensGame::search(plain, nullptr, {}, {[&](const QueensResult& found) {
                               own = QueensGame::merged(own, found);
                           }});
        const SavedPlacements kept = QueensGame::toOwn(own, 0).value();
        for (const QueensResult& known : {own, QueensGame::fromOwn(plain, kept).first,
                                          QueensGame::restored(plain, kept).first}) {
            const std::vector<AnyResult> inherited =
                any::inherited(pinned, [&](const AnyPuzzle& puzzle) {
                    return puzzle == AnyPuzzle(plain) ? std::make_shared<AnyResult>(known)
                                                      : nullptr;
                });
            QCOMPARE(inherited.size(), 1U);
            const Resumption& from = std::get<QueensResult>(inherited[0]).resumption;
            QVERIFY(from.headway == (Headway{5, true, queens::solve(pinned).total}));
            QCOMPARE(from.restsOnFile, known.isFromFile);
        }
    }

    void aClaimThatAnAnswerContradictsIsThrownAway() {
        const queens::Puzzle puzzle{.size = {4, 4}};
        QueensResult lie = stoppedWith(puzzle, {{{0, 0}, {1, 1}, {3, 3}}}, 3);
        lie.found.outcome = Outcome::Proved;
        lie.resumption = {"three", {3, true, 1}, true};
        const QueensResult two = stoppedWith(puzzle, {queens::solve(puzzle).best}, 1);
        for (const QueensResult& both :
             {QueensGame::merged(lie, two), QueensGame::merged(two, lie)}) {
            QCOMPARE(any::describeResult(both, {}).headline, "2 queens; at least 1 needed");
            QVERIFY(both.resumption.checkpoint.empty());
        }

        flip::Picture picture(2);
        picture.apply({{0, 0}, 2});
        const FlipResult four{picture, {{{0, 0}}, {{0, 1}}, {{1, 0}}, {{1, 1}}}, 4};
        QCOMPARE(FlipGame::merged(four, {picture, {{{0, 0}, 2}}}).lowerBound, 0);
    }

    void aStoppedListSaysHowMuchOfTheCountItHolds() {
        QueensResult stopped = stoppedWith({{4, 4}}, {queens::solve({{4, 4}}).best}, 2);
        stopped.found.total = 9;
        QCOMPARE(any::describeResult(stopped, {}).detail,
                 "9 placements counted so far, of which the list has 1.");
    }

    void theBoundInTheHeadlineKeepsUpWithTheRound() {
        const queens::Puzzle puzzle{.size = {12, 16}};
        QueensResult known{puzzle};
        int reports = 0;
        const auto compare = [&](const Activity& activity) {
            if (known.queenCount() > 0 && ++reports > 0)
                QVERIFY(activity.text.contains(QString(" %1 ").arg(known.found.lowerBound)));
        };
        std::stop_source stop;
        QueensGame::search(
            puzzle, nullptr, Deadline({.stop = stop.get_token(), .threads = 1}),
            {[&](const QueensResult& found) { known = QueensGame::merged(known, found); },
             [&](const Activity& activity) {
                 compare(activity);
                 if (activity.text.startsWith("Listing"))
                     stop.request_stop();
             }});
        QVERIFY(reports > 0);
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

GRIDWRIGHT_TEST(KnowledgeTest)
#include "knowledge_test.moc"
