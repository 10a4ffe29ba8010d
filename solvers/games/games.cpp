#include "games/games.h"

#include <map>

namespace gridwright::games {

QString nameOf(Kind which) {
    return withGame(which, []<typename Game>(Game) { return Game::name(); });
}

QString keyOf(Kind which) {
    return withGame(which, []<typename Game>(Game) { return QString(Game::key); });
}

std::optional<Kind> kindWithKey(QStringView key) {
    return findKind([key]<typename Game>(Game) { return key == Game::key; });
}

QStringList allKeys() {
    QStringList keys;
    Games::forEach([&]<typename Game>(Game) { keys << Game::key; });
    return keys;
}

std::optional<Kind> kindOf(const PuzzleId& id) {
    return findKind([&]<typename Game>(Game) {
        SizeRange sizes = Game::sizes;
        if (id.series == Series::Classic) {
            if constexpr (!HasClassicIds<Game>)
                return false;
            else
                sizes = Game::classicSizes;
        }
        return id.letter == Game::idLetter && sizes.contains(id.size);
    });
}

std::optional<AnyState> generate(const PuzzleId& id, const Deadline& deadline) {
    return withGame(kindOf(id).value(), [&]<typename Game>(Game) -> std::optional<AnyState> {
        if constexpr (HasClassicIds<Game>)
            if (id.series == Series::Classic)
                return Game::generateClassic(id, deadline);
        return Game::generate(id, deadline);
    });
}

Offering offeringOf(Kind which) {
    return withGame(which, []<typename Game>(Game) {
        return Offering{Game::idLetter, Game::sizes, Game::usualSize};
    });
}

Level levelOfTheDay(QDate date) {
    return date.dayOfWeek() <= Qt::Tuesday  ? Level::Easy
           : date.dayOfWeek() <= Qt::Friday ? Level::Medium
                                            : Level::Hard;
}

PuzzleId puzzleOfTheDay(Kind which, QDate date, Level level) {
    const Offering offering = offeringOf(which);
    return {offering.idLetter, offering.usualSize, level,
            date.year() * 10'000 + date.month() * 100 + date.day()};
}

std::optional<QDate> dayOf(const PuzzleId& id) {
    const QDate date(id.seed / 10'000, id.seed / 100 % 100, id.seed % 100);
    const std::optional<Kind> game = kindOf(id);
    if (game && date.year() >= firstDailyYear && id == puzzleOfTheDay(*game, date, id.level))
        return date;
    return std::nullopt;
}

const std::vector<Lesson<AnyState>>& lessonsFor(Kind which) {
    static const auto all = [] {
        std::map<Kind, std::vector<Lesson<AnyState>>> lessons;
        Games::forEach([&]<typename Game>(Game) {
            auto& own = lessons[kind<Game>];
            if constexpr (HasLessons<Game>)
                for (const auto& lesson : Game::lessons())
                    own.push_back(
                        {lesson.title, lesson.guidance, lesson.state, lesson.level, lesson.rings});
        });
        return lessons;
    }();
    return all.at(which);
}

bool isBasicLesson(Kind which, int index) {
    const auto& lessons = lessonsFor(which);
    return index >= 0 && index < std::ssize(lessons) && lessons[index].level != Level::Hard;
}

} // namespace gridwright::games
