#include "platform/file.h"
#include "platform/process.h"
#include "test_main.h"

#include <array>
#include <fcntl.h>
#include <fstream>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace gridwright;
using platform::File;

namespace {

/// What text mode on Windows would change, or stop at.
constexpr std::string_view awkwardBytes("a\nb\r\n\x1A\0\xFF", 8);

struct Folder {
    Folder() { std::filesystem::create_directory(path); }
    ~Folder() { std::filesystem::remove_all(path); }

    const Path path = std::filesystem::temp_directory_path() /
                      ("gridwright-" + std::to_string(std::random_device()()));
};

/// While it lasts, standard output leads through a pipe to standard input.
class Loop {
public:
    Loop() {
        std::fflush(stdout);
        std::array<int, 2> ends{};
#ifdef _WIN32
        const int made = ::_pipe(ends.data(), 4096, _O_TEXT);
#else
        const int made = ::pipe(ends.data());
#endif
        if (made != 0)
            throw std::system_error(errno, std::generic_category());
        for (const int stream : {0, 1}) {
            before_[stream] = ::dup(stream);
            ::dup2(ends[stream], stream);
            ::close(ends[stream]);
        }
        platform::prepareProcess();
    }
    ~Loop() {
        for (const int stream : {0, 1}) {
            ::dup2(before_[stream], stream);
            ::close(before_[stream]);
        }
    }

    const File in{File::Standard::Input};
    const File out{File::Standard::Output};

private:
    std::array<int, 2> before_{};
};

std::string contentsOf(const Path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator(file), {}};
}

bool atOnce() {
    return true;
}

} // namespace

class FileTest : public QObject {
    Q_OBJECT

private slots:
    void aFileOfAnyNameIsReplacedByteForByte() {
        const Folder folder;
        const Path draft = folder.path / "draft";
        const Path target = folder.path / u8"ферзь 👑";
        File(target, File::Access::Create).write("old");
        File file(draft, File::Access::Create);
        file.write(awkwardBytes);
        file.sync();
        file.close();
        platform::replaceFile(draft, target);
        QVERIFY(contentsOf(target) == awkwardBytes);
        QVERIFY(!std::filesystem::exists(draft));
    }

    void openingNeverEmptiesAFile() {
        const Folder folder;
        const Path path = folder.path / "kept";
        QVERIFY_THROWS_EXCEPTION(std::system_error, File(path, File::Access::Write));
        File(path, File::Access::Create).write("old");
        QVERIFY_THROWS_EXCEPTION(std::system_error, File(path, File::Access::Create));
        File(path, File::Access::Write).close();
        QVERIFY(contentsOf(path) == "old");
    }

    void theStandardStreamsPassBytesUnchanged() {
        std::string received(100, ' ');
        {
            const Loop loop;
            loop.out.write(awkwardBytes);
            received.resize(loop.in.readSome(received, atOnce).value_or(0));
        }
        QVERIFY(received == awkwardBytes);
    }

    void aWaitOnAStalledPipeCanBeGivenUp() {
        std::array<char, 1> byte{};
        std::optional<std::size_t> read;
        std::size_t written = 0;
        {
            const Loop loop;
            read = loop.in.readSome(byte, atOnce);
            while (const auto count = loop.out.writeSome(std::string(1 << 20, 'x'), atOnce))
                written += *count;
        }
        QVERIFY(!read);
        QVERIFY(written > 0);
    }
};

GRIDWRIGHT_TEST(FileTest)
#include "file_test.moc"
