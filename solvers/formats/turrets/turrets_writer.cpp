#include "formats/file_error.h"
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

OutputSize FormOf<TurretsGame>::sizeOfAnswer(const TurretsState& state, const Result& /*result*/) {
    OutputSize size;
    for (const turrets::Panel& panel : state.panels) {
        size.lines += allSymmetries.size() + 1;
        size.bytes += static_cast<double>(allSymmetries.size() * (3 * panel.side() + 1) + 1);
    }
    return size;
}

void FormOf<TurretsGame>::writeAnswer(const TurretsState& state, const Result& result,
                                      AnswerIndex answer, const std::stop_token& stop,
                                      const TextSink& sink) {
    const std::vector<turrets::Panel>& panels = state.panels;
    for (int index = 0; index < std::ssize(panels) && !stop.stop_requested(); ++index) {
        const turrets::Panel panel =
            panels.size() == 1 ? completionOf(panels[0], result.answers.at(answer)) : panels[index];
        if (!turrets::clashes(panel).empty())
            throw FileError(Message::tr("panel %1 has a clash").arg(index + 1));
        if (!panel.isFull())
            throw FileError(Message::tr("panel %1 has an empty row").arg(index + 1));
        std::string text;
        appendImages(text, panel);
        sink(text, static_cast<double>(index + 1) / static_cast<double>(panels.size()));
    }
}

QString describe(const turrets::Clash& clash) {
    return (clash.sharesColumn() ? Message::tr("rows %1 and %2 share a column")
                                 : Message::tr("rows %1 and %2 share a diagonal"))
        .arg(clash.upper.row)
        .arg(clash.lower.row);
}

} // namespace gridwright::formats
