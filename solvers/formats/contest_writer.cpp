#include "each_form.h"
#include "formats/writer.h"

namespace gridwright::formats {

QByteArray toContestText(const AnyState& state) {
    std::string out;
    withGame(kindOf(state), [&]<typename Game>(Game) {
        FormOf<Game>::appendInput(out, std::get<typename Game::State>(state));
    });
    return QByteArray::fromStdString(out);
}

QStringList droppedByContestText(const PuzzleFile& file) {
    QStringList dropped;
    withGame(kindOf(file.state), [&]<typename Game>(Game) {
        const auto& state = std::get<typename Game::State>(file.state);
        dropped = FormOf<Game>::droppedByInput(state);
        if (!state.played.empty())
            dropped << Message::tr("The steps that you have played");
        if (!state.marks.empty())
            dropped << Message::tr("Your pencil marks");
    });
    if (file.answer)
        dropped << Message::tr("The answer");
    if (!file.puzzleId.isEmpty())
        dropped << Message::tr("The puzzle's ID");
    return dropped;
}

} // namespace gridwright::formats
