#include "ui/model/puzzle_supply.h"

#include "games/any_game.h"
#include "games/games.h"
#include "ui/look/keys.h"
#include "ui/model/preferences.h"

namespace gridwright::ui {

Wish dailyPuzzle(Kind game, QDate day) {
    return puzzleOfTheDay(game, day, preferences::dailyLevel().value_or(levelOfTheDay(day)));
}

Entry keyedEntry(const AnyState& start, const QString& title) {
    return {.file = {.state = start, .mode = formats::Mode::Play},
            .title = title,
            .key = resultKeyOf(any::puzzleOf(start))};
}

PuzzleSupply::PuzzleSupply(Workbench& bench) : bench_(bench) {
    connect(&bench.coach(), &Coach::won, this, [this] {
        preferences::setHasWon(bench_.kind());
        const std::optional<int> index = lesson();
        if ((index ? toolLevel() : level()) == Level::Hard)
            preferences::setKnowsHardRule(bench_.kind());
        else if (index)
            preferences::setNextLesson(bench_.kind(), *index + 1);
        hasNewWin_ = true;
    });
    connect(&bench, &Workbench::changed, this, &PuzzleSupply::recordWin);
    connect(&bench.document(), &Document::puzzleChanged, this, [this] {
        hasNewWin_ = false;
        if (!lesson())
            interrupted_ = nullptr;
    });
}

void PuzzleSupply::recordWin() {
    const QString name = bench_.recordName();
    if (name.isEmpty() || (!bench_.picture() && !bench_.isIdChecked()))
        return;
    if (bench_.document().effort().hints > 0)
        bench_.shelf().record.noteHint(name);
    if (std::exchange(hasNewWin_, false))
        bench_.shelf().record.add(name, bench_.document().effort());
}

void PuzzleSupply::startPlaying() {
    if (bench_.isPlayMode())
        return;
    const Document& document = bench_.document();
    const bool isNewcomer = hasLessons() && !preferences::hasWon(bench_.kind());
    const bool isUntouched = document.title() == bench_.info().examples.front().title &&
                             !hasGame(document.state()) && !bench_.result() &&
                             bench_.document().history().count() == 0;
    bench_.setMode(formats::Mode::Play);
    if (bench_.coach().phase() != Phase::Unplayable && !(isNewcomer && isUntouched))
        return;
    if (!isUntouched)
        emit bench_.remark(
            tr("There was nothing to play. In Edit, Undo (%1) brings your board back.")
                .arg(keyName(Key::Undo)));
    isNewcomer ? openLesson(0) : next();
}

std::optional<int> PuzzleSupply::lesson() const {
    const auto& lessons = lessonsFor(bench_.kind());
    for (int index = 0; index < std::ssize(lessons); ++index)
        if (any::puzzleOf(lessons[index].state) == bench_.document().puzzle())
            return index;
    return std::nullopt;
}

Level PuzzleSupply::toolLevel() const {
    const std::optional<int> index = lesson();
    return index ? lessonsFor(bench_.kind())[*index].level : Level::Hard;
}

std::optional<Level> PuzzleSupply::level() const {
    if (const std::optional<int> index = bench_.picture())
        return bench_.info().book[*index].level;
    const std::optional<PuzzleId> own = id();
    return own ? std::optional(own->level) : std::nullopt;
}

void PuzzleSupply::openLesson(int index) {
    const Lesson<AnyState>& chosen = lessonsFor(bench_.kind()).at(index);
    Entry entry = keyedEntry(chosen.state, chosen.title);
    entry.file.jottings.rings = chosen.rings;
    bench_.open(tr("Open Lesson"), entry, [this, start = entry.file] {
        if (bench_.coach().phase() == Phase::Won || bench_.coach().phase() == Phase::Finished)
            bench_.document().play(tr("Restart"), start.state, start.jottings);
    });
}

void PuzzleSupply::learn() {
    openLesson(preferences::nextLesson(bench_.kind()));
}

void PuzzleSupply::openHardLesson() {
    if (level() && bench_.coach().canHint())
        interrupted_ = bench_.document().hold();
    openLesson(static_cast<int>(lessonsFor(bench_.kind()).size()) - 1);
}

void PuzzleSupply::openPicture(int index) {
    bench_.open(tr("Open Picture"), keyedEntry(any::stateOf(bench_.pictures().at(index)),
                                               bench_.info().book[index].title));
}

PuzzleSupply::Sequel PuzzleSupply::afterLesson(int index) {
    if (interrupted_ && !isBasicLesson(bench_.kind(), index))
        return {tr("Back to your puzzle"),
                [this] { bench_.takeUp(tr("Back to the Puzzle"), interrupted_->number); }};
    if (isBasicLesson(bench_.kind(), index + 1))
        return {tr("Next lesson"), [this, index] { openLesson(index + 1); }};
    PuzzleId like = preferences::lastPuzzle(bench_.kind());
    if (!isBasicLesson(bench_.kind(), index))
        like.level = Level::Hard;
    return {tr("Next puzzle"), [this, like] { generate(anyLike(like)); }};
}

PuzzleSupply::Sequel PuzzleSupply::afterPicture(int index) {
    const auto count = static_cast<int>(bench_.pictures().size());
    int later = 1;
    while (later < count &&
           bench_.shelf().record.hasWon(bench_.info().book[(index + later) % count].file))
        ++later;
    const int chosen = (index + (later < count ? later : 1)) % count;
    return {tr("Next picture"), [this, chosen] { openPicture(chosen); }};
}

PuzzleSupply::Sequel PuzzleSupply::sequel() {
    if (const std::optional<int> index = lesson())
        return afterLesson(*index);
    if (const std::optional<int> index = bench_.picture())
        return afterPicture(*index);
    const std::optional<PuzzleId> own = id();
    const std::optional<QDate> day = own ? dayOf(*own) : std::nullopt;
    if (own && day && bench_.coach().phase() == Phase::Won) {
        const auto solved = bench_.shelf().record.dailies()[*day];
        const std::optional<Kind> other = findKind([&]<typename Game>(Game) {
            return kind<Game> != bench_.kind() && !solved.contains(kind<Game>);
        });
        if (other)
            //: %1 is the name of a puzzle, such as Flip, and is not inflected.
            return {tr("Daily %1").arg(nameOf(*other)),
                    [this, wanted = puzzleOfTheDay(*other, *day, own->level)] {
                        emit puzzleWanted(wanted);
                    }};
    }
    return {tr("Next puzzle"),
            [this] { generate(anyLike(preferences::lastPuzzle(bench_.kind()))); }};
}

void PuzzleSupply::generate(const Wish& wish) {
    if (wish.first.series == Series::Reasoned)
        preferences::setLastPuzzle(wish.first);
    bench_.generate(wish);
}

} // namespace gridwright::ui
