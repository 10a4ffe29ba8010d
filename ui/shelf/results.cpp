#include "ui/shelf/results.h"

#include "formats/writer.h"
#include "ui/shelf/entry.h"

#include <QDataStream>

namespace gridwright::ui {

namespace {

constexpr qint64 mostResultBytes = 500'000'000;
constexpr const char* selectResult = "SELECT body FROM results WHERE key = ?";

/// Calls visit() for each number, in the order in which they are stored.
void forNumbersOf(auto& facts, const auto& visit) {
    auto& [lowerBound, isRoundOver, found, work, startsRoundAgain] = facts.headway;
    [&](auto&... numbers) { (visit(numbers), ...); }(facts.bound, facts.isOver, facts.count.total,
                                                     facts.count.classes, lowerBound, isRoundOver,
                                                     found, work, startsRoundAgain);
}

/// Empty if there is no row. So is a damaged one, which fails zlib's checksum.
Result unpacked(const Database::Rows& rows) {
    const QByteArray bytes =
        rows.empty() ? QByteArray() : qUncompress(rows[0]["body"].toByteArray());
    if (bytes.isEmpty())
        return {};
    QDataStream in(bytes);
    Result result;
    for (Facts* facts : {&result.proved, &result.claimed}) {
        forNumbersOf(*facts, [&]<typename Number>(Number& number) {
            quint64 stored = 0;
            in >> stored;
            number = static_cast<Number>(stored);
        });
        QByteArray checkpoint;
        in >> checkpoint;
        facts->checkpoint = checkpoint.toStdString();
    }
    int cost = 0;
    in >> result.seconds >> cost;
    std::vector<Answer> answers;
    for (QByteArray steps; !(in.atEnd());) {
        in >> steps;
        Answer& answer = answers.emplace_back();
        for (qsizetype at = 0; at + 2 < steps.size(); at += 3)
            answer.push_back({{steps[at], steps[at + 1]}, steps[at + 2]});
    }
    result.answers = Answers(std::move(answers), cost);
    return result;
}

} // namespace

QString resultKeyOf(const AnyPuzzle& puzzle) {
    return QString::fromLatin1(digestOf(formats::toJson({any::stateOf(puzzle)})));
}

QByteArray packed(const Result& result) {
    const std::vector<Answer> answers = toSaved(result, 0).answers;
    Facts proved = result.proved;
    // A list that is cut short comes back unfinished, and the rest is unpacked or found again.
    proved.isOver &= answers.size() == result.answers.size();
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    for (const Facts* facts : {&std::as_const(proved), &result.claimed}) {
        forNumbersOf(*facts, [&](auto number) { out << static_cast<quint64>(number); });
        out << QByteArray::fromStdString(facts->checkpoint);
    }
    out << result.seconds << result.answers.cost();
    for (const Answer& answer : answers) {
        QByteArray steps;
        for (const auto& [corner, side] : answer)
            for (const int number : {corner.row, corner.column, side})
                steps += static_cast<char>(number);
        out << steps;
    }
    return qCompress(bytes, 1);
}

ResultPtr Results::about(const QString& key) const {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(recent_, key, &std::pair<QString, ResultPtr>::first);
    if (found == recent_.end())
        return nullptr;
    recent_.splice(recent_.begin(), recent_, found);
    return found->second;
}

ResultPtr Results::remember(const QString& key, const Result& fresh) {
    const std::scoped_lock merging(learning_);
    const ResultPtr known = about(key);
    auto grown = std::make_shared<const Result>(known ? merged(*known, fresh) : fresh);

    constexpr AnswerIndex longList = 500'000; // It may take 100 MB.
    constexpr int mostLongLists = 2;
    constexpr int mostResults = 32;
    int longLists = grown->answers.size() > longList ? 1 : 0;
    int results = 1;
    const std::scoped_lock lock(mutex_);
    recent_.remove_if([&](const auto& old) {
        return old.first == key ||
               (old.second->answers.size() > longList && ++longLists > mostLongLists) ||
               ++results > mostResults;
    });
    return recent_.emplace_front(key, std::move(grown)).second;
}

Result Results::load(const QString& key, const std::stop_token& stop) {
    const Result stored =
        unpacked(store_.read(selectResult, {key}, stop).value_or(Database::Rows()));
    const bool isEmpty =
        stored.answers.empty() && stored.proved == Facts() && stored.claimed == Facts();
    const ResultPtr known = isEmpty ? about(key) : remember(key, stored);
    return known ? *known : Result();
}

bool Results::learn(const QString& key, const Result& fresh) {
    const std::scoped_lock merging(learning_); // Or an older result could be queued last.
    const ResultPtr known = about(key);
    const ResultPtr grown = remember(key, fresh);
    const bool adds = addsTo(*grown, known ? *known : Result());
    const auto keep = [key, grown](Database& database) {
        database.transact([&] {
            // Another window may have found more.
            const Database::Rows old = database.run(selectResult, {key});
            const QByteArray body = packed(merged(*grown, unpacked(old)));
            if (old.empty() || old[0]["body"] != body)
                database.put("results", {{"key", key}, {"size", body.size()}, {"body", body}});
            while (database.run("SELECT sum(size) FROM results").front().first().toLongLong() >
                   mostResultBytes)
                database.run("DELETE FROM results WHERE used = (SELECT min(used) FROM results)");
        });
    };
    store_.write(keep, key, adds && fresh.proved != Facts());
    return adds;
}

} // namespace gridwright::ui
