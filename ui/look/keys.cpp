#include "ui/look/keys.h"

#include <QOperatingSystemVersion>

namespace gridwright::ui {

namespace {

struct Binding {
    /// For every system. On macOS, Qt takes Ctrl for the Command key.
    const char* usual = "";
    QKeySequence::StandardKey standard = QKeySequence::UnknownKey;
    const char* onMac = nullptr; ///< In place of the usual ones.
};

Binding bindingOf(Key key) {
    switch (key) {
    case Key::New:
        return {"Ctrl+N", QKeySequence::New};
    case Key::Open:
        return {"Ctrl+O", QKeySequence::Open};
    case Key::Library:
        return {"Ctrl+Shift+O"};
    case Key::Save:
        return {"Ctrl+S", QKeySequence::Save};
    case Key::SaveAs:
        return {"Ctrl+Shift+S", QKeySequence::SaveAs};
    case Key::Export:
        return {"Ctrl+Shift+E"};
    case Key::Print:
        return {"Ctrl+Shift+P", QKeySequence::Print};
    case Key::Quit:
        return {"Ctrl+Q", QKeySequence::Quit, "Ctrl+Q; Ctrl+W"};
    case Key::Undo:
        return {"Ctrl+Z", QKeySequence::Undo};
    case Key::Redo:
        return {"Ctrl+Shift+Z; Ctrl+Y", QKeySequence::Redo, ""};
    case Key::Copy:
        return {"Ctrl+C", QKeySequence::Copy};
    case Key::CopyAnswer:
        return {"Ctrl+Shift+C"};
    case Key::Paste:
        return {"Ctrl+V", QKeySequence::Paste};
    case Key::Solve:
        return {.usual = "F5; Ctrl+Return", .onMac = "Ctrl+Return; F5"};
    case Key::Stop:
        return {"Esc", QKeySequence::Cancel};
    case Key::Edit:
        return {"Ctrl+E"};
    case Key::Play:
        return {"Ctrl+G"};
    case Key::Restart:
        return {"Ctrl+R"};
    case Key::Today:
        return {"Ctrl+T"};
    case Key::ZoomIn:
        return {"Ctrl++; Ctrl+=", QKeySequence::ZoomIn};
    case Key::ZoomOut:
        return {"Ctrl+-", QKeySequence::ZoomOut};
    case Key::ZoomToFit:
        return {"Ctrl+0"};
    case Key::FullScreen:
        return {"F11", QKeySequence::FullScreen, ""};
    case Key::Help:
        return {"F1", QKeySequence::HelpContents};
    }
    return {};
}

} // namespace

// The system's own come first. Some desktops leave a standard key empty, and get ours.
QList<QKeySequence> keysOf(Key key) {
    const Binding binding = bindingOf(key);
    const bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
    const QList<QKeySequence> ours =
        QKeySequence::listFromString(isMac && binding.onMac ? binding.onMac : binding.usual);
    QList<QKeySequence> keys;
    for (const QKeySequence& each : QKeySequence::keyBindings(binding.standard) + ours)
        if (!each.isEmpty() && !keys.contains(each))
            keys << each;
    return keys;
}

QKeySequence keyOfTab(int index) {
    return Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index);
}

QString keyName(const QKeySequence& keys) {
    return keys.toString(QKeySequence::NativeText);
}

QString keyName(Key key) {
    return keyName(keysOf(key).value(0));
}

QString withKey(const QString& text, const QKeySequence& keys) {
    return QStringLiteral("%1 (%2)").arg(text, keyName(keys));
}

} // namespace gridwright::ui
