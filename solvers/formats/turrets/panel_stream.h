#pragma once

#include "formats/text/data_lines.h"
#include "formats/turrets/contest_panels.h"

#include <deque>
#include <memory>
#include <utility>

namespace gridwright::formats {

/// The turret panels of an input of any length, in constant memory. A short input is read whole,
/// in any form that read() takes. A long text must be in the contest form.
class PanelStream {
public:
    static constexpr qsizetype shortInputBytes = 256 << 10;

    explicit PanelStream(const ByteSource& source);

    std::optional<SourcedPanel> next();

    /// The guesses made since the last call.
    QStringList takeNotes() { return std::exchange(notes_, {}); }

private:
    void readWhole(const QByteArray& bytes);

    std::deque<SourcedPanel> ready_;
    std::unique_ptr<DataLines> lines_;
    std::optional<ContestPanels> contest_;
    QStringList notes_;
};

} // namespace gridwright::formats
