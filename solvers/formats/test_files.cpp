#include "formats/test_files.h"

#include "formats/all_forms.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/writer.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

namespace fs = std::filesystem;

void refuseOtherTests(const Path& folder) {
    static const QRegularExpression numbered(R"(^\d+\.(in|out)$)");
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (const QString name = titleOf(entry.path()); name.contains(numbered))
            throw FileError(
                Message::tr("it already holds tests, such as %1: choose another folder").arg(name));
}

/// Unlike AtomicFile, it fails if the file exists, and does not wait for the disk.
void writeNewFile(const Path& path, const QByteArray& bytes, std::vector<Path>& made) {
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

bool hasTestSets(Kind which) {
    return withGame(which, []<typename Game>(Game) { return HasTestSets<Game>; });
}

QString testName(std::size_t index, std::size_t count) {
    const qsizetype digits = std::max<qsizetype>(2, QString::number(count).size());
    return QString::number(index + 1).rightJustified(digits, u'0');
}

void writeTests(const Path& folder, const std::vector<ContestTest>& tests) {
    std::vector<Path> made;
    try {
        fs::create_directories(folder);
        refuseOtherTests(folder);
        for (std::size_t index = 0; index < tests.size(); ++index) {
            const std::string name = testName(index, tests.size()).toStdString();
            writeNewFile(folder / (name + ".in"), tests[index].input, made);
            writeNewFile(folder / (name + ".out"), tests[index].output, made);
        }
    } catch (const std::system_error& error) {
        std::error_code ignored;
        for (const Path& path : made)
            fs::remove(path, ignored);
        throw FileError(Message::tr("the tests could not be saved: %1").arg(causeOf(error.code())));
    }
}

} // namespace gridwright::formats
