#pragma once

#include <QtGlobal>

/// What the reader refuses. The limits on sides are the solvers' own.
namespace gridwright::formats {

inline constexpr qint64 mebibyte = 1 << 20;

inline constexpr qint64 maxFileBytes = 16 * mebibyte;
inline constexpr qint64 maxTextBytes = 4 * mebibyte; ///< For every form but JSON and PBM.
inline constexpr int maxTextLines = 200'000;
inline constexpr int maxPanels = 10'000; ///< In one state. A PanelStream has no limit.
inline constexpr int maxMoves = 50'000;  ///< In an answer, and again in what was played.

} // namespace gridwright::formats
