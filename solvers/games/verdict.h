#pragma once

#include <QString>

namespace gridwright::games {

/// What is known, in words. The tone only chooses how it is shown.
struct Verdict {
    enum class Tone { Plain, Good, Bad };

    QString headline{};
    QString detail{};
    Tone tone = Tone::Plain;

    bool operator==(const Verdict&) const = default;
};

} // namespace gridwright::games
