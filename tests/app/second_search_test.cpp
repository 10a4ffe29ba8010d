// The manual's new least numbers rest on queens_confirm, so it must find a placement when one
// exists.

#include "posix_only.h"
#include "run_cli.h"
#include "test_main.h"

class SecondSearchTest : public QObject {
    Q_OBJECT

    static Run confirm(int rows, int columns, int queens) {
        QProcess process;
        process.start(QUEENS_CONFIRM,
                      {QString::number(rows), QString::number(columns), QString::number(queens)});
        return finish(process);
    }

private slots:
    void itAgreesWithTheSolver() {
        for (const auto& [rows, columns] : {std::pair{1, 4},
                                            {3, 3},
                                            {4, 9},
                                            {6, 6},
                                            {6, 10},
                                            {7, 12},
                                            {8, 11},
                                            {9, 11},
                                            {11, 11},
                                            {11, 7}}) {
            const QString board = QString("queens --size %1x%2 ").arg(rows).arg(columns);
            const int least = runCli(board + "--count").out.split(' ').front().toInt();
            QCOMPARE(confirm(rows, columns, least - 1).out,
                     gridwright::testing::isWindows ? "none\r\n" : "none\n");

            const QStringList queens =
                QString(confirm(rows, columns, least).out).simplified().split(' ');
            QCOMPARE(queens.size(), least);
            const Run pinned = runCli(board + "--count --pin " + queens.join(" --pin "));
            QCOMPARE(pinned.out.split(' ').front().toInt(), least);
        }
    }
};

GRIDWRIGHT_TEST(SecondSearchTest)
#include "second_search_test.moc"
