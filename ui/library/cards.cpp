#include "ui/library/cards.h"

#include <QDateTime>

namespace gridwright::ui {

Deck Decks::deckOf(const QString& summary, std::vector<Maker> makers) {
    return {summary, [makers = std::move(makers), next = 0U](const std::stop_token& stop) mutable {
                return next < makers.size() ? std::optional(makers[next++](stop)) : std::nullopt;
            }};
}

QString Decks::standingOf(const Entry& entry) {
    const QString time = timeText(entry.file.effort.seconds);
    const int hints = entry.file.effort.hints;
    if (entry.isModified)
        return tr("Changes not saved");
    switch (entry.stage) {
    case Stage::Set:
        return tr("Not yet solved");
    case Stage::Stopped:
        return tr("Search stopped");
    case Stage::Answered:
        return tr("Searched");
    case Stage::Playing:
        return (hints > 0 ? tr("Playing, %1, %n hint(s)", nullptr, hints) : tr("Playing, %1"))
            .arg(time);
    case Stage::Won:
        break;
    }
    return (hints > 0 ? tr("Won in %1, %n hint(s)", nullptr, hints) : tr("Won in %1")).arg(time);
}

std::vector<const Workbench*> Decks::benches() const {
    std::vector<const Workbench*> all;
    for (const PuzzleTab* tab : tabs_.all())
        all.insert(tab->bench().kind() == front_ ? all.begin() : all.end(), &tab->bench());
    return all;
}

PuzzleCard Decks::cardOf(const Entry& entry, const QString& detail) const {
    const AnyState& state = entry.file.state;
    const Workbench& bench = tabs_.of(kindOf(state)).bench();
    // A game with a target is known by that, and not by the steps towards it.
    const Printed task = bench.info().printedTask(state, {});
    ScenePtr thumbnail = hasGame(state) ? bench.drawing().sceneOf(state, 0) : task.scene;
    if (task.target)
        thumbnail = task.target;
    const auto [rows, columns] = thumbnail->size();
    const QString which = tr("%1 %2×%3").arg(nameOf(kindOf(state))).arg(rows).arg(columns);
    return {kindOf(state),
            thumbnail,
            entry.title,
            detail.isEmpty() ? which : which + QStringLiteral(" · ") + detail,
            standingOf(entry),
            {},
            entry.stage == Stage::Won};
}

PuzzleCard Decks::cardAsLeft(const Entry& fresh, Level level, std::optional<bool> isOnRecord,
                             const std::stop_token& stop) const {
    const Entry entry = shelf_.entries.visited(fresh, stop).value_or(fresh);
    PuzzleCard card = cardOf(entry, nameOf(level));
    card.ownTitle = fresh.title;
    if (entry.stage < Stage::Playing)
        card.standing.clear();
    if (isOnRecord == true && !card.isSolved)
        card.standing = tr("Solved");
    card.isSolved = isOnRecord.value_or(card.isSolved);
    card.isSuggested = !card.isSolved && card.game == front_;
    return card;
}

Deck Decks::yours() const {
    const auto deal = [*this, rest = std::optional<std::vector<EntryNumber>>()](
                          const std::stop_token& stop) mutable -> std::optional<PuzzleCard> {
        if (!rest)
            rest = shelf_.entries.listed(stop);
        std::optional<Entry> entry;
        for (; !entry && !rest->empty() && !stop.stop_requested(); rest->pop_back())
            entry = shelf_.entries.numbered(rest->back(), stop);
        if (!entry)
            return std::nullopt;
        const QDate day = QDateTime::fromMSecsSinceEpoch(entry->used).date();
        PuzzleCard card = cardOf(*entry, dayText(day));
        std::tie(card.number, card.name, card.path) =
            std::tie(entry->hold->number, entry->name, entry->path);
        card.open = [number = card.number](PuzzleTab& tab) {
            tab.bench().takeUp(tr("Open"), number);
        };
        return card;
    };
    return {tr("Each puzzle that you paint, make, play or search is kept here."), deal};
}

Deck Decks::dailies(QDate last) const {
    const auto deal = [*this, last, record = shelf_.record, won = shelf_.record.dailies(),
                       next = 0](const std::stop_token& stop) mutable -> std::optional<PuzzleCard> {
        const auto games = static_cast<int>(tabs_.all().size());
        const QDate day = last.addDays(-(next / games));
        const Kind game{static_cast<std::size_t>(next++ % games)};
        const std::optional<Generated> made =
            grant(dailyPuzzle(game, day), Deadline({.stop = stop}));
        if (!made || day.year() < firstDailyYear)
            return std::nullopt;
        const QString id = made->id.text();
        PuzzleCard card = cardAsLeft({{.state = made->state, .puzzleId = id}, dayText(day)},
                                     made->id.level, record.hasWon(id), stop);
        if (!card.isSolved && won[day].contains(game))
            card.standing = tr("You have solved another of this day");
        card.open = [wish = Wish{made->id}](PuzzleTab& tab) { tab.supply().generate(wish); };
        return card;
    };
    const int days = shelf_.record.streak(QDate::currentDate());
    return {days > 0 ? tr("Your streak is %n day(s).", nullptr, days)
                     : tr("Solve any daily to start a streak."),
            deal};
}

Deck Decks::pictures() const {
    std::vector<Maker> makers;
    int made = 0;
    for (const Workbench* bench : benches()) {
        for (int index = 0; index < std::ssize(bench->info().book); ++index) {
            const Example& picture = bench->info().book[index];
            const bool isMade = shelf_.record.hasWon(picture.file);
            made += isMade ? 1 : 0;
            makers.emplace_back([=, *this](const std::stop_token& stop) {
                PuzzleCard card = cardAsLeft(keyedEntry(readExample(picture).state, picture.title),
                                             picture.level, isMade, stop);
                card.open = [index](PuzzleTab& tab) { tab.supply().openPicture(index); };
                return card;
            });
        }
    }
    const auto count = static_cast<int>(makers.size());
    return deckOf(tr("You have made %1 of the %n picture(s).", nullptr, count).arg(made), makers);
}

Deck Decks::lessons() const {
    std::multimap<int, Maker> byPlace;
    for (const PuzzleTab* tab : tabs_.all()) {
        const auto& all = lessonsFor(tab->bench().kind());
        for (int index = 0; index < std::ssize(all); ++index)
            byPlace.emplace(
                index, [*this, index, &lesson = all[index]](const std::stop_token& stop) {
                    PuzzleCard card =
                        cardAsLeft(keyedEntry(lesson.state, lesson.title), lesson.level, {}, stop);
                    card.open = [index](PuzzleTab& its) { its.supply().openLesson(index); };
                    return card;
                });
    }
    std::vector<Maker> makers;
    for (const auto& [place, maker] : byPlace)
        makers.push_back(maker);
    return deckOf(tr("Each lesson is a tiny puzzle that teaches one idea."), makers);
}

Deck Decks::examples() const {
    std::vector<Maker> makers;
    for (const Workbench* bench : benches())
        for (const Example& example : bench->info().examples)
            makers.emplace_back([*this, example](const std::stop_token& /*stop*/) {
                PuzzleCard card = cardOf({readExample(example), example.title}, {});
                card.standing.clear();
                card.open = [example](PuzzleTab& tab) { tab.bench().openExample(example); };
                return card;
            });
    return deckOf(tr("Open an example to solve it, or to start a puzzle of your own."), makers);
}

Deck Decks::record() const {
    std::vector<Maker> makers;
    for (const Record::Line& line : shelf_.record.lines())
        makers.emplace_back([*this, line](const std::stop_token& /*stop*/) {
            PuzzleCard card = cardOf({{generate(line.series, {}).value()},
                                      tr("%Ln puzzle(s) solved", nullptr, line.solved)},
                                     nameOf(line.series.level));
            card.standing =
                line.bestSeconds ? tr("Best time %1").arg(timeText(*line.bestSeconds)) : QString();
            card.open = [line](PuzzleTab& tab) { tab.supply().generate(anyLike(line.series)); };
            return card;
        });
    return deckOf(tr("Each puzzle counts once, unless you saw its solution first. A best time is "
                     "one with no hints. The record stays on this computer."),
                  makers);
}

} // namespace gridwright::ui
