#pragma once

#include "formats/form.h"

namespace gridwright::formats {

template <>
struct FormOf<QueensGame> {
    static QStringList keys();
    static int versionFor(const QueensState& state);
    static QueensState readPuzzle(const JsonField& top);
    static std::vector<Square> readPlayed(const JsonField& field, const QueensState& state);
    static std::vector<Square> readMarks(const JsonField& field, const QueensState& state);
    static SavedPlacements readAnswer(const JsonField& field, const QueensState& state);
    static void write(ObjectWriter& out, const QueensState& state);
    static void write(ObjectWriter& out, const SavedPlacements& answer);

    static int bid(Lines lines, const ReadOptions& options);
    static Reading readText(Lines lines, const ReadOptions& options);
    static bool isPlausible(const QueensState& state, bool isWanted);
    static void appendInput(std::string& out, const QueensState& state);
    static QStringList droppedByInput(const QueensState& state);
};

} // namespace gridwright::formats
