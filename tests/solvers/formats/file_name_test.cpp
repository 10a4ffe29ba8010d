#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/reader.h"
#include "test_main.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace gridwright::formats;

class FileNameTest : public QObject {
    Q_OBJECT

private slots:
    void anyBytesComeBackEvenThroughUtf8() {
        const QByteArrayList pieces{"a",
                                    "/",
                                    "\xC3\xA9",
                                    "\xE9",
                                    "\xC3",
                                    "\x80",
                                    "\xFF",
                                    "\xEF\xBB\xBF",
                                    "\xEF\xBF\xBD",
                                    "\xED\xB2\x80",
                                    "\xF4\x8F\xBA\x80",
                                    "\xF0\x9F\x91\x91",
                                    "\xC0\xAF"};
        QRandomGenerator random(1);
        for (int round = 0; round < gridwright::testing::rounds(2000); ++round) {
            QByteArray name = "/";
            for (int length = random.bounded(8); length > 0; --length)
                name += pieces[random.bounded(pieces.size())];
            const QString stored = QString::fromUtf8(pathFrom(name).toUtf8());
            QCOMPARE(QByteArray(nativePath(stored).c_str()), name);
        }
        QCOMPARE(pathFrom("caf\xC3\xA9 \xF0\x9F\x91\x91"), "café 👑");
    }

    void onlyWhatIsUnsafeIsEscaped() {
        QCOMPARE(printable("café 👑\\"), "café 👑\\");
        QCOMPARE(titleOf(pathFrom("/x/a\t\x7F\xE9\xC2\x9B\xEF\xBF\xBF")),
                 R"(a\x09\x7F\xE9\xC2\x9B\xEF\xBF\xBF)");
    }

    void anyNameIsSavedAndLoaded() {
        const QTemporaryDir scratch;
        const QString folder = scratch.path() + pathFrom("/\xFF");
        std::filesystem::create_directory(nativePath(folder));
        const auto before = std::filesystem::current_path();
        std::filesystem::current_path(nativePath(folder));
        const auto restore = qScopeGuard([&] {
            std::filesystem::current_path(before);
            std::filesystem::remove_all(nativePath(folder));
        });
        for (const QByteArray& name : QByteArrayList{":a", "caf\xE9", "a\nb", {255, 'x'}}) {
            saveBytes(pathFrom(name), "old");
            saveBytes(pathFrom(name), name);
            QVERIFY(std::filesystem::exists(name.toStdString()));
            QCOMPARE(loadBytes(absolutePath(pathFrom(name))), name);
            QVERIFY(isSameFile(pathFrom(name), folder + u'/' + pathFrom(name)));
        }
        QCOMPARE(std::distance(std::filesystem::directory_iterator("."), {}), 4);
    }
};

GRIDWRIGHT_TEST(FileNameTest)
#include "file_name_test.moc"
