#include "games/games.h"

#include <QRandomGenerator>

#include <map>

namespace gridwright::games {

namespace {

/// From this day on, a daily is chosen among the seeds YYMMDD000 and up. Before, it is YYYYMMDD.
const QDate firstChosenDaily(2027, 2, 1);
constexpr int seedsOfDay = 1000;
constexpr int centuryDigits = firstDailyYear * 10'000;

/// The chance that obvious steps, taken at random, are all of the one solution. `known` has it for
/// each rest of the solution that has been met.
template <typename Game, typename State>
double luckOf(const State& state, const Answer& rest, std::map<Answer, double>& known) {
    if (known.contains(rest))
        return known[rest];
    const std::vector<Region> steps = Game::obviousSteps(state);
    double sum = 0;
    for (const Region step : steps)
        if (Answer after = rest; std::erase(after, step) > 0)
            sum += luckOf<Game>(Game::withStep(state, step), after, known);
    return known[rest] = sum / static_cast<double>(steps.size());
}

template <typename Game, typename State>
bool resists(const State& state, Level level, const Deadline& deadline) {
    Control control = deadline.control();
    control.threads = 1;
    const Probe solution = Game::probe(state, {}, Deadline(control));
    std::map<Answer, double> known{{{}, 1}};
    // Only a search that ran to its end gives the fewest.
    return !deadline.hasPassed() &&
           luckOf<Game>(state, solution.rest, known) < (level == Level::Hard ? 0.095 : 0.45);
}

} // namespace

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

bool resistsGuessing(const AnyState& state, Level level, const Deadline& deadline) {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        if constexpr (HasGrades<Game>)
            return level == Level::Easy || resists<Game>(own, level, deadline);
        else
            return true;
    });
}

std::optional<Generated> grant(const Wish& wish, const Deadline& deadline) {
    for (PuzzleId id = wish.first; const std::optional<AnyState> state = generate(id, deadline);
         id.seed = (id.seed + 1) % (PuzzleId::largestSeed + 1))
        if (!wish.mustResist || resistsGuessing(*state, id.level, deadline))
            return Generated{id, *state};
    return std::nullopt;
}

Wish anyLike(PuzzleId id) {
    id.seed = QRandomGenerator::global()->bounded(1000, 1'000'000);
    return {id, id.series == Series::Reasoned};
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

Wish puzzleOfTheDay(Kind which, QDate date, Level level) {
    const Offering offering = offeringOf(which);
    const int digits = date.year() * 10'000 + date.month() * 100 + date.day();
    const bool isChosen = date >= firstChosenDaily;
    return {{offering.idLetter, offering.usualSize, level,
             isChosen ? (digits - centuryDigits) * seedsOfDay : digits},
            isChosen};
}

// An earlier release goes on with its own dailies, and their wins count.
std::optional<QDate> dayOf(const PuzzleId& id) {
    const bool isChosen = id.seed >= 100'000'000;
    const int digits = isChosen ? centuryDigits + id.seed / seedsOfDay : id.seed;
    const QDate date(digits / 10'000, digits / 100 % 100, digits % 100);
    const std::optional<Kind> game = kindOf(id);
    if (game && id.series == Series::Reasoned && id.size == offeringOf(*game).usualSize &&
        date >= (isChosen ? firstChosenDaily : QDate(firstDailyYear, 1, 1)))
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
