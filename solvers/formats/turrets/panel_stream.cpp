#include "formats/turrets/panel_stream.h"

#include "formats/reader.h"
#include "formats/turrets/turrets_form.h"

namespace gridwright::formats {

PanelStream::PanelStream(const ByteSource& source) {
    QByteArray start;
    const bool isShort = readUpTo(source, shortInputBytes, start);
    if (isShort || containerOf(start) != Container::Text) {
        if (!isShort)
            readUpTo(source, maxFileBytes, start);
        readWhole(start);
        return;
    }
    lines_ = std::make_unique<DataLines>([start, source]() mutable {
        return start.isEmpty() ? source() : std::exchange(start, {});
    });
    contest_.emplace([lines = lines_.get()] { return lines->next(); });
}

void PanelStream::readWhole(const QByteArray& bytes) {
    if (containerOf(bytes) == Container::Text) {
        DataLines text(sourceOf(bytes));
        const PanelsReading reading = readPanels(text.all());
        ready_.assign(reading.panels.begin(), reading.panels.end());
        notes_ = text.notes() + reading.notes;
        return;
    }
    const Reading reading = read(bytes, {.required = kind<TurretsGame>});
    for (const turrets::Panel& panel : std::get<TurretsState>(reading.file.state).panels)
        ready_.push_back({panel});
    notes_ = reading.notes;
}

std::optional<SourcedPanel> PanelStream::next() {
    std::optional<SourcedPanel> panel;
    if (!ready_.empty()) {
        panel = std::move(ready_.front());
        ready_.pop_front();
    } else if (contest_) {
        panel = contest_->next();
        if (!panel) {
            notes_ = lines_->notes();
            if (const std::optional<QString> note = contest_->noteOnRest())
                notes_ << *note;
            contest_.reset();
        }
    }
    return panel;
}

} // namespace gridwright::formats
