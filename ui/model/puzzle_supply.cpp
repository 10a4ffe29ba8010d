#include "ui/model/puzzle_supply.h"

#include "games/any_game.h"
#include "games/games.h"
#include "ui/look/keys.h"
#include "ui/model/preferences.h"
#include "ui/shelf/record.h"

#include <QRandomGenerator>

namespace gridwright::ui {

PuzzleSupply::PuzzleSupply(Workbench& bench) : bench_(bench) {
    connect(&bench.coach(), &Coach::won, this, [this] {
        preferences::setHasWon(bench_.kind());
        hasNewWin_ = true;
    });
    connect(&bench, &Workbench::changed, this, &PuzzleSupply::recordWin);
    connect(&bench.document(), &Document::puzzleChanged, this,
            [this] { wasBestTime_ = hasNewWin_ = false; });
}

void PuzzleSupply::recordWin() {
    if (!hasNewWin_ || !bench_.isIdChecked())
        return;
    hasNewWin_ = false;
    const Document& document = bench_.document();
    for (const Entry& other : bench_.shelf().entriesOf(document.state()))
        document.effort() = mostOf(document.effort(), other.file.effort);
    if (const std::optional<PuzzleId> id = PuzzleId::parse(document.puzzleId()))
        wasBestTime_ = record::addWin(bench_.shelf(), *id, document.effort());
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
        emit bench_.remark(tr("There was nothing to play. Undo (%1) brings your board back.")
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

bool PuzzleSupply::hasNextLesson() const {
    const std::optional<int> index = lesson();
    return index && *index + 1 < std::ssize(lessonsFor(bench_.kind()));
}

bool PuzzleSupply::isToday() const {
    return bench_.document().puzzleId() ==
           puzzleOfTheDay(bench_.kind(), QDate::currentDate()).text();
}

void PuzzleSupply::openLesson(int index) {
    const Lesson<AnyState>& chosen = lessonsFor(bench_.kind()).at(index);
    bench_.open(tr("Open Lesson"),
                {{.state = chosen.state, .mode = formats::Mode::Play}, chosen.title});
    if (bench_.coach().phase() == Phase::Won || bench_.coach().phase() == Phase::Finished)
        bench_.coach().restart();
}

void PuzzleSupply::next() {
    if (hasNextLesson())
        return openLesson(lesson().value_or(0) + 1);
    PuzzleId id = preferences::lastPuzzle(bench_.kind());
    id.seed = QRandomGenerator::global()->bounded(1000, 100'000);
    generate(id);
}

void PuzzleSupply::today() {
    bench_.generate(puzzleOfTheDay(bench_.kind(), QDate::currentDate()));
}

void PuzzleSupply::generate(const PuzzleId& id) {
    if (id.series == Series::Reasoned)
        preferences::setLastPuzzle(id);
    bench_.generate(id);
}

} // namespace gridwright::ui
