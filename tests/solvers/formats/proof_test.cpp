#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/proofs/proof_writer.h"
#include "formats/proofs/verifier.h"
#include "games/any_game.h"
#include "games/proofs/step.h"
#include "test_main.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <random>

namespace proof_test {

using namespace gridwright;
using namespace gridwright::games;
using proofs::Problem;
using proofs::Steps;

Outcome proveInto(Steps& steps, const Problem& problem, const Control& control = {.threads = 1}) {
    return proofs::prove(problem, control, [&](const Steps& more) {
        steps.insert(steps.end(), more.begin(), more.end());
        return true;
    });
}

/// Empty if the claim is false.
QByteArray proofOf(const Problem& problem, const Control& control = {.threads = 1}) {
    const QTemporaryDir folder;
    const Path path = formats::pathOf(folder.filePath("proof"));
    try {
        formats::AtomicFile file(path);
        formats::writeProof(file, problem, control);
    } catch (const formats::FileError&) {
        return {};
    }
    return formats::loadBytes(path);
}

Problem emptyBoard(int side, int needed) {
    return any::problemOf(QueensState{{.size = {side, side}}}, needed);
}

/// "holds", or what kind of fault it has and why.
QString verdictOn(const formats::ByteSource& source) {
    try {
        formats::ProofLines lines(source);
        formats::verifySteps(lines, formats::readClaim(lines));
        return "holds";
    } catch (const formats::UnsoundProof& error) {
        return QString("unsound: ") + error.what();
    } catch (const formats::FileError& error) {
        return QString("unreadable: ") + error.what();
    }
}

QString verdictOn(const QByteArray& proof) {
    return verdictOn(formats::sourceOf(proof));
}

/// The true claim has a proof that holds, and the next one has none.
template <typename State>
void checkClaims(const State& state, std::optional<int> fewest) {
    const Problem problem = any::problemOf(state, fewest);
    const QByteArray proof = proofOf(problem);
    QCOMPARE(verdictOn(proof), "holds");
    formats::ProofLines lines(formats::sourceOf(proof));
    QVERIFY(formats::readClaim(lines) == problem.claim);
    if (!fewest)
        return;
    Steps steps;
    QCOMPARE(proveInto(steps, any::problemOf(state, *fewest + 1)), Outcome::Impossible);
    const auto line = [](int needed) { return "needs " + QByteArray::number(needed); };
    QVERIFY(verdictOn(QByteArray(proof).replace(line(*fewest), line(*fewest + 1)))
                .startsWith("unsound"));
}

} // namespace proof_test

class ProofTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheQueensSolver();
    void agreesWithTheFlipSolver();
    void agreesWithTheTurretsSolver();
    void isShortOnSmallBoards();
    void longProofsRepeatOnAnyThreads();
    void stopsWhenTold();
    void failsWithAnyLineDropped();
    void failsWhenCutAnywhere();
    void failsWithAChangedWeight();
    void namesEachFault_data();
    void namesEachFault();
    void refusesAnEndlessLine();
};

void ProofTest::agreesWithTheQueensSolver() {
    using namespace proof_test;
    std::mt19937 random(1);
    const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
    int impossible = 0;
    for (int round = 0; round < testing::rounds(150) + 10; ++round) {
        queens::Puzzle puzzle{.size = {1 + below(6), 1 + below(7)}, .independent = below(2) == 0};
        const auto square = [&] {
            return Square{below(puzzle.size.rows), below(puzzle.size.columns)};
        };
        for (int pins = below(5) - 2; pins > 0; --pins)
            puzzle.pinned.push_back(square());
        for (int closed = below(3) * below(12); closed > 0; --closed) {
            puzzle.forbidden.push_back(square());
            if (round % 2 == 0)
                puzzle.forbidden.push_back(
                    transformed(puzzle.forbidden.back(), Symmetry::Rotate180, puzzle.size));
        }
        const queens::Result result = queens::solve(puzzle, queens::Goal::One, {.threads = 1});
        impossible += result.best.empty() ? 1 : 0;
        checkClaims(QueensState{puzzle},
                    result.best.empty() ? std::nullopt : std::optional<int>(result.best.size()));
    }
    QVERIFY(impossible > 0);
}

void ProofTest::agreesWithTheFlipSolver() {
    using namespace proof_test;
    std::mt19937 random(2);
    for (int round = 0; round < testing::rounds(40); ++round) {
        const int side = 1 + round % 7;
        flip::Picture picture(side);
        for (int cell = 0; cell < side * side; ++cell) {
            const Square square{cell / side, cell % side};
            const bool black = random() % 2 == 0;
            picture.setBlack(square, black);
            picture.setBlack(transformed(square, allSymmetries[round % 8], {side, side}), black);
        }
        checkClaims(FlipState{picture}, static_cast<int>(flip::solve(picture).moves.size()));
    }
}

void ProofTest::agreesWithTheTurretsSolver() {
    using namespace proof_test;
    std::mt19937 random(3);
    int impossible = 0;
    for (int round = 0; round < testing::rounds(200); ++round) {
        const int side = 2 + round % 9;
        const auto square = [&] { return Square{int(random() % side), int(random() % side)}; };
        turrets::Panel panel(side);
        for (int blocked = round % 4 * side; blocked > 0; --blocked)
            panel.setBlocked(square(), true);
        for (int placed = round % 3; placed > 0; --placed)
            panel.place(square());
        const TurretsState state{{panel}};
        Steps steps;
        if (turrets::complete(panel).panel) {
            QCOMPARE(proveInto(steps, any::problemOf(state, {})), Outcome::Impossible);
        } else {
            checkClaims(state, {});
            ++impossible;
        }
    }
    QVERIFY(impossible > 0);
}

void ProofTest::isShortOnSmallBoards() {
    using namespace proof_test;
    const QByteArray six = proofOf(emptyBoard(6, 3));
    QCOMPARE(six.count("close"), 1);
    QVERIFY(!QString(six).contains(QRegularExpression("=([3-9]|\\d\\d)")));
    if (testing::rounds(10) < 10)
        return;
    const QByteArray eight = proofOf(emptyBoard(8, 5));
    QCOMPARE(verdictOn(eight), "holds");
    QVERIFY(eight.count("close") <= 55);
    QVERIFY(eight.contains("mirror") && !eight.contains("narrow"));
}

void ProofTest::longProofsRepeatOnAnyThreads() {
    using namespace proof_test;
    if (testing::rounds(10) < 10)
        QSKIP("A proof that comes in pieces is too slow here.");
    const Problem problem = emptyBoard(13, 7);
    const QByteArray proof = proofOf(problem);
    QVERIFY(proofOf(problem, {.threads = 3}) == proof);
    QVERIFY(proof.contains("narrow"));
    QCOMPARE(verdictOn(proof), "holds");
}

void ProofTest::stopsWhenTold() {
    using namespace proof_test;
    Steps steps;
    QCOMPARE(proveInto(steps, emptyBoard(18, 9), {.timeLimit = std::chrono::milliseconds(20)}),
             Outcome::Stopped);
    QCOMPARE(proofs::prove(emptyBoard(5, 3), {}, [](const Steps&) { return false; }),
             Outcome::Stopped);
}

void ProofTest::failsWithAnyLineDropped() {
    using namespace proof_test;
    const QByteArrayList lines = proofOf(emptyBoard(5, 3)).trimmed().split('\n');
    int cases = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].contains("mirror"))
            continue; // A proof may hold without one.
        QByteArrayList rest = lines;
        rest.removeAt(index);
        QVERIFY2(verdictOn(rest.join('\n')) != "holds", lines[index]);
        if (lines[index].startsWith("suppose") && lines[index + 1].contains("close")) {
            rest.removeAt(index);
            QVERIFY2(verdictOn(rest.join('\n')).startsWith("unsound"), lines[index]);
            ++cases;
        }
    }
    QVERIFY(cases > 0);
}

void ProofTest::failsWhenCutAnywhere() {
    using namespace proof_test;
    const QByteArray proof = proofOf(emptyBoard(5, 3)).trimmed();
    QCOMPARE(verdictOn(proof), "holds");
    QCOMPARE(verdictOn(QByteArray(proof).replace("\n", "\r\n\r\n")), "holds");
    QCOMPARE(verdictOn(QByteArray(proof).replace('\n', '\r')), "holds");
    for (qsizetype size = 0; size < proof.size(); ++size)
        QVERIFY(verdictOn(proof.left(size)) != "holds");
}

void ProofTest::failsWithAChangedWeight() {
    using namespace proof_test;
    const QByteArray proof = proofOf(emptyBoard(6, 3));
    QVERIFY(proof.contains('='));
    for (qsizetype at = proof.indexOf('='); at >= 0; at = proof.indexOf('=', at + 1))
        QVERIFY(verdictOn(QByteArray(proof).insert(at + 1, '1')).contains("not closed"));
}

void ProofTest::namesEachFault_data() {
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("verdict");
    const auto row = [](const char* name, const QByteArray& body, const char* verdict) {
        QTest::newRow(name) << body << verdict;
    };
    // No queen at 0:0 is enough here, which leaves it ruled out for a mirror to start from.
    const QByteArray corner = "needs 2;suppose 0:0;close 1:2=1;";
    row("rectangle", "queens 4 5;" + corner + "mirror t 0:0 1:1", "unsound: .*does not fit");
    row("forbidden", "queens 4 4;forbidden 0:1;" + corner + "mirror c 0:0 0:3",
        "unsound: .*changes the puzzle");
    row("picture", "flip 2 2;black 0:0;needs 1;suppose 0:0:1;close;mirror c 0:0:1 0:1:1",
        "unsound: .*changes the puzzle");
    row("supposed", "queens 4 4;" + corner + "suppose 1:1;mirror c 0:0 0:3",
        "unsound: line 7.*pinned or supposed");
    row("wrong image", "queens 4 4;" + corner + "mirror c 0:0 3:3", "unsound: .*not the image");
    row("still open", "queens 4 4;" + corner + "mirror c 1:1 1:2", "unsound: .*not the image");
    row("twice", "queens 4 4;" + corner + "suppose 0:0", "unsound: .*already");
    row("unclosed", "queens 4 4;" + corner + "end", "unsound: .*not closed");
    row("covered", "queens 3 3;pinned 1:1;needs 2;close 0:0=1", "unsound: .*kind of weight");
    row("weighed twice", "queens 3 3;needs 1;close 0:0=1 0:0=1", "unsound: .*twice");
    row("queen leader", "queens 3 3;pinned 0:0;needs 3;close 0:0=1/1:1", "unsound: .*kind of");
    row("mark leader", "flip 1 1;black 0:0;needs 2;close 0:0=1/0:0:1", "unsound: .*kind of");
    row("not forced", "turrets 4 4;impossible;only 0:* 0:0", "unsound: .*not forced");
    row("no clash", "queens 3 3;pinned 0:0 0:1;impossible;clash 0:0", "unsound: .*no clash");
    row("clash", "queens 3 3;pinned 0:0 0:1;independent;impossible;clash 0:0;end", "holds");
    row("goes on", "queens 3 3;needs 1;close 0:0=1;close", "unsound: .*goes on");
    row("after end", "queens 3 3;needs 1;close 0:0=1;end;end", "unreadable: .*after the end");
    row("largest", "queens 3 3;needs 1000000000;close 0:0=1000000000 1:1=1000000000",
        "unsound: .*16000000000");
    row("huge", "queens 3 3;needs 1;close 0:0=18446744073709551617", "unreadable: .*whole number");
    row("negative", "queens 3 3;needs 1;close 0:0=-1", "unreadable: .*whole number");
    row("off the board", "queens 3 3;needs 1;close 3:0=1", "unreadable: .*not an item");
    row("too large", "queens 33 3", "unreadable: .*from 1 to 32");
    row("pinned move", "flip 3 3;pinned 0:0;needs 1", "unreadable: .*belongs");
    row("cut", "queens 3 3;needs 1;close 0:0=1", "unreadable: .*cut short");
}

void ProofTest::namesEachFault() {
    QFETCH(QByteArray, body);
    QFETCH(QString, verdict);
    const QString given = proof_test::verdictOn("gridwright-proof 1\n" + body.replace(';', '\n'));
    QVERIFY2(given.contains(QRegularExpression('^' + verdict)), qPrintable(given));
}

void ProofTest::refusesAnEndlessLine() {
    QVERIFY(proof_test::verdictOn([] { return QByteArray(4096, 'x'); }).contains("at most"));
}

GRIDWRIGHT_TEST(ProofTest)
#include "proof_test.moc"
