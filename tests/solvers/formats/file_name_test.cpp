#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "posix_only.h"
#include "test_main.h"

#include <QDir>
#include <QTemporaryDir>

using namespace gridwright;
using namespace gridwright::formats;

class FileNameTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatIsUnsafeIsEscaped() {
        QCOMPARE(printable(QString("café 👑\\")), "café 👑\\");
        QCOMPARE(titleOf(u"/x/a\t\x7F\x9B\xFFFF"), R"(a\x09\x7F\xC2\x9B\xEF\xBF\xBF)");
    }

    void aNameOnAServerKeepsItsServer() {
        if (!testing::isWindows)
            QSKIP("Only Windows has such names.");
        const QString name = R"(\\škola\žáci\ə.txt)";
        QCOMPARE(textOf(absolutePath(pathOf(name))), name);
    }

    void anyNameIsSavedAndLoaded() {
        NEEDS_POSIX("names that are not Unicode");
        QCOMPARE(titleOf("/x/caf\xE9"), R"(caf\xE9)");
        const QTemporaryDir scratch;
        const Path folder = pathOf(scratch.path()) / "\xFF";
        std::filesystem::create_directory(folder);
        const auto before = std::filesystem::current_path();
        std::filesystem::current_path(folder);
        const auto restore = qScopeGuard([&] {
            std::filesystem::current_path(before);
            std::filesystem::remove_all(folder);
        });
        for (const QByteArray& bytes : QByteArrayList{":a", "caf\xE9", "a\nb", {255, 'x'}}) {
            const Path name = bytes.toStdString();
            saveBytes(name, "old");
            saveBytes(name, bytes);
            QCOMPARE(loadBytes(absolutePath(name)), bytes);
            QVERIFY(isSameFile(name, folder / name));
        }
        QCOMPARE(std::distance(std::filesystem::directory_iterator("."), {}), 4);
    }
};

GRIDWRIGHT_TEST(FileNameTest)
#include "file_name_test.moc"
