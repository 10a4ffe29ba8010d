#include "cli/frame/arguments.h"

#include "cli/frame/failure.h"
#include "command_line.h"
#include "formats/file_error.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright::cli {

using games::SizeRange;

namespace {

QStringList decoded(QStringList words) {
    std::ranges::transform(words, words.begin(), textOfWord);
    return words;
}

} // namespace

Arguments::Arguments(const QStringList& words, const QString& options) {
    // testlib's -appes has one dash.
    parser_.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser_.addOption(QCommandLineOption(QStringList{"h", "help"}));
    const QString all = "version json threads= time-limit= " + options;
    for (const QString& option : all.split(u' ', Qt::SkipEmptyParts)) {
        if (option.endsWith(u'='))
            parser_.addOption({option.chopped(1), {}, "value"});
        else
            parser_.addOption(QCommandLineOption(option));
    }
    if (!parser_.parse(words))
        throw UsageError(textOfWord(parser_.errorText()));
}

QString Arguments::value(const QString& option) const {
    return formats::textOf(path(option));
}

QStringList Arguments::values(const QString& option) const {
    return decoded(parser_.values(option));
}

Path Arguments::path(const QString& option) const {
    if (values(option).size() > 1)
        throw UsageError(Message::tr("--%1 is given more than once").arg(option));
    return pathOfWord(parser_.value(option));
}

std::uint64_t Arguments::number(const QString& option, std::uint64_t least,
                                std::uint64_t most) const {
    bool isNumber = false;
    const std::uint64_t number = value(option).toULongLong(&isNumber);
    if (!isNumber || number < least || number > most)
        refuse(option, value(option),
               Message::tr("a whole number from %1 to %2").arg(least).arg(most));
    return number;
}

SizeRange Arguments::range(const QString& option, SizeRange allowed) const {
    static const QRegularExpression ends(R"(^(\d\d?|[1-9]\d\d)(?:-((?1)))?\z)");
    const QRegularExpressionMatch match = ends.match(value(option));
    const SizeRange range{match.captured(1).toInt(),
                          match.captured(match.hasCaptured(2) ? 2 : 1).toInt()};
    if (!allowed.contains(range.smallest) || !allowed.contains(range.largest) ||
        range.smallest > range.largest)
        refuse(option, value(option),
               Message::tr("a number, or a rising range such as 4-12, from %1 to %2")
                   .arg(allowed.smallest)
                   .arg(allowed.largest));
    return range;
}

QStringList Arguments::words() const {
    return decoded(parser_.positionalArguments());
}

std::vector<Path> Arguments::files() const {
    std::vector<Path> paths;
    for (const QString& word : parser_.positionalArguments())
        paths.push_back(pathOfWord(word));
    return paths;
}

Path Arguments::file() const {
    if (files().size() > 1)
        throw UsageError(Message::tr("only one file can be read, but %1 follows %2")
                             .arg(formats::quoted(words()[1]), formats::quoted(words()[0])));
    return files().empty() ? "-" : files().front();
}

std::optional<std::chrono::duration<double>> Arguments::timeLimit(double defaultSeconds) const {
    constexpr double mostSeconds = 1e9;
    bool isNumber = true;
    const double seconds =
        has("time-limit") ? value("time-limit").toDouble(&isNumber) : defaultSeconds;
    if (!isNumber || !(seconds >= 0 && seconds <= mostSeconds))
        refuse("time-limit", value("time-limit"), Message::tr("seconds, or 0 for no limit"));
    if (seconds == 0)
        return std::nullopt;
    return std::chrono::duration<double>(seconds);
}

int Arguments::threads() const {
    constexpr int mostThreads = 1024;
    return has("threads") ? static_cast<int>(number("threads", 0, mostThreads)) : 0;
}

void Arguments::allowOneOf(const QStringList& options) const {
    QStringList given = options;
    given.removeIf([this](const QString& option) { return !has(option); });
    if (given.size() > 1)
        throw UsageError(Message::tr("--%1 and --%2 do not go together").arg(given[0], given[1]));
}

void Arguments::requireWith(const QString& option, const QStringList& anyOf) const {
    if (has(option) && std::ranges::none_of(anyOf, [this](const QString& it) { return has(it); }))
        throw UsageError(
            Message::tr("--%1 needs --%2").arg(option, anyOf.join(Message::tr(" or --"))));
}

void Arguments::refuseFileWith(const QString& option) const {
    if (has(option) && !files().empty())
        throw UsageError(Message::tr("give a file or --%1, not both").arg(option));
}

void Arguments::refuse(const QString& option, const QString& value, const QString& wanted) {
    throw UsageError(
        Message::tr("--%1 takes %2, not %3").arg(option, wanted, formats::quoted(value)));
}

} // namespace gridwright::cli
