#include "formats/test_files.h"

#include "each_output.h"
#include "each_test_set.h"
#include "formats/file_name.h"
#include "formats/message.h"
#include "formats/writer.h"

#include <QRegularExpression>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace gridwright::formats {

namespace {

namespace fs = std::filesystem;

void refuseOtherTests(const fs::path& folder) {
    static const QRegularExpression numbered(R"(^\d+\.(in|out)$)");
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (const QString name = pathFrom(entry.path().filename().native());
            name.contains(numbered))
            throw FileError(
                Message::tr("it already holds tests, such as %1: choose another folder").arg(name));
}

/// Unlike AtomicFile, it fails if the file exists, and does not wait for the disk.
void writeNewFile(const fs::path& path, const QByteArray& bytes, std::vector<fs::path>& made) {
    std::FILE* file = std::fopen(path.c_str(), "wxe");
    if (file != nullptr) {
        made.push_back(path);
        const bool isWritten = std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
        if (std::fclose(file) == 0 && isWritten)
            return;
    }
    throw fs::filesystem_error("", std::error_code(errno, std::generic_category()));
}

} // namespace

std::optional<std::vector<ContestTest>> makeTests(Kind which, const TestPlan& plan,
                                                  const Deadline& deadline) {
    return withGame(which, [&](auto game) -> std::optional<std::vector<ContestTest>> {
        std::vector<ContestTest> tests;
        for (const auto& input : testInputs(game, plan, deadline)) {
            // Which of several right answers a search gives may depend on its threads.
            Control control = deadline.control();
            control.threads = 1;
            std::string output;
            if (!appendOutput(output, input, control))
                return std::nullopt;
            tests.push_back({toContestText(input), QByteArray::fromStdString(output)});
        }
        return deadline.hasPassed() ? std::nullopt : std::optional(std::move(tests));
    });
}

QString testName(std::size_t index, std::size_t count) {
    const qsizetype digits = std::max<qsizetype>(2, QString::number(count).size());
    return QString::number(index + 1).rightJustified(digits, u'0');
}

void writeTests(const QString& folder, const std::vector<ContestTest>& tests) {
    // Passing the file-size limit must fail the write, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    const fs::path directory = nativePath(folder);
    std::vector<fs::path> made;
    try {
        fs::create_directories(directory);
        refuseOtherTests(directory);
        for (std::size_t index = 0; index < tests.size(); ++index) {
            const std::string name = testName(index, tests.size()).toStdString();
            writeNewFile(directory / (name + ".in"), tests[index].input, made);
            writeNewFile(directory / (name + ".out"), tests[index].output, made);
        }
    } catch (const fs::filesystem_error& error) {
        std::error_code ignored;
        for (const fs::path& path : made)
            fs::remove(path, ignored);
        throw FileError(Message::tr("the tests could not be saved: %1")
                            .arg(qt_error_string(error.code().value())));
    }
}

} // namespace gridwright::formats
