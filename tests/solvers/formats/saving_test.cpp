#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/limits.h"
#include "platform/process.h"
#include "posix_only.h"
#include "test_main.h"

#include <QDir>
#include <QTemporaryDir>

#include <csignal>
#include <filesystem>
#include <thread>
#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace gridwright;
using namespace gridwright::formats;

#ifdef Q_OS_UNIX
namespace {

enum class Fate { Finished, Refused, Killed };

/// Lost privileges and kills must not reach the test itself.
Fate inChildProcess(const std::function<void()>& work) {
    const pid_t child = ::fork();
    if (child == 0) {
        try {
            work();
        } catch (const FileError&) {
            ::_exit(1);
        }
        ::_exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    if (WIFSIGNALED(status))
        return Fate::Killed;
    return WEXITSTATUS(status) == 0 ? Fate::Finished : Fate::Refused;
}

} // namespace
#endif

class SavingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    Path path_;

    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::Files | QDir::Hidden);
    }

private slots:
    void init() {
        path_ = pathOf(folder_.emplace().filePath("puzzle.txt"));
        saveBytes(path_, "old");
    }

    void aSaveReplacesTheFileAndKeepsLinksAndPermissions() {
        NEEDS_POSIX("permission bits");
        const QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
        QFile::setPermissions(textOf(path_), ownerOnly);
        QFile::link(textOf(path_), folder_->filePath("link"));
        saveBytes(path_.parent_path() / "link", "new");
        QCOMPARE(loadBytes(path_), "new");
        QVERIFY(!QFile::permissions(textOf(path_)).testFlag(QFile::ReadOther));
        QCOMPARE(files(), (QStringList{"link", "puzzle.txt"}));
    }

    // A small write fails only when its buffer is flushed, and a large one half succeeds.
    void aFullDiskLeavesTheOldFile() {
        NEEDS_POSIX("limit on the size of a file");
        platform::prepareProcess();
        for (const qsizetype size : {200, 200'000}) {
            for (const bool throughDevice : {false, true}) {
                const auto save = [&] {
                    const testing::FileSizeLimit full(100);
                    AtomicFile file(path_);
                    if (throughDevice)
                        file.device().write(QByteArray(size, 'x'));
                    else
                        file.write(QByteArray(size, 'x'));
                    file.commit();
                };
                QVERIFY_THROWS_EXCEPTION(FileError, save());
                QCOMPARE(loadBytes(path_), "old");
                QCOMPARE(files(), QStringList{"puzzle.txt"});
            }
        }
    }

    void aSaveWaitsForAReaderThatIsSoonDone() {
        std::optional<InputFile> reader(path_);
        const std::jthread scanner([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            reader.reset();
        });
        saveBytes(path_, "new");
        QCOMPARE(loadBytes(path_), "new");
    }

    // Only Windows refuses.
    void aFileThatStaysOpenIsReplacedOrSaidToBeInUse() {
        const InputFile reader(path_);
        try {
            saveBytes(path_, "new");
            QCOMPARE(loadBytes(path_), "new");
        } catch (const FileError& error) {
            QCOMPARE(error.what(), "could not be saved: In use by another program");
            QCOMPARE(loadBytes(path_), "old");
        }
        QCOMPARE(files(), QStringList{"puzzle.txt"});
    }

    void aReadOnlyFolderLeavesTheOldFile() {
        NEEDS_POSIX("permission bits");
#ifdef Q_OS_UNIX
        using std::filesystem::perms;
        const std::string folder = folder_->path().toStdString();
        const perms writing = perms::owner_write | perms::group_write | perms::others_write;
        std::filesystem::permissions(path_, perms::all);
        std::filesystem::permissions(folder, perms::all & ~writing);
        const Fate fate = inChildProcess([&] {
            constexpr uid_t nobody = 65534; // Permissions do not bind root.
            if (::geteuid() != 0 || ::setuid(nobody) == 0)
                saveBytes(path_, "new");
        });
        std::filesystem::permissions(folder, perms::owner_all);
        QCOMPARE(fate, Fate::Refused);
        QCOMPARE(loadBytes(path_), "old");
#endif
    }

    void aKillDuringASaveLeavesTheOldFile() {
        NEEDS_POSIX("fork()");
#ifdef Q_OS_UNIX
        const Fate fate = inChildProcess([&] {
            AtomicFile file(path_);
            file.write(QByteArray(200'000, 'x'));
            std::raise(SIGKILL);
        });
        QCOMPARE(fate, Fate::Killed);
        QCOMPARE(loadBytes(path_), "old");
#endif
    }

    void onlyOrdinaryFilesAreSavedOrLoaded() {
        QVERIFY_THROWS_EXCEPTION(FileError, saveBytes(path_.parent_path(), "new"));
        QVERIFY_THROWS_EXCEPTION(FileError, saveBytes(path_.parent_path() / "no/folder", "new"));
        QVERIFY_THROWS_EXCEPTION(FileError, loadBytes(path_.parent_path()));
        QVERIFY_THROWS_EXCEPTION(FileError, loadBytes(path_.parent_path() / "missing"));
    }

    void aHugeFileIsRefused() {
        QVERIFY(QFile::resize(textOf(path_), maxFileBytes + 1));
        QVERIFY_THROWS_EXCEPTION(FileError, loadBytes(path_));
    }
};

GRIDWRIGHT_TEST(SavingTest)
#include "saving_test.moc"
