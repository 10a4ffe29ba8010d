#pragma once

#include <QString>

namespace gridwright::games {

/// A tiny guided puzzle that teaches one idea. It has one solution, which the rules reach.
template <typename State>
struct Lesson {
    QString title;
    QString guidance; ///< One or two sentences.
    State state;
};

} // namespace gridwright::games
