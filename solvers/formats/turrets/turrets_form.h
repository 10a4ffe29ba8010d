#pragma once

#include "formats/form.h"
#include "formats/turrets/contest_panels.h"

namespace gridwright::formats {

template <>
struct FormOf<TurretsGame> {
    static QStringList keys();
    static int versionFor(const TurretsState& state);
    static TurretsState readPuzzle(const JsonField& top);
    static std::vector<Square> readPlayed(const JsonField& field, const TurretsState& state);
    static std::vector<Square> readMarks(const JsonField& field, const TurretsState& state);
    static SavedImages readAnswer(const JsonField& field, const TurretsState& state);
    static void write(ObjectWriter& out, const TurretsState& state);
    static void write(ObjectWriter& out, const SavedImages& answer);

    static int bid(Lines lines, const ReadOptions& options);
    static Reading readText(Lines lines, const ReadOptions& options);
    static bool isPlausible(const TurretsState& state, bool isWanted);
    static void appendInput(std::string& out, const TurretsState& state);
    static QStringList droppedByInput(const TurretsState& state);
};

struct PanelsReading {
    std::vector<SourcedPanel> panels;
    Form form = Form::Other;
    QStringList notes{};
};

bool hasBlockedSquares(const TurretsState& state);
/// A list of squares for each panel.
QJsonArray jsonOfBlocked(const std::vector<turrets::Panel>& panels);

/// Any number of panels, even none.
PanelsReading readPanels(Lines lines);

} // namespace gridwright::formats
