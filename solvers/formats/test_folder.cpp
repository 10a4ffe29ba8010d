#include "formats/test_folder.h"

#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/test_report.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace gridwright::formats {
namespace {

namespace fs = std::filesystem;

/// Sorts 2 before 10.
QString sortKeyOf(const QString& name) {
    static const QRegularExpression run(R"((\d+)|\D+)");
    constexpr int digits = 20;
    QString key;
    for (const QRegularExpressionMatch& part : run.globalMatch(name))
        key += part.captured().rightJustified(part.hasCaptured(1) ? digits : 0, u'0');
    return key.toCaseFolded();
}

std::vector<NamedPath> entriesOf(const Path& folder) try {
    std::multimap<QString, NamedPath> sorted;
    for (const Path& path : fs::directory_iterator(folder))
        sorted.emplace(sortKeyOf(titleOf(path)), NamedPath{titleOf(path), path});
    std::vector<NamedPath> entries;
    entries.reserve(sorted.size());
    for (const auto& [key, entry] : sorted)
        entries.push_back(entry);
    return entries;
} catch (const std::system_error& error) {
    throw unreadable(causeOf(error.code()));
}

/// What the pattern's groups keep of the name, if this is a plain file in sight that matches.
std::optional<QString> stemOf(const NamedPath& file, const QRegularExpression& pattern) {
    const QRegularExpressionMatch found = pattern.match(file.name);
    std::error_code unknown;
    if (!found.hasMatch() || file.name.startsWith(u'.') || !is_regular_file(file.path, unknown))
        return std::nullopt;
    return found.captured(1) + found.captured(2);
}

std::optional<QString> inputStemOf(const NamedPath& file) {
    static const QRegularExpression input(R"(^(?|(.+)\.in(\.\d+[a-z]*)?|(input\d+)\.txt|(\d+))$)");
    return stemOf(file, input);
}

std::optional<QString> outputStemOf(const NamedPath& file) {
    static const QRegularExpression output(
        R"((?i)^(?|(.+)\.out(\.\d+[a-z]*)|(.+)\.(?:out|ans|a|txt))$)");
    return inputStemOf(file) ? std::nullopt : stemOf(file, output);
}

/// Finds a test's name in a file's, word by word, whatever its case and leading zeros.
class TestNames {
public:
    struct Found {
        std::size_t test = 0;
        QString rest{};
    };

    explicit TestNames(const std::vector<NamedPath>& tests) {
        // A word that starts every name, such as the task's, tells no test from another.
        const QString first = wordsOf(tests.front().name).keys.value(0);
        const auto startsWithFirst = [&](const NamedPath& test) {
            const QStringList keys = wordsOf(test.name).keys;
            return keys.size() > 1 && keys.front() == first && first.front().isLetter();
        };
        if (std::ranges::all_of(tests, startsWithFirst))
            idle_ << first;
        for (std::size_t test = 0; test < tests.size(); ++test) {
            byName_.emplace(tests[test].name, test);
            byKeys_.emplace(wordsOf(tests[test].name).keys, test);
        }
    }

    std::optional<Found> onlyOneIn(QString stem) const {
        static const QRegularExpression copyMark(R"((?i)(\(\d+\)|(?<!\p{L})v\d+)$)");
        if (byName_.contains(stem))
            return Found{byName_.at(stem)};
        const auto [keys, starts, ends] = wordsOf(stem.remove(copyMark));
        std::vector<Found> found;
        // The longest first, since test 1 is not named by 1a.
        for (qsizetype first = 0, reach = 0; first < keys.size(); ++first) {
            for (qsizetype end = keys.size(); end > std::max(first, reach); --end) {
                auto [test, last] = byKeys_.equal_range(keys.sliced(first, end - first));
                for (; test != last; ++test, reach = end)
                    found.push_back({test->second, stem.left(ends.value(first - 1, 0)) + u' ' +
                                                       stem.mid(starts.value(end, stem.size()))});
            }
        }
        return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
    }

private:
    struct Words {
        QStringList keys;
        QList<qsizetype> starts;
        QList<qsizetype> ends;
    };

    Words wordsOf(const QString& name) const {
        static const QRegularExpression word(R"(0*(\d+)|([\p{L}\p{M}]+))");
        Words words;
        for (const QRegularExpressionMatch& found : word.globalMatch(name)) {
            const QString key = found.captured(found.lastCapturedIndex()).toCaseFolded();
            if (idle_.contains(key))
                continue;
            words.keys << key;
            words.starts << found.capturedStart();
            words.ends << found.capturedEnd();
        }
        return words;
    }

    /// Words that say nothing of a test or a pupil. The last two are Moodle's.
    QStringList idle_{"in", "input", "out", "output", "assignsubmission", "file"};
    std::map<QString, std::size_t> byName_;
    std::multimap<QStringList, std::size_t> byKeys_;
};

class OutputFinder {
public:
    OutputFinder(const Path& testFolder, const std::vector<NamedPath>& tests, std::stop_token stop)
        : testFolder_(testFolder), tests_(tests.size()), names_(tests), stop_(std::move(stop)) {
        for (const NamedPath& test : tests)
            accounted_.insert(test.path);
    }

    HandedIn search(const Path& folder) {
        title_ = titleOf(folder);
        searchBelow(folder, {});
        return std::move(found_);
    }

private:
    /// Each returns whether anything was used. `above` names the folders down to here.
    bool searchBelow(const Path& folder, const QStringList& above) {
        bool isUsed = false;
        for (const NamedPath& entry : entriesOf(folder)) {
            std::error_code unknown;
            const bool isFolder = is_directory(symlink_status(entry.path, unknown));
            if (stop_.stop_requested() || accounted_.contains(entry.path) ||
                (isFolder && isSameFile(entry.path, testFolder_)))
                continue;
            const qsizetype listed = found_.unused.size();
            if (isFolder ? enter(entry, above) : take(entry, above)) {
                isUsed = true;
                continue;
            }
            found_.unused.resize(listed);
            found_.unused << (above + QStringList(entry.name)).join(u'/') + (isFolder ? "/" : "");
        }
        return isUsed;
    }

    bool enter(const NamedPath& folder, const QStringList& above) try {
        return !folder.name.startsWith(u'.') &&
               searchBelow(folder.path, above + QStringList(folder.name));
    } catch (const FileError&) {
        return false;
    }

    bool take(const NamedPath& file, QStringList pupil) {
        const std::optional<QString> stem = outputStemOf(file);
        const std::optional<TestNames::Found> named = stem ? names_.onlyOneIn(*stem) : std::nullopt;
        if (!named)
            return false;
        pupil << named->rest.trimmed();
        pupil.removeAll(QString());
        auto& outputs = found_.outputs[pupil.empty() ? title_ : pupil.join(u'/')];
        outputs.resize(tests_);
        outputs[named->test].push_back(file.path);
        accounted_.insert(verdictBeside(file.path)); // It sorts after its output.
        return true;
    }

    Path testFolder_;
    std::size_t tests_;
    TestNames names_;
    std::stop_token stop_;
    std::set<Path> accounted_;
    QString title_;
    HandedIn found_;
};

} // namespace

std::vector<NamedPath> findTests(const Path& folder) {
    std::vector<NamedPath> tests;
    const auto addFrom = [&](const Path& place) {
        for (const NamedPath& file : entriesOf(place))
            if (const std::optional<QString> name = inputStemOf(file))
                tests.push_back({*name, file.path});
    };
    addFrom(folder);
    for (const char* inside : {"tests", "data/secret", "input"})
        if (std::error_code absent; tests.empty() && is_directory(folder / inside, absent))
            addFrom(folder / inside);
    if (tests.empty())
        throw FileError(Message::tr("it holds no tests, such as 01.in"));
    return tests;
}

HandedIn findOutputs(const Path& folder, const Path& testFolder,
                     const std::vector<NamedPath>& tests, const std::stop_token& stop) {
    return OutputFinder(testFolder, tests, stop).search(folder);
}

} // namespace gridwright::formats
