#include "ui/shelf/record.h"

namespace gridwright::ui::record {

namespace {

QString seriesOf(PuzzleId id) {
    id.seed = 0;
    return id.text();
}

void insert(Shelf& shelf, const QString& name, const QString& series, int count,
            std::optional<int> seconds) {
    shelf.write([=](Database& database) {
        database.run("INSERT OR IGNORE INTO wins VALUES (?, ?, ?, ?)",
                     {name, series, count, seconds ? QVariant(*seconds) : QVariant()});
    });
}

void insertWin(Shelf& shelf, const QString& name, const QString& series,
               const formats::Effort& effort) {
    if (!effort.sawSolution)
        insert(shelf, name, series, 1,
               effort.hints == 0 ? std::optional(std::max(1, effort.seconds)) : std::nullopt);
}

std::optional<int> secondsIn(const QVariant& best) {
    return best.isNull() ? std::nullopt : std::optional(best.toInt());
}

} // namespace

Wins::Wins(Shelf& shelf) {
    for (const Database::Row& row : shelf.read(
             [](Database& database) { return database.run("SELECT id, series, best FROM wins"); }))
        wins_[row[0].toString()] = {row[1].toString(), secondsIn(row[2])};
}

bool Wins::hasDaily(Kind game, QDate day) const {
    return std::ranges::any_of(
        allLevels, [&](Level level) { return has(puzzleOfTheDay(game, day, level).text()); });
}

int Wins::streak(QDate today) const {
    const auto isSolved = [this](QDate day) {
        return findKind([&]<typename Game>(Game) { return hasDaily(kind<Game>, day); }).has_value();
    };
    int days = 0;
    for (QDate day = isSolved(today) ? today : today.addDays(-1); isSolved(day);
         day = day.addDays(-1))
        ++days;
    return days;
}

std::optional<int> Wins::bestBesides(const PuzzleId& id, int seconds) const {
    const QString own = id.text();
    const QString series = seriesOf(id);
    std::optional<int> best;
    for (const auto& [name, win] : wins_)
        if (win.series == series && win.seconds && (name != own || *win.seconds < seconds))
            best = std::min(*win.seconds, best.value_or(*win.seconds));
    return best;
}

bool Wins::hasOutgrown(const PuzzleId& id) const {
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

void addWin(Shelf& shelf, const PuzzleId& id, const formats::Effort& effort) {
    if (id.series == Series::Reasoned)
        insertWin(shelf, id.text(), seriesOf(id), effort);
}

void addPicture(Shelf& shelf, const QString& file, const formats::Effort& effort) {
    insertWin(shelf, file, {}, effort);
}

void addSums(Shelf& shelf, const std::vector<Line>& sums, const QStringList& ids) {
    const QString batch = QString::fromLatin1(digestOf(ids.join(u' ').toUtf8()));
    for (const Line& line : sums)
        insert(shelf, seriesOf(line.series) + u' ' + batch, seriesOf(line.series), line.solved,
               line.bestSeconds);
    for (const QString& text : ids)
        if (const std::optional<PuzzleId> id = PuzzleId::parse(text))
            insert(shelf, id->text(), seriesOf(*id), 0, std::nullopt);
}

std::vector<Line> lines(Shelf& shelf) {
    std::vector<Line> all;
    for (const Database::Row& row : shelf.read([](Database& database) {
             return database.run("SELECT series, sum(count), min(best) FROM wins GROUP BY series");
         })) {
        const std::optional<PuzzleId> id = PuzzleId::parse(row[0].toString());
        if (id && kindOf(*id) && row[1].toInt() > 0)
            all.push_back({*id, row[1].toInt(), secondsIn(row[2])});
    }
    std::ranges::sort(all, {}, [](const Line& line) {
        return std::tuple(kindOf(line.series), line.series.size, line.series.level);
    });
    return all;
}

void clear(Shelf& shelf) {
    shelf.write([](Database& database) { database.run("DELETE FROM wins"); });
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

} // namespace gridwright::ui::record
