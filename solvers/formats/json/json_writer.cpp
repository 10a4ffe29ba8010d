#include "formats/all_forms.h"
#include "formats/writer.h"
#include "games/any_game.h"

#include <QJsonObject>

namespace gridwright::formats {

namespace {

template <typename Game>
QByteArray jsonFileOf(const PuzzleFile& file) {
    // What is only supposed stands apart, so that an older release does not take it for certain.
    const auto& [certain, rings] = file.jottings;
    const auto& shown = std::get<typename Game::State>(file.state);
    const auto state =
        certain ? std::get<typename Game::State>(any::withWork(file.state, *certain)) : shown;
    // The oldest version that holds it all, so that older releases open what they can.
    const int version = std::max(FormOf<Game>::versionFor(state), state.marks.empty() ? 1 : 2);

    // The format's name comes first, for file managers.
    ObjectWriter out(0);
    out.add("format", jsonFormatName);
    out.add("version", version);
    out.add("puzzle", Game::key);
    if (!file.puzzleId.isEmpty())
        out.add("id", file.puzzleId);
    FormOf<Game>::write(out, state);
    out.add("played", jsonOf(state.played));
    if (!state.marks.empty())
        out.add("marks", jsonOf(state.marks));
    if (certain)
        out.add("supposing",
                QJsonObject{{"played", jsonOf(shown.played)}, {"marks", jsonOf(shown.marks)}});
    if (!rings.empty())
        out.add("ringed", jsonOf(rings));
    if (file.effort != Effort())
        out.add("effort", QJsonObject{{"seconds", file.effort.seconds},
                                      {"hints", file.effort.hints},
                                      {"sawSolution", file.effort.sawSolution}});
    out.add("mode", file.mode == Mode::Play ? "play" : "edit");
    if (file.answer) {
        ObjectWriter answer(1);
        FormOf<Game>::write(answer, state, *file.answer);
        out.addText("answer", answer.text());
    }
    out.add("position", file.position);
    return out.text() + '\n';
}

} // namespace

QByteArray toJson(const PuzzleFile& file) {
    return withGame(kindOf(file.state),
                    [&]<typename Game>(Game) { return jsonFileOf<Game>(file); });
}

} // namespace gridwright::formats
