#include "run_cli.h"
#include "test_main.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

class VerifyTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(proof_); }
    void provesAndVerifies_data();
    void provesAndVerifies();
    void refusesAnotherPuzzle();
    void refusesWhatIsNoProof();
    void leavesNoFileWhenStopped();
    void refusesBeforeSearching();

private:
    QTemporaryDir folder_;
    const QString proof_ = folder_.filePath("why.proof");
};

void VerifyTest::provesAndVerifies_data() {
    QTest::addColumn<QString>("command");
    QTest::addColumn<QByteArray>("puzzle");
    QTest::addColumn<int>("exitCode");
    QTest::addColumn<QByteArray>("needed");
    const auto row = [](const char* command, const char* puzzle, int exitCode, const char* needed) {
        QTest::addRow("%s %s", command, needed)
            << command << QByteArray(puzzle) << exitCode << QByteArray(needed);
    };
    row("flip", "3\n#.#\n.#.\n#.#\n", 0, "5");
    row("flip", "2\n..\n..\n", 0, "0");
    row("queens", "5 6\n", 0, "3");
    row("turrets --complete", "4\n0 - - -\n0\n", 1, "impossible");
}

void VerifyTest::provesAndVerifies() {
    QFETCH(QString, command);
    QFETCH(QByteArray, puzzle);
    QFETCH(int, exitCode);
    QFETCH(QByteArray, needed);
    const Run proved = runCli(command + " --proof " + proof_, puzzle);
    QCOMPARE(proved.exitCode, exitCode);
    QCOMPARE(proved.out, runCli(command, puzzle).out);
    QCOMPARE(proved.errors, runCli(command, puzzle).errors);
    const Run verified = runCli("verify - " + proof_, puzzle);
    QCOMPARE(verified.exitCode, 0);
    QCOMPARE(verified.out.split('\n').front(), needed);
    QCOMPARE(runCli("verify " + proof_).out, verified.out);
}

void VerifyTest::refusesAnotherPuzzle() {
    QCOMPARE(runCli("queens --size 6x6 --independent --count --proof " + proof_).exitCode, 0);
    const QJsonObject alone =
        QJsonDocument::fromJson(runCli("verify --json " + proof_).out).object();
    QCOMPARE(alone["needed"].toInt(), 4);
    for (const auto& [puzzle, fault] : {std::pair("6 6", "other constraints"),
                                        {"6 7", "board of 6x6"},
                                        {"2\n#.\n..\n", "puzzle is flip"}}) {
        const Run run = runCli("verify - " + proof_, puzzle);
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(run.out, "");
        QVERIFY2(run.errors.contains(fault), run.errors);
    }
}

void VerifyTest::refusesWhatIsNoProof() {
    QCOMPARE(runCli("verify " + proof_).exitCode, 2);
    QCOMPARE(runCli("verify -", "8 8\n").exitCode, 2);
    const QByteArray start = "gridwright-proof 1\nqueens 3 3\nneeds 2\n";
    QCOMPARE(runCli("verify -", start).exitCode, 2);
    const Run unsound = runCli("verify -", start + "close 0:0=1\nend\n");
    QCOMPARE(unsound.exitCode, 1);
    QVERIFY(unsound.errors.contains("line 4"));
}

void VerifyTest::leavesNoFileWhenStopped() {
    for (const QString size : {"17x17", "26x26"}) {
        const Run run =
            runCli("queens --one --time-limit 0.3 --size " + size + " --proof " + proof_);
        QCOMPARE(run.exitCode, 3);
        QVERIFY2(run.errors.contains("written"), run.errors);
        QVERIFY(QDir(folder_.path()).isEmpty());
    }
}

void VerifyTest::refusesBeforeSearching() {
    for (const QString& options : {"--proof " + folder_.filePath("no/folder"), QString("--proof -"),
                                   "--queens 5 --proof " + proof_}) {
        const Run run = runCli("queens --size 8x8 " + options);
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
    }
    QCOMPARE(runCli("queens --size 4x4 --proof " + proof_).exitCode, 0);
    QVERIFY(runCli("flip " + proof_ + " --proof " + proof_).errors.contains("other than"));
}

GRIDWRIGHT_TEST(VerifyTest)
#include "verify_test.moc"
