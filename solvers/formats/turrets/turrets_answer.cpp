#include "formats/turrets/turrets_answer.h"

#include "formats/message.h"
#include "formats/writer.h"

namespace gridwright::formats {

OutputSize sizeOfAnswer(const TurretsState& state, const TurretsResult& /*result*/) {
    OutputSize size;
    for (const turrets::Panel& panel : state.panels) {
        size.lines += allSymmetries.size() + 1;
        size.bytes += static_cast<double>(allSymmetries.size() * (3 * panel.side() + 1) + 1);
    }
    return size;
}

void writeAnswer(const TurretsState& state, const TurretsResult& result, Choice choice,
                 const std::stop_token& stop, const TextSink& sink) {
    const std::vector<turrets::Panel>& panels = state.panels;
    for (int index = 0; index < std::ssize(panels) && !stop.stop_requested(); ++index) {
        const turrets::Panel& panel =
            panels.size() == 1 ? result.completions[choice] : panels[index];
        if (!turrets::clashes(panel).empty())
            throw FileError(Message::tr("panel %1 has a clash").arg(index + 1));
        if (!panel.isFull())
            throw FileError(Message::tr("panel %1 has an empty row").arg(index + 1));
        std::string text;
        appendImages(text, panel);
        sink(text, static_cast<double>(index + 1) / static_cast<double>(panels.size()));
    }
}

} // namespace gridwright::formats
