#include "games/generating.h"

#include "each_classic.h"
#include "each_generator.h"
#include "each_lessons.h"

#include <map>

namespace gridwright::games {

std::optional<AnyState> generate(const PuzzleId& id, const Deadline& deadline) {
    return withGame(kindOf(id).value(), [&](auto game) -> std::optional<AnyState> {
        return id.series == Series::Classic ? generateClassic(game, id, deadline)
                                            : generateReasoned(game, id, deadline);
    });
}

Offering offeringOf(Kind which) {
    return withGame(which, [](auto game) {
        return Offering{game.idLetter, game.sizes, game.usualSize};
    });
}

PuzzleId puzzleOfTheDay(Kind which, QDate date) {
    const Offering offering = offeringOf(which);
    const Level level = date.dayOfWeek() <= Qt::Tuesday  ? Level::Easy
                        : date.dayOfWeek() <= Qt::Friday ? Level::Medium
                                                         : Level::Hard;
    return {offering.idLetter, offering.usualSize, level,
            date.year() * 10'000 + date.month() * 100 + date.day()};
}

const std::vector<Lesson<AnyState>>& lessonsFor(Kind which) {
    static const auto all = [] {
        std::map<Kind, std::vector<Lesson<AnyState>>> lessons;
        Games::forEach([&]<typename Game>(Game game) {
            for (const auto& lesson : lessonsOf(game))
                lessons[kind<Game>].push_back({lesson.title, lesson.guidance, lesson.state});
        });
        return lessons;
    }();
    return all.at(which);
}

} // namespace gridwright::games
