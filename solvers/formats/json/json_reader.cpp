// A fault in the puzzle refuses the file. A fault in the answer or in the played steps costs only
// that part, so that a puzzle edited by hand still opens.

#include "formats/all_forms.h"
#include "formats/json/json_form.h"

#include <limits>

namespace gridwright::formats {

namespace {

Kind kindNamedIn(const JsonField& top) {
    if (!top[u"format"].isGiven() || top[u"format"].text() != jsonFormatName)
        throw FileError(Message::tr("this JSON is not a Gridwright file"));
    const int version = top[u"version"].integer(1, std::numeric_limits<int>::max());
    if (version > jsonVersion)
        throw FileError(Message::tr("a newer Gridwright saved this file, in format version %1; "
                                    "this one reads up to version %2")
                            .arg(version)
                            .arg(jsonVersion));
    const std::optional<Kind> named = kindWithKey(top[u"puzzle"].text());
    if (const QStringList keys = allKeys(); !named)
        top[u"puzzle"].refuse(Message::tr("%9 must be %1 or %2")
                                  .arg(keys.first(keys.size() - 1).join(", "), keys.back()));
    return *named;
}

/// A misspelt "pinned" would otherwise change the puzzle without a word.
QStringList noteUnknownKeys(const JsonField& top, const QStringList& own) {
    const QStringList common{"format", "version", "puzzle", "id",       "played",    "marks",
                             "effort", "mode",    "answer", "position", "supposing", "ringed"};
    constexpr qsizetype mostNotes = 5;
    QStringList notes;
    for (const QString& key : top.keys())
        if (!common.contains(key) && !own.contains(key) && notes.size() < mostNotes)
            notes << Message::tr("The unknown key %1 was skipped.").arg(quoted(key));
    return notes;
}

void readSettings(const JsonField& top, PuzzleFile& file) {
    if (const JsonField id = top[u"id"]; id.isGiven()) {
        constexpr qsizetype longestId = 200;
        file.puzzleId = id.text();
        if (file.puzzleId.size() > longestId)
            id.refuse(Message::tr("%9 must be at most %n character(s)", nullptr, longestId));
    }
    if (const JsonField mode = top[u"mode"]; mode.isGiven()) {
        if (mode.text() != u"edit" && mode.text() != u"play")
            //: The two values stay in English.
            mode.refuse(Message::tr("%9 must be edit or play"));
        file.mode = mode.text() == u"play" ? Mode::Play : Mode::Edit;
    }
    if (top[u"position"].isGiven())
        file.position = top[u"position"].number(0, maxMoves);
}

Effort effortOf(const JsonField& field) {
    constexpr int most = std::numeric_limits<int>::max() / 2;
    if (!field.isGiven())
        return {};
    return {optionalInteger(field[u"seconds"], most), optionalInteger(field[u"hints"], most),
            field[u"sawSolution"].flag()};
}

template <typename Game>
Reading readGame(const JsonField& top) {
    using Own = FormOf<Game>;
    typename Game::State state = Own::readPuzzle(top);
    Reading reading{{}, Form::Gridwright, noteUnknownKeys(top, Own::keys())};
    PuzzleFile& file = reading.file;
    readSettings(top, file);
    const auto attempt = [&](const QString& note, const auto& readPart) {
        try {
            readPart();
            return true;
        } catch (const FileError& error) {
            reading.notes << note.arg(error.what());
            return false;
        }
    };
    //: %1 is an error, which stands on its own.
    attempt(Message::tr("The played steps were left out: %1."),
            [&] { state.played = Own::readPlayed(top[u"played"], state); });
    attempt(Message::tr("The pencil marks were left out: %1."),
            [&] { state.marks = Own::readMarks(top[u"marks"], state); });
    if (const JsonField supposing = top[u"supposing"]; supposing.isGiven())
        attempt(Message::tr("The supposed steps were left out: %1."), [&] {
            typename Game::State supposed = state;
            supposed.played = Own::readPlayed(supposing[u"played"], supposed);
            supposed.marks = Own::readMarks(supposing[u"marks"], supposed);
            file.jottings.certain = workOf(std::exchange(state, supposed));
        });
    attempt(Message::tr("The rings were left out: %1."), [&] {
        file.jottings.rings =
            squaresOf(top[u"ringed"], Game::notationOf(Game::puzzleOf(state), Labels::Own).size);
    });
    attempt(Message::tr("The time played was left out: %1."),
            [&] { file.effort = effortOf(top[u"effort"]); });
    if (top[u"answer"].isGiven() &&
        !attempt(Message::tr("The saved answer was left out: %1."),
                 [&] { file.answer = Own::readAnswer(top[u"answer"], state); }))
        file.position = 0;
    file.state = std::move(state);
    return reading;
}

} // namespace

Reading readJson(QByteArray utf8) {
    const JsonField top = JsonField::parse(std::move(utf8));
    return withGame(kindNamedIn(top), [&]<typename Game>(Game) { return readGame<Game>(top); });
}

} // namespace gridwright::formats
