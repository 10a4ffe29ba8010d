// Looking over many placements, or many boards.

#include "driver.h"
#include "ui/queens/table_model.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QTableView>

using namespace gridwright;
using namespace gridwright::ui;

class SurveyTest : public Driver {
    Q_OBJECT

private slots:
    void turretCompletionsHaveClassesAndAGalleryOfTheSymmetricOnes() {
        keys("Ctrl+2");
        press("Clear");
        solve();
        QVERIFY(label("detail").startsWith("They fall into 12 symmetry classes."));
        const QAbstractItemModelTester tester(find<QTableView>("Completions")->model());
        press("Options");
        QCOMPARE(label("symmetry"), "No symmetry");
        press("Only symmetric");
        QTRY_COMPARE(bench().listedCount(), 4);
        std::vector<AnswerIndex> met;
        for (int turn = 0; turn < 5; ++turn) {
            QCOMPARE(label("symmetry"), "Half-turn symmetry");
            met.push_back(bench().selected());
            keys("Shift+PgDown");
        }
        QVERIFY(met[2] < met[3] && met[3] == met[4]);
        clickRow("Completions", 0, 1);
        QCOMPARE(bench().selected(), met[1]);
        press("Only symmetric");
        QCOMPARE(bench().listedCount(), 92);
    }

    void theFilterFollowsANewResult() {
        paste("4 4");
        solve();
        press("Options");
        press("Only symmetric");
        paste("6 6");
        solve();
        QTRY_COMPARE(bench().listedCount(), 4);
        paste("8 8");
        solve();
        QTRY_VERIFY(bench().listedCount() < 4860);
        QVERIFY(label("symmetry") != "No symmetry");
    }

    void theTableShowsSurprisesCopiesAndOpensABoard() {
        keys("Ctrl+3");
        press("A table of boards");
        const QString name = "Boards, rows by columns";
        const QAbstractItemModel* model = find<QTableView>(name)->model();
        const QAbstractItemModelTester tester(find<QTableView>(name)->model());
        waitForTable();
        QCOMPARE(label("status"), "Every cell is proved.");
        QCOMPARE(label("surprises").count("needs only"), 1);
        QVERIFY(
            label("surprises").contains("8×11 needs 6 queens, but the larger 9×11 needs only 5."));
        QVERIFY(model->index(7, 10).data(TableModel::surpriseRole).toBool());

        type("Most rows", "2");
        type("Most columns", "4");
        press("Placements");
        waitUntilIdle();
        press("Copy table");
        QCOMPARE(QApplication::clipboard()->text(),
                 "\t1\t2\t3\t4\n1\t1\t2\t3\t4\n2\t2\t4\t2\t24\n");
        clickRow(name, 1, 2);
        waitUntilIdle();
        QCOMPARE(state<QueensState>().puzzle.size, (BoardSize{2, 3}));
        QCOMPARE(headline(), "1 queen, proved least");
        QVERIFY(tab().board().isVisible() && !find<QTableView>(name));
    }

    void theTableOfNonAttackingQueensHasStarsAndSavesInEachForm() {
        keys("Ctrl+3");
        press("A table of boards");
        type("Most rows", "4");
        type("Most columns", "4");
        press("Non-attacking queens");
        waitUntilIdle();
        QVERIFY(label("surprises").startsWith("A star marks"));
        QCOMPARE(
            find<QTableView>("Boards, rows by columns")->model()->index(3, 3).data(Qt::ToolTipRole),
            "4×4 needs 3 queens, or 2 if they may attack.");
        for (const auto& [name, lastRow] : {std::pair{"table.csv", "\n4,1,2,2,3*\n"},
                                            {"table.tex", "\n4 & 1 & 2 & 2 & 3\\rlap{$^*$} "}}) {
            chooseFile(name);
            menu({"File", "Contest", "Save Answer"});
            QTRY_VERIFY(QFile::exists(path(name)));
            QVERIFY2(read(name).contains(lastRow), read(name));
        }
    }

    void noBoardOfTheTableIsSearchedBeforeASmallerOneIsProved() {
        keys("Ctrl+3");
        press("A table of boards");
        press("Placements");
        type("Most rows", "32");
        type("Most columns", "32");
        const QAbstractItemModel* model = find<QTableView>("Boards, rows by columns")->model();
        QTRY_VERIFY_WITH_TIMEOUT(!model->index(8, 8).data().toString().isEmpty(), 60'000);
        QCOMPARE(model->index(7, 7).data().toString().remove(u','), "4860");
    }
};

GRIDWRIGHT_TEST(SurveyTest)
#include "survey_test.moc"
