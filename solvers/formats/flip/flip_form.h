#pragma once

#include "formats/form.h"

namespace gridwright::formats {

template <>
struct FormOf<FlipGame> {
    static QStringList keys();
    static int versionFor(const FlipState& state);
    static FlipState readPuzzle(const JsonField& top);
    static std::vector<flip::Move> readPlayed(const JsonField& field, const FlipState& state);
    static std::vector<flip::Move> readMarks(const JsonField& field, const FlipState& state);
    static SavedMoves readAnswer(const JsonField& field, const FlipState& state);
    static void write(ObjectWriter& out, const FlipState& state);
    static void write(ObjectWriter& out, const SavedMoves& answer);

    static int bid(Lines lines, const ReadOptions& options);
    static Reading readText(Lines lines, const ReadOptions& options);
    static bool isPlausible(const FlipState& state, bool isWanted);
    static void appendInput(std::string& out, const FlipState& state);
    static QStringList droppedByInput(const FlipState& state);
};

} // namespace gridwright::formats
