#include "ui/side/win_report.h"

#include "formats/challenge.h"

namespace gridwright::ui {

QString WinReport::name() const {
    if (const std::optional<int> lesson = supply_.lesson())
        return tr("Lesson %1: %2").arg(*lesson + 1).arg(lessonsFor(bench_.kind())[*lesson].title);
    if (const std::optional<int> index = bench_.picture()) {
        const Example& picture = bench_.info().book[*index];
        return tr("%1 · %2").arg(picture.title, nameOf(picture.level));
    }
    const std::optional<PuzzleId> id = supply_.id();
    if (!id)
        return {};
    const std::optional<QDate> day = dayOf(*id);
    if (!day)
        return tr("%1 · %2").arg(nameOf(id->level), id->text());
    return tr("%1 · %2").arg(dayText(*day), nameOf(id->level));
}

QString WinReport::effort() const {
    const formats::Effort& spent = bench_.document().effort();
    //: %1 is a time, as in 2:05.
    return (bench_.hasSeenSolution() ? tr("Solved in %1, after seeing the solution.")
            : spent.hints > 0        ? tr("Solved in %1, with %n hint(s).", nullptr, spent.hints)
                                     : tr("Solved in %1, with no hints."))
        .arg(timeText(spent.seconds));
}

QString WinReport::comparison(const PuzzleId& id) const {
    const formats::Effort& spent = bench_.document().effort();
    const std::optional<int> best = bench_.shelf().record.bestBesides(id, spent.seconds);
    if (!best)
        return {};
    const bool isBetter = spent.hints == 0 && !bench_.hasSeenSolution() && spent.seconds < *best;
    return (isBetter ? tr("That beats your best time at this size and level, %1.")
                     : tr("Your best time at this size and level is %1."))
        .arg(timeText(*best));
}

QStringList WinReport::summaryOf(QDate day) const {
    const Record& record = bench_.shelf().record;
    const std::map<Kind, Record::Win> solved = record.dailies()[day];
    QStringList sentences;
    if (std::ssize(solved) == allKeys().size()) {
        QStringList games;
        for (const auto& [game, win] : solved)
            //: %1 is the name of a puzzle, such as Flip, and is not inflected.
            games << (win.seconds ? tr("%1 in %2").arg(nameOf(game), timeText(*win.seconds))
                                  : tr("%1 with hints").arg(nameOf(game)));
        sentences << tr("This day is complete: %1.").arg(NameList(games).all());
    }
    if (const int days = record.streak(QDate::currentDate()); days > (sentences.empty() ? 1 : 0))
        sentences << tr("Your streak is %n day(s).", nullptr, days);
    return sentences;
}

bool WinReport::suggestsNextLevel() const {
    const std::optional<PuzzleId> id = supply_.id();
    return bench_.isPlayMode() && bench_.coach().phase() == Phase::Won && id &&
           bench_.document().effort().hints == 0 && bench_.shelf().record.hasOutgrown(*id);
}

QString WinReport::note() const {
    QStringList sentences{effort()};
    if (const std::optional<PuzzleId> id = supply_.id()) {
        sentences << comparison(*id);
        if (const std::optional<QDate> day = dayOf(*id))
            sentences << summaryOf(*day);
        if (suggestsNextLevel())
            sentences << tr("You look ready for the next level.");
    }
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString WinReport::lineToShare() const {
    const std::optional<PuzzleId> id = supply_.id();
    QStringList parts{nameOf(bench_.kind()), id ? nameOf(id->level) : name()};
    if (const std::optional<QDate> day = id ? dayOf(*id) : std::nullopt)
        parts.back() = tr("%1 · %2").arg(day->toString(Qt::ISODate), parts.back());
    parts.removeAll(QString());
    return QStringLiteral("Gridwright %1. %2 %3")
        .arg(parts.join(", "), effort(),
             id ? id->text() : formats::toChallenge(bench_.document().puzzle()));
}

} // namespace gridwright::ui
