#pragma once

#include <QKeySequence>

namespace gridwright::ui {

/// The commands whose keys differ between systems, or are written differently.
enum class Key {
    New,
    Open,
    Library,
    Save,
    SaveAs,
    Export,
    Print,
    Quit,
    Undo,
    Redo,
    Copy,
    CopyAnswer,
    Paste,
    Solve,
    Stop,
    Edit,
    Play,
    Restart,
    Today,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    FullScreen,
    Help
};

QList<QKeySequence> keysOf(Key key);
QKeySequence keyOfTab(int index);

/// As this system writes it, such as "Ctrl+Z" or "⌘Z".
QString keyName(const QKeySequence& keys);
/// The first of its keys.
QString keyName(Key key);
/// For a tip, as in "Pen (P)".
QString withKey(const QString& text, const QKeySequence& keys);

/// A line of Help.
struct KeyHelp {
    QString keys;
    QString action;
};

} // namespace gridwright::ui
