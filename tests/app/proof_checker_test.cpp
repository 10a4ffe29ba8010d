// The manual offers this script as a second checker, so it must be able to say no.

#include "run_cli.h"
#include "test_main.h"

#include <QTemporaryFile>

class ProofCheckerTest : public QObject {
    Q_OBJECT

    static Run check(const QString& path) {
        QProcess process;
        process.start("python3", {QFINDTESTDATA("../bench/proof_checker.py"), path});
        return finishAny(process);
    }

    static QString released(const QString& puzzle) {
        return QFINDTESTDATA("../released/1.1/" + puzzle + ".proof");
    }

private slots:
    void aSoundProofGivesItsClaim() {
        for (const auto& [puzzle, claim] :
             {std::pair{"flip", "9"}, {"queens", "4"}, {"turrets", "impossible"}}) {
            const Run run = check(released(puzzle));
            QCOMPARE(run.exitCode, 0);
            QCOMPARE(run.out.trimmed(), claim);
        }
    }

    void aFalseProofIsRefused_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("sound");
        QTest::addColumn<QString>("forged");
        QTest::newRow("a higher claim") << "queens"
                                        << "needs 4"
                                        << "needs 5";
        QTest::newRow("more moves") << "flip"
                                    << "needs 9"
                                    << "needs 10";
        QTest::newRow("a panel with an answer") << "turrets"
                                                << "forbidden 0:1"
                                                << "forbidden";
        QTest::newRow("another puzzle's rule") << "flip"
                                               << "needs"
                                               << "independent\nneeds";
        QTest::newRow("cut short") << "queens"
                                   << "end"
                                   << "";
        QTest::newRow("no proof") << "queens"
                                  << "gridwright-proof"
                                  << "hello";
    }

    void aFalseProofIsRefused() {
        QFETCH(QString, puzzle);
        QFETCH(QString, sound);
        QFETCH(QString, forged);
        QFile original(released(puzzle));
        QTemporaryFile proof;
        QVERIFY(original.open(QIODevice::ReadOnly) && proof.open());
        proof.write(original.readAll().replace(sound.toUtf8(), forged.toUtf8()));
        proof.close();
        const Run run = check(proof.fileName());
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.out.isEmpty() && run.errors.contains("does not hold"));
    }

    void aMissingFileGetsNoVerdict() {
        const Run run = check("no such.proof");
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.out.isEmpty() && run.errors.contains("no such.proof"));
    }
};

GRIDWRIGHT_TEST(ProofCheckerTest)
#include "proof_checker_test.moc"
