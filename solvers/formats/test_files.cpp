#include "formats/test_files.h"

#include "formats/all_forms.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/writer.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

namespace fs = std::filesystem;

struct SetFile {
    QString name; ///< Within the set's folder.
    QByteArray bytes;
    bool isScript = false;
};

/// It looks first beside the program that wrote it, which need not be installed.
SetFile checkerScript(const QString& name, Kind which, ContestSystem system) {
    const QString folder = QCoreApplication::applicationDirPath().replace(u'\'', R"('\'')");
    return {
        name,
        QStringLiteral("#!/bin/sh\nPATH='%1':$PATH\nexec gridwright-cli check --as %2 %3 \"$@\"\n")
            .arg(folder, contestSystemKeys()[static_cast<int>(system)], keyOf(which))
            .toUtf8(),
        true};
}

/// For a judge on Windows. It names no folder of its own, since cmd would misread one not in ASCII.
SetFile checkerBatch(Kind which) {
    return {"check.cmd", "@setlocal\r\n"
                         "@set \"PATH=%~dp0;%LOCALAPPDATA%\\Programs\\Gridwright;%PATH%\"\r\n"
                         "@gridwright-cli check --as testlib " +
                             keyOf(which).toUtf8() + " %*\r\n@exit /b %errorlevel%\r\n"};
}

std::vector<SetFile> layOut(Kind which, const std::vector<ContestTest>& tests,
                            std::optional<ContestSystem> system) {
    std::vector<SetFile> files;
    const auto addTests = [&](const QString& input, const QString& output) {
        const bool isCms = system == ContestSystem::Cms;
        const int digits =
            isCms ? 1 : std::max<int>(2, static_cast<int>(QString::number(tests.size()).size()));
        int number = isCms ? 0 : 1;
        for (const ContestTest& test : tests) {
            files.push_back({input.arg(number, digits, 10, QChar(u'0')), test.input});
            files.push_back({output.arg(number++, digits, 10, QChar(u'0')), test.output});
        }
    };
    if (!system) {
        addTests("%1.in", "%1.out");
    } else if (system == ContestSystem::Testlib) {
        addTests("tests/%1", "tests/%1.a");
        files.push_back(checkerScript("check", which, *system));
        files.push_back(checkerBatch(which));
    } else if (system == ContestSystem::Kattis) {
        addTests("data/secret/%1.in", "data/secret/%1.ans");
        files.push_back(
            {"problem.yaml", "name: " + nameOf(which).toUtf8() + "\nvalidation: custom\n"});
        files.push_back({"output_validators/gridwright/build", "#!/bin/sh\n", true});
        files.push_back(checkerScript("output_validators/gridwright/run", which, *system));
    } else {
        addTests("input/input%1.txt", "output/output%1.txt");
        files.push_back(
            {"task.yaml", QStringLiteral("name: %1\ntitle: %2\nn_input: %3\ninfile: \"\"\n"
                                         "outfile: \"\"\ntime_limit: 10\nmemory_limit: 256\n")
                              .arg(keyOf(which), nameOf(which))
                              .arg(tests.size())
                              .toUtf8()});
        files.push_back(checkerScript("check/checker", which, *system));
    }
    return files;
}

void refuseOtherTests(const Path& folder, const std::vector<SetFile>& files) {
    static const QRegularExpression numbered(R"(^\d+\.(in|out)$)");
    // A set in a system's layout starts with the same file as any other in it.
    const Path first = folder / pathOf(files.front().name);
    fs::create_directories(first.parent_path());
    for (const fs::directory_entry& entry : fs::directory_iterator(first.parent_path()))
        if (const QString name = titleOf(entry.path());
            name.contains(numbered) || entry.path() == first)
            throw FileError(
                Message::tr("it already holds tests, such as %1: choose another folder").arg(name));
}

/// Unlike AtomicFile, it fails if the file exists, and does not wait for the disk.
void writeNewFile(const Path& path, const QByteArray& bytes, std::vector<Path>& made) {
    fs::create_directories(path.parent_path());
    platform::File file(path, platform::File::Access::Create);
    made.push_back(path);
    file.write({bytes.data(), static_cast<std::size_t>(bytes.size())});
    file.close();
}

} // namespace

std::optional<std::vector<ContestTest>> makeTests(Kind which, const TestPlan& plan,
                                                  const Deadline& deadline) {
    return withGame(which, [&]<typename Game>(Game) -> std::optional<std::vector<ContestTest>> {
        std::vector<ContestTest> tests;
        if constexpr (HasTestSets<Game>) {
            for (const auto& input : Game::testInputs(plan, deadline)) {
                // Which of several right answers a search gives may depend on its threads.
                Control control = deadline.control();
                control.threads = 1;
                std::string output;
                if (!FormOf<Game>::appendOutput(output, input, control))
                    return std::nullopt;
                tests.push_back({toContestText(input), QByteArray::fromStdString(output)});
            }
        }
        return deadline.hasPassed() ? std::nullopt : std::optional(std::move(tests));
    });
}

std::optional<TestSizes> testSizesOf(Kind which) {
    return withGame(which, []<typename Game>(Game) -> std::optional<TestSizes> {
        if constexpr (HasTestSets<Game>)
            return Game::testSizes;
        else
            return std::nullopt;
    });
}

QStringList contestSystemKeys() {
    return {"testlib", "kattis", "cms"};
}

void writeTests(const Path& folder, Kind which, const std::vector<ContestTest>& tests,
                std::optional<ContestSystem> system) {
    std::vector<Path> made;
    try {
        const std::vector<SetFile> files = layOut(which, tests, system);
        refuseOtherTests(folder, files);
        for (const SetFile& file : files) {
            writeNewFile(folder / pathOf(file.name), file.bytes, made);
            if (file.isScript)
                fs::permissions(made.back(),
                                fs::perms::owner_exec | fs::perms::group_exec |
                                    fs::perms::others_exec,
                                fs::perm_options::add);
        }
    } catch (const std::system_error& error) {
        std::error_code ignored;
        for (const Path& path : made)
            fs::remove(path, ignored);
        throw FileError(Message::tr("the tests could not be saved: %1").arg(causeOf(error.code())));
    }
}

} // namespace gridwright::formats
