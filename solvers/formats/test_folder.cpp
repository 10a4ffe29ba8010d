#include "formats/test_folder.h"

#include "formats/file_error.h"
#include "formats/file_name.h"

#include <QRegularExpression>

#include <map>

namespace gridwright::formats {
namespace {

/// Sorts 2 before 10.
QString sortKeyOf(const QString& name) {
    static const QRegularExpression run(R"((\d+)|\D+)");
    constexpr int digits = 20;
    QString key;
    for (const QRegularExpressionMatch& part : run.globalMatch(name))
        key += part.captured().rightJustified(part.hasCaptured(1) ? digits : 0, u'0');
    return key.toCaseFolded();
}

std::vector<NamedPath> entriesOf(const Path& folder, std::filesystem::file_type type) try {
    std::multimap<QString, NamedPath> sorted;
    std::error_code unknownType;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(folder))
        if (const QString name = titleOf(entry.path());
            !name.startsWith(u'.') && entry.status(unknownType).type() == type)
            sorted.emplace(sortKeyOf(name), NamedPath{name, entry.path()});
    std::vector<NamedPath> entries;
    entries.reserve(sorted.size());
    for (const auto& [key, entry] : sorted)
        entries.push_back(entry);
    return entries;
} catch (const std::system_error& error) {
    throw unreadable(causeOf(error.code()));
}

std::vector<NamedPath> filesIn(const Path& folder) {
    return entriesOf(folder, std::filesystem::file_type::regular);
}

/// The files whose names match, each named by the pattern's first group.
std::vector<NamedPath> filesLike(const std::vector<NamedPath>& all,
                                 const QRegularExpression& pattern) {
    std::vector<NamedPath> files;
    for (const auto& [name, path] : all)
        if (const QRegularExpressionMatch found = pattern.match(name); found.hasMatch())
            files.push_back({found.captured(1), path});
    return files;
}

/// Its last number, if it has one.
std::optional<qulonglong> numberIn(const QString& name) {
    static const QRegularExpression last(R"((\d+)\D*$)");
    const QRegularExpressionMatch found = last.match(name);
    return found.hasMatch() ? std::optional(found.captured(1).toULongLong()) : std::nullopt;
}

} // namespace

std::vector<NamedPath> findTests(const Path& folder) {
    static const QRegularExpression input(R"(^(?|(.+)\.in|(input\d+)\.txt|(\d+))$)");
    std::vector<NamedPath> tests = filesLike(filesIn(folder), input);
    for (const char* inside : {"tests", "data/secret", "input"})
        if (std::error_code absent; tests.empty() && is_directory(folder / inside, absent))
            tests = filesLike(filesIn(folder / inside), input);
    if (tests.empty())
        throw FileError(Message::tr("it holds no tests, such as 01.in"));
    return tests;
}

Outputs findOutputs(const Path& folder, const std::vector<NamedPath>& tests) {
    const std::vector<NamedPath> files = filesIn(folder);
    std::map<QString, Path> byName;
    std::map<std::optional<qulonglong>, Path> byNumber;
    // The likeliest endings go first, as 01.txt beside 01.out is some other file.
    for (const char* ending : {"out", "ans", "a", "txt"}) {
        const QRegularExpression output(QStringLiteral(R"(^(.+)\.%1$)").arg(ending),
                                        QRegularExpression::CaseInsensitiveOption);
        for (const auto& [name, path] : filesLike(files, output)) {
            byName.emplace(name, path);
            byNumber.emplace(numberIn(name), path);
        }
    }
    std::map<std::optional<qulonglong>, int> testsWithNumber;
    for (const NamedPath& test : tests)
        ++testsWithNumber[numberIn(test.name)];

    Outputs outputs;
    for (const NamedPath& test : tests) {
        const std::optional<qulonglong> number = numberIn(test.name);
        std::optional<Path>& output = outputs.emplace_back();
        if (byName.contains(test.name))
            output = byName[test.name];
        else if (number && testsWithNumber[number] == 1 && byNumber.contains(number))
            output = byNumber[number];
    }
    return outputs;
}

std::vector<NamedPath> findFolders(const Path& folder) {
    return entriesOf(folder, std::filesystem::file_type::directory);
}

} // namespace gridwright::formats
