#include "formats/turrets/turrets_form.h"
#include "formats/writer.h"

namespace gridwright::formats {

void FormOf<TurretsGame>::appendInput(std::string& out, const TurretsState& state) {
    for (const turrets::Panel& panel : state.panels)
        appendPanel(out, panel);
    out += "0\n";
}

QStringList FormOf<TurretsGame>::droppedByInput(const TurretsState& state) {
    if (hasBlockedSquares(state))
        return {Message::tr("The blocked squares")};
    return {};
}

void appendImages(std::string& out, const turrets::Panel& panel) {
    static_assert(turrets::maxSide <= 100, "a column has two digits at most");
    constexpr int width = 3;
    const int side = panel.side();
    const std::vector<Square> turrets = panel.turrets();
    for (const Symmetry symmetry : allSymmetries) {
        const std::size_t start = out.size();
        for (int row = 0; row < side; ++row)
            out += "  -";
        for (const Square turret : turrets) {
            const Square moved = transformed(turret, symmetry, {side, side});
            char* field = &out[start + width * moved.row];
            field[1] = moved.column < 10 ? ' ' : static_cast<char>('0' + moved.column / 10);
            field[2] = static_cast<char>('0' + moved.column % 10);
        }
        out += '\n';
    }
    out += '\n';
}

void appendPanel(std::string& out, const turrets::Panel& panel) {
    appendNumber(out, panel.side(), ' ');
    for (int row = 0; row < panel.side(); ++row) {
        if (const std::optional<int> column = panel.column(row))
            appendNumber(out, *column, ' ');
        else
            out += "- ";
    }
    out.back() = '\n';
}

} // namespace gridwright::formats
