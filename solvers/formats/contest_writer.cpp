#include "formats/all_forms.h"
#include "formats/writer.h"

namespace gridwright::formats {

QByteArray toContestText(const AnyState& state) {
    std::string out;
    withGame(state,
             [&]<typename Game>(Game, const auto& own) { FormOf<Game>::appendInput(out, own); });
    return QByteArray::fromStdString(out);
}

QStringList droppedByContestText(const PuzzleFile& file) {
    QStringList dropped;
    withGame(file.state, [&]<typename Game>(Game, const auto& state) {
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

OutputSize ContestOutput::size() const {
    return withGame(state, [&]<typename Game>(Game, const auto& own) {
        return FormOf<Game>::sizeOfAnswer(own, *result);
    });
}

void ContestOutput::write(const std::stop_token& stop, const TextSink& sink) const {
    withGame(state, [&]<typename Game>(Game, const auto& own) {
        FormOf<Game>::writeAnswer(own, *result, selected, stop, sink);
    });
}

} // namespace gridwright::formats
