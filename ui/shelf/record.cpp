#include "ui/shelf/record.h"

#include <QLocale>

namespace gridwright::ui {

namespace {

constexpr const char* forfeited = "forfeited"; // In place of a series.

QString seriesOf(PuzzleId id) {
    id.seed = 0;
    return id.text();
}

} // namespace

Record::Wins Record::read(const std::stop_token& stop) const {
    Wins wins;
    for (const Database::Row& row :
         store_.read("SELECT * FROM wins", {}, stop).value_or(Database::Rows())) {
        const int best = row["best"].toInt();
        wins[row["id"].toString()] = {row["series"].toString(), row["count"].toInt(),
                                      best > 0 ? std::optional(best) : std::nullopt};
    }
    return wins;
}

bool Record::hasForfeited(const QString& name) const {
    return wins_.contains(name) && wins_.at(name).series == forfeited;
}

std::map<QDate, std::map<Kind, Record::Win>> Record::dailies() const {
    std::map<QDate, std::map<Kind, Win>> days;
    for (const auto& [name, win] : wins_)
        if (const std::optional<PuzzleId> id = PuzzleId::parse(name); id && win.series != forfeited)
            if (const std::optional<QDate> day = dayOf(*id))
                days[*day][kindOf(*id).value()] = win;
    return days;
}

int Record::streak(QDate today) const {
    const auto solved = dailies();
    int days = 0;
    for (QDate day = solved.contains(today) ? today : today.addDays(-1); solved.contains(day);
         day = day.addDays(-1))
        ++days;
    return days;
}

std::optional<int> Record::bestBesides(const PuzzleId& id, int seconds) const {
    const QString own = id.text();
    const QString series = seriesOf(id);
    std::optional<int> best;
    for (const auto& [name, win] : wins_)
        if (win.series == series && win.seconds && (name != own || *win.seconds < seconds))
            best = std::min(*win.seconds, best.value_or(*win.seconds));
    return best;
}

bool Record::hasOutgrown(const PuzzleId& id) const {
    constexpr int enough = 3;
    if (id.level == Level::Hard)
        return false;
    const QString series = seriesOf(id);
    const QString harder = seriesOf(oneLevelUp(id));
    int unaided = 0;
    for (const auto& [name, win] : wins_) {
        if (win.series == harder)
            return false;
        unaided += win.series == series && win.seconds ? 1 : 0;
    }
    return unaided >= enough;
}

std::vector<Record::Line> Record::lines() const {
    std::vector<Line> all;
    for (const auto& [name, win] : wins_) {
        const std::optional<PuzzleId> id = PuzzleId::parse(win.series);
        if (!id || !kindOf(*id) || win.count == 0)
            continue;
        const auto found = std::ranges::find(all, *id, &Line::series);
        Line& line = found == all.end() ? all.emplace_back(Line{*id}) : *found;
        line.solved += win.count;
        if (win.seconds)
            line.bestSeconds = std::min(*win.seconds, line.bestSeconds.value_or(*win.seconds));
    }
    std::ranges::sort(all, {}, [](const Line& line) {
        return std::tuple(kindOf(line.series), line.series.size, line.series.level);
    });
    return all;
}

void Record::insert(const QString& name, const Win& win) {
    wins_.emplace(name, win);
    store_.write([=](Database& database) {
        database.run(
            "INSERT OR IGNORE INTO wins (id, series, count, best) VALUES (?, ?, ?, ?)",
            {name, win.series, win.count, win.seconds ? QVariant(*win.seconds) : QVariant()});
    });
}

void Record::add(const QString& name, const formats::Effort& effort) {
    const std::optional<PuzzleId> id = PuzzleId::parse(name);
    Win win{id ? seriesOf(*id) : QString(), 1};
    if (effort.hints == 0 && !hasForfeited(name + " time"))
        win.seconds = std::max(1, effort.seconds);
    insert(name, effort.sawSolution ? Win{forfeited} : win);
}

void Record::noteHint(const QString& name) {
    if (!hasForfeited(name + " time"))
        insert(name + " time", {forfeited});
}

void Record::addSums(const std::vector<Line>& sums, const QStringList& ids) {
    const QString batch = QString::fromLatin1(digestOf(ids.join(u' ').toUtf8()));
    for (const Line& line : sums)
        insert(seriesOf(line.series) + u' ' + batch,
               {seriesOf(line.series), line.solved, line.bestSeconds});
    for (const QString& text : ids)
        if (const std::optional<PuzzleId> id = PuzzleId::parse(text))
            insert(id->text(), {seriesOf(*id)});
}

void Record::clear() {
    wins_.clear();
    store_.write([](Database& database) { database.run("DELETE FROM wins"); });
}

QString timeText(int seconds) {
    const auto padded = [](int number) {
        return QStringLiteral("%1").arg(number, 2, 10, QChar(u'0'));
    };
    const int minutes = seconds / 60;
    return minutes < 60 ? QStringLiteral("%1:%2").arg(minutes).arg(padded(seconds % 60))
                        : QStringLiteral("%1:%2:%3")
                              .arg(minutes / 60)
                              .arg(padded(minutes % 60), padded(seconds % 60));
}

QString dayText(QDate day) {
    return day == QDate::currentDate() ? QCoreApplication::translate("Games", "Today")
                                       : QLocale().toString(day, QLocale::ShortFormat);
}

} // namespace gridwright::ui
