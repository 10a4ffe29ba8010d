#include "run_cli.h"
#include "test_main.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

class LocaleTest : public QObject {
    Q_OBJECT

    /// All that a round of commands prints, returns and writes, in a folder of its own.
    static QStringList everythingDoneIn(const QByteArray& locale) {
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        if (QFile board("board.txt"); board.open(QIODevice::WriteOnly))
            board.write("8 8\n");
        QFile::link("loop", "loop"); // Only the C library has words for this error.
        qputenv("LC_ALL", locale);
        qputenv("LANGUAGE", locale);
        const std::vector<std::pair<const char*, const char*>> commands{
            {"flip --time-limit 30.5 --json --proof flip.proof", "3\n##.\n#.#\n.##\n"},
            {"flip", "2\nIi\niI\n"},
            {"turrets --count --size 11", ""},
            {"turrets --json", "4 1.0 3.0 0.0 2.0"},
            {"queens --threads 1 --checkpoint queens.checkpoint", "8 8"},
            {"queens --checkpoint queens.checkpoint", "8 8"},
            {"queens --count --json", "8 8"},
            {"table --rows 7-8 --columns 7-8 --count --format latex", ""},
            {"generate queens --size 6 --level medium --seed 3", ""},
            {"generate turrets --tests 3 --into tests --as kattis", ""},
            {"hint", "3\n##.\n#.#\n.##\n"},
            {"check turrets tests/data/secret/01.in -", "0 1 2\n"},
            {"check queens --json board.txt -", "0:0 0:1 1:5 4:0 5:4\n"},
            {"check queens board.txt missing.txt", ""},
            {"verify flip.proof", ""},
            {"flip flip.proof/missing.txt", ""},
            {"flip loop", ""}};
        QStringList done;
        for (const auto& [arguments, input] : commands) {
            const Run run = runCli(arguments, input);
            done << arguments << QString::number(run.exitCode) << run.out << run.errors;
        }
        QFile::remove("queens.checkpoint"); // It holds the time spent, so it was only read back.
        QStringList files;
        for (QDirIterator each(".", QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
            if (QFile file(each.next()); file.open(QIODevice::ReadOnly))
                files << file.fileName() + file.readAll();
        files.sort();
        QDir::setCurrent(QDir::rootPath());
        return (done + files).replaceInStrings(QRegularExpression(R"("seconds": ?[\d.e-]+)"), "");
    }

private slots:
    void nothingDependsOnTheLocale_data() {
        QTest::addColumn<QString>("name");
        // I and i do not pair in the first two, and the last has digits of its own. The others
        // have a decimal comma.
        for (const char* name : {"tr_TR", "az_AZ", "cs_CZ", "ar_EG"})
            QTest::newRow(name) << name;
    }

    void nothingDependsOnTheLocale() {
        QFETCH(const QString, name);
        // Qt goes by the name alone, but the C library needs the locale made.
        const QTemporaryDir locales;
        if (QProcess::execute("localedef",
                              {"-f", "UTF-8", "-i", name, locales.filePath(name + ".UTF-8")}) != 0)
            QSKIP("This system cannot make the locale");
        const QStringList plain = everythingDoneIn("C.UTF-8");
        QVERIFY(plain.contains("2680\n") && plain.join(u' ').contains("1 of the 4,860"));
        qputenv("LOCPATH", locales.path().toLocal8Bit());
        const QStringList local = everythingDoneIn(name.toLatin1() + ".UTF-8");
        qunsetenv("LOCPATH");
        QCOMPARE(local, plain);
    }
};

GRIDWRIGHT_TEST(LocaleTest)
#include "locale_test.moc"
