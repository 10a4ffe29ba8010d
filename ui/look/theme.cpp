#include "ui/look/theme.h"

#include <QApplication>

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridwright::ui {

namespace {

QPalette paletteFrom(const Colors& colors, const QColor& window, const QColor& button,
                     const QColor& highlight) {
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, colors.background);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, colors.background);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::PlaceholderText, colors.quietText);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, blended(colors.text, window, 0.6));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    return palette;
}

Theme chosenTheme = Theme::System;
bool desktopPrefersDark = false;

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::Base).lightnessF() < 0.5;
}

/// On Wayland Qt draws a window's frame itself, in the application's window colour. Widgets get
/// another, or a dialog would have no edge against the window behind it.
void usePalette(const QPalette& palette) {
    if (!QApplication::platformName().startsWith("wayland"))
        return QApplication::setPalette(palette);
    QPalette frame = palette;
    frame.setColor(QPalette::Window,
                   blended(palette.window().color(), palette.text().color(), 0.2));
    frame.setBrush(QPalette::Disabled, QPalette::WindowText, palette.placeholderText());
    QApplication::setPalette(frame);
    QApplication::setPalette(palette, "QWidget");
}

} // namespace

void applyTheme(Theme theme) {
    chosenTheme = theme;
    // The desktop's colours would clash with the boards', so it only chooses between ours.
    QApplication::setPalette(QPalette());
    const bool dark =
        theme == Theme::System ? desktopPrefersDark || isDark(QPalette()) : theme == Theme::Dark;
    usePalette(dark ? paletteFrom(Colors::dark(), 0x272b34, 0x363c48, 0x3d6fdc)
                    : paletteFrom(Colors::light(), 0xf1f3f6, 0xffffff, 0x2f62d4));
}

void setDesktopPrefersDark(bool dark) {
    if (std::exchange(desktopPrefersDark, dark) != dark)
        applyTheme(chosenTheme);
}

Colors Colors::light() {
    return {.background = 0xffffff,
            .text = 0x1d2330,
            .quietText = 0x5c6575,
            .lightSquare = 0xf6efe0,
            .darkSquare = 0xe2d3b5,
            .seat = 0xfffefa,
            .whiteTile = Qt::white,
            .blackTile = Qt::black,
            .panel = 0xfbfcfe,
            .shade = 0xdbe1ec,
            .blocked = 0x8490a7,
            .frame = 0x7b8394,
            .piece = 0x252c3d,
            .pieceOutline = 0xfffdf7,
            .accent = 0x2f62d4,
            .uncovered = 0x12897f,
            .laser = 0x00a8c2,
            .gold = 0xd99a14,
            .mark = 0xdd6b00,
            .good = 0x17794a,
            .bad = 0xc62f36};
}

Colors Colors::dark() {
    return {.background = 0x1c1f26,
            .text = 0xe8ebf1,
            .quietText = 0xa3abba,
            .lightSquare = 0x555d6e,
            .darkSquare = 0x434a59,
            .seat = 0x7a859c,
            .whiteTile = 0xd8dde7,
            .blackTile = 0x0b0d11,
            .panel = 0x606b82,
            .shade = 0x373d4b,
            .blocked = 0x14161c,
            .frame = 0xb4bccb,
            .piece = 0xf7f0df,
            .pieceOutline = 0x161920,
            .accent = 0x86b0ff,
            .uncovered = 0x5fe0cf,
            .laser = 0x45dcf0,
            .gold = 0xf0be4e,
            .mark = 0xffa03c,
            .good = 0x62d39a,
            .bad = 0xff7d80};
}

Colors Colors::print() {
    return {.background = Qt::white,
            .text = Qt::black,
            .quietText = Qt::black,
            .lightSquare = Qt::white,
            .darkSquare = Qt::white,
            .seat = Qt::white,
            .whiteTile = Qt::white,
            .blackTile = Qt::black,
            .panel = Qt::white,
            .shade = Qt::white,
            .blocked = Qt::black,
            .frame = Qt::black,
            .piece = Qt::black,
            .pieceOutline = Qt::white,
            .accent = Qt::black,
            .uncovered = Qt::black,
            .laser = Qt::black,
            .gold = Qt::black,
            .mark = Qt::black,
            .good = Qt::black,
            .bad = Qt::black,
            .monochrome = true,
            .rays = false};
}

Colors Colors::of(const QPalette& palette) {
    Colors colors = isDark(palette) ? dark() : light();
    colors.background = palette.color(QPalette::Active, QPalette::Base);
    colors.text = palette.color(QPalette::Active, QPalette::Text);
    return colors;
}

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

QColor blended(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace gridwright::ui
