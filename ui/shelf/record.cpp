#include "ui/shelf/record.h"

namespace gridwright::ui::record {

namespace {

QString seriesOf(PuzzleId id) {
    id.seed = 0;
    return id.text();
}

void insert(Shelf& shelf, const QString& id, const Line& line) {
    shelf.write([id, line](Database& database) {
        database.run("INSERT OR IGNORE INTO wins VALUES (?, ?, ?, ?)",
                     {id, seriesOf(line.series), line.solved,
                      line.bestSeconds ? QVariant(*line.bestSeconds) : QVariant()});
    });
}

} // namespace

bool addWin(Shelf& shelf, const PuzzleId& id, const formats::Effort& effort) {
    if (id.series != Series::Reasoned || effort.sawSolution)
        return false;
    const int seconds = std::max(1, effort.seconds);
    const bool isFastest = shelf.read([&](Database& database) {
        return database
            .run("SELECT min(best) > ? AND sum(id = ?) = 0 FROM wins WHERE series = ?",
                 {seconds, id.text(), seriesOf(id)})
            .front()
            .front()
            .toBool();
    });
    insert(shelf, id.text(), {id, 1, effort.hints == 0 ? std::optional(seconds) : std::nullopt});
    return isFastest && effort.hints == 0;
}

void addSums(Shelf& shelf, const std::vector<Line>& sums, const QStringList& ids) {
    const QString batch = QString::fromLatin1(digestOf(ids.join(u' ').toUtf8()));
    for (const Line& line : sums)
        insert(shelf, seriesOf(line.series) + u' ' + batch, line);
    for (const QString& text : ids)
        if (const std::optional<PuzzleId> id = PuzzleId::parse(text))
            insert(shelf, id->text(), {*id});
}

std::vector<Line> lines(Shelf& shelf) {
    std::vector<Line> all;
    for (const Database::Row& row : shelf.read([](Database& database) {
             return database.run("SELECT series, sum(count), min(best) FROM wins GROUP BY series");
         })) {
        const std::optional<PuzzleId> id = PuzzleId::parse(row[0].toString());
        if (id && kindOf(*id) && row[1].toInt() > 0)
            all.push_back({*id, row[1].toInt(),
                           row[2].isNull() ? std::nullopt : std::optional(row[2].toInt())});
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
