#include "ui/shelf/findings.h"

#include "formats/writer.h"

namespace gridwright::ui::findings {

namespace {

constexpr qint64 mostResultBytes = 500'000'000;

QString keyFor(const AnyPuzzle& puzzle) {
    return puzzleDigestOf(any::stateOf(puzzle));
}

} // namespace

std::optional<Finding> about(Database& database, const AnyPuzzle& puzzle) {
    for (const Database::Row& row :
         database.run("SELECT own, body FROM results WHERE puzzle = ?", {keyFor(puzzle)})) {
        try {
            const formats::PuzzleFile file = formats::read(row[1].toByteArray()).file;
            if (!file.answer || any::puzzleOf(file.state) != puzzle)
                break;
            auto [result, shown] =
                (row[0].toBool() ? any::fromOwn : any::restored)(puzzle, *file.answer);
            return Finding{std::make_shared<AnyResult>(std::move(result)), shown};
        } catch (const formats::FileError&) { // The next search takes its place.
        }
    }
    return std::nullopt;
}

void keep(Database& database, const Finding& finding) {
    const AnyPuzzle puzzle = any::puzzleOfResult(*finding.result);
    const std::optional<Finding> old = about(database, puzzle);
    const AnyResult all = old ? any::merged(*finding.result, *old->result) : *finding.result;
    const AnswerIndex shown = any::answerCount(*finding.result) > 0
                                  ? any::findAnswer(all, *finding.result, finding.shown).value_or(0)
                                  : 0;
    std::optional<AnySaved> saved = any::toOwn(all, shown);
    const bool isOwn = saved.has_value();
    if (!isOwn && any::answerCount(all) == 0)
        return;
    const QByteArray body = formats::toJson(
        {any::stateOf(puzzle), isOwn ? std::move(saved) : any::toSaved(all, shown)});
    database.run("INSERT OR REPLACE INTO results (puzzle, own, size, body) VALUES (?, ?, ?, ?)",
                 {keyFor(puzzle), isOwn, body.size(), body});
    while (database.run("SELECT sum(size) FROM results").front().front().toLongLong() >
           mostResultBytes)
        database.run("DELETE FROM results WHERE used = (SELECT min(used) FROM results)");
}

void remove(Database& database, const AnyPuzzle& puzzle) {
    database.run("DELETE FROM results WHERE puzzle = ?", {keyFor(puzzle)});
}

} // namespace gridwright::ui::findings
