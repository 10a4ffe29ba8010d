#include "ui/model/record.h"

#include <QSettings>

namespace gridwright::ui::record {

namespace {

constexpr int mostRememberedIds = 1000;

/// As in "record/F8M/".
QString groupOf(const PuzzleId& id) {
    return "record/" + id.text().section('-', 0, 0) + '/';
}

Line lineOf(Kind kind, const PuzzleId& id) {
    const QSettings settings;
    Line line{kind, id.size, id.level,
              std::clamp(settings.value(groupOf(id) + "solved").toInt(), 0, PuzzleId::largestSeed)};
    if (const int best = settings.value(groupOf(id) + "best").toInt(); best > 0)
        line.bestSeconds = best;
    return line;
}

} // namespace

bool hasSolved(const PuzzleId& id) {
    return QSettings().value("record/ids").toStringList().contains(id.text());
}

bool addWin(const PuzzleId& id, const formats::Effort& effort) {
    const std::optional<Kind> kind = kindOf(id);
    if (!kind || id.series != Series::Reasoned || effort.sawSolution || hasSolved(id))
        return false;
    QSettings settings;
    const QStringList ids = QStringList(id.text()) + settings.value("record/ids").toStringList();
    settings.setValue("record/ids", ids.mid(0, mostRememberedIds));
    const Line line = lineOf(*kind, id);
    settings.setValue(groupOf(id) + "solved", line.solved + 1);
    const int seconds = std::max(1, effort.seconds);
    if (effort.hints > 0 || (line.bestSeconds && *line.bestSeconds <= seconds))
        return false;
    settings.setValue(groupOf(id) + "best", seconds);
    return line.bestSeconds.has_value();
}

std::vector<Line> lines() {
    std::vector<Line> all;
    Games::forEach([&]<typename Game>(Game) {
        for (int size = Game::sizes.smallest; size <= Game::sizes.largest; ++size)
            for (const Level level : allLevels)
                all.push_back(lineOf(kind<Game>, {Game::idLetter, size, level}));
    });
    std::erase_if(all, [](const Line& line) { return line.solved == 0; });
    return all;
}

void clear() {
    QSettings().remove("record");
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
