#pragma once

#include <gridwright/search.h>

#include <algorithm>
#include <utility>

namespace gridwright::games {

/// One time limit and one stop token for a whole piece of work, however many searches it makes.
class Deadline {
public:
    using Seconds = std::chrono::duration<double>;

    Deadline() = default;
    /// The control's time limit runs from now.
    explicit Deadline(Control control) : control_(std::move(control)) {}

    /// For a search that starts now: it gets the time that is left.
    Control control() const {
        Control rest = control_;
        if (rest.timeLimit)
            rest.timeLimit = std::max(Seconds(0), *rest.timeLimit - elapsed());
        return rest;
    }

    /// For a part of the work that may take `most`, and no more than is left.
    Deadline within(Seconds most) const {
        Control part = control();
        part.timeLimit = std::min(most, part.timeLimit.value_or(most));
        return Deadline(part);
    }

    /// For a part of the work that must leave time for the rest.
    Deadline share(double fraction) const {
        Control part = control();
        if (part.timeLimit)
            *part.timeLimit *= fraction;
        return Deadline(part);
    }

    /// Whether the time is up, or the work was told to stop.
    bool hasPassed() const {
        return control_.stop.stop_requested() ||
               (control_.timeLimit && elapsed() >= *control_.timeLimit);
    }

private:
    Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

    Control control_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace gridwright::games
