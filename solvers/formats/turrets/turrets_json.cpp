#include "formats/turrets/turrets_form.h"
#include "games/turrets/turrets_game.h"

#include <algorithm>

namespace gridwright::formats {

namespace {

turrets::Panel panelOf(const JsonField& field) {
    const std::vector<JsonField> columns = field.items(1, turrets::maxSide);
    turrets::Panel panel(static_cast<int>(columns.size()));
    for (int row = 0; row < panel.side(); ++row)
        if (columns[row].isGiven())
            panel.place({row, columns[row].integer(0, panel.side() - 1)});
    return panel;
}

/// Whether `full` fills the empty rows of `given` by its rules.
bool completes(const turrets::Panel& full, const turrets::Panel& given) {
    const std::vector<Square> turrets = full.turrets();
    return full.side() == given.side() && full.isFull() && turrets::clashes(full).empty() &&
           std::ranges::includes(turrets, given.turrets()) &&
           std::ranges::none_of(turrets, [&](Square turret) { return given.isBlocked(turret); });
}

std::vector<turrets::Panel> imagesOf(const turrets::Panel& panel) {
    std::vector<turrets::Panel> images;
    if (std::ranges::none_of(turrets::clashes(panel), &turrets::Clash::sharesColumn))
        for (const Symmetry symmetry : allSymmetries)
            images.push_back(turrets::image(panel, symmetry));
    return images;
}

} // namespace

bool hasBlockedSquares(const TurretsState& state) {
    return std::ranges::any_of(
        state.panels, [](const turrets::Panel& panel) { return !panel.blocked().empty(); });
}

QJsonArray jsonOfBlocked(const std::vector<turrets::Panel>& panels) {
    QJsonArray lists;
    for (const turrets::Panel& panel : panels)
        lists.append(jsonOf(panel.blocked()));
    return lists;
}

QStringList FormOf<TurretsGame>::keys() {
    return {"panels", "blocked", "current"};
}

int FormOf<TurretsGame>::versionFor(const TurretsState& state) {
    return hasBlockedSquares(state) ? 2 : 1;
}

TurretsState FormOf<TurretsGame>::readPuzzle(const JsonField& top) {
    TurretsState state{listOf(top[u"panels"], 1, maxPanels, panelOf)};
    if (const JsonField blocked = top[u"blocked"]; blocked.isGiven()) {
        auto panel = state.panels.begin();
        for (const JsonField& list :
             blocked.items(std::ssize(state.panels), std::ssize(state.panels))) {
            for (const Square square :
                 squaresOf(list, {panel->side(), panel->side()}, panel->turrets()))
                panel->setBlocked(square, true);
            ++panel;
        }
    }
    state.current = optionalInteger(top[u"current"], std::ssize(state.panels) - 1);
    return state;
}

std::vector<Square> FormOf<TurretsGame>::readPlayed(const JsonField& field,
                                                    const TurretsState& state) {
    turrets::Panel panel = state.panels[state.current];
    std::vector<Square> played = squaresOf(field, {panel.side(), panel.side()}, panel.blocked());
    for (const Square turret : played) {
        if (panel.column(turret.row))
            field.refuse(Message::tr("%9 puts a second turret in row %1").arg(turret.row));
        panel.place(turret);
    }
    return played;
}

std::vector<Square> FormOf<TurretsGame>::readMarks(const JsonField& field,
                                                   const TurretsState& state) {
    std::vector<Square> taken = state.panel().turrets();
    for (const std::vector<Square>& more : {state.played, state.panel().blocked()})
        taken.insert(taken.end(), more.begin(), more.end());
    return squaresOf(field, {state.panel().side(), state.panel().side()}, taken);
}

Saved FormOf<TurretsGame>::readAnswer(const JsonField& field, const TurretsState& state) {
    const turrets::Panel& given = state.panels[state.current];
    constexpr qsizetype count = allSymmetries.size();
    // The file has the turrets of each image. Their blocked squares follow from the panel's.
    const std::vector<turrets::Panel> saved = listOf(field[u"images"], count, count, panelOf);
    const bool isFull = completes(saved.front(), given);
    if (jsonOf(imagesOf(isFull ? saved.front() : given)) != jsonOf(saved))
        field[u"images"].refuse(Message::tr("%9 are not those of the current panel"));
    return isFull ? Saved{{answerOf(given, saved.front())}, {emptyRows(given)}} : Saved();
}

void FormOf<TurretsGame>::write(ObjectWriter& out, const TurretsState& state) {
    out.add("panels", jsonOf(state.panels));
    if (hasBlockedSquares(state))
        out.addLists("blocked", state.panels.size(),
                     [&](std::size_t index) { return state.panels[index].blocked(); });
    out.add("current", state.current);
}

void FormOf<TurretsGame>::write(ObjectWriter& out, const TurretsState& state, const Saved& answer) {
    const Answer added = answer.answers.empty() ? Answer() : answer.answers.at(answer.shown);
    out.add("images", jsonOf(imagesOf(completionOf(state.panel(), added))));
}

Challenge FormOf<TurretsGame>::challengeOf(const turrets::Panel& panel) {
    return {{panel.side(), panel.side()}, panel.blocked(), regionsOf(panel.turrets())};
}

TurretsState FormOf<TurretsGame>::stateOf(const Challenge& challenge) {
    turrets::Panel panel(challenge.size.rows);
    for (const Square square : challenge.cells)
        panel.setBlocked(square, true);
    return {{withTurrets(panel, stepsAs(challenge.pieces))}};
}

template <>
QJsonArray jsonOf(const turrets::Panel& panel) {
    QJsonArray columns;
    for (int row = 0; row < panel.side(); ++row)
        columns.append(panel.column(row) ? QJsonValue(*panel.column(row)) : QJsonValue());
    return columns;
}

} // namespace gridwright::formats
