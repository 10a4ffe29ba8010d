#include "ui/look/theme.h"

#include <QApplication>
#include <QStyle>

#include <algorithm>
#include <cmath>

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

} // namespace

void applyTheme(Theme theme) {
    if (theme == Theme::System) {
        QApplication::setPalette(QPalette());
        // A desktop with no colours of its own leaves us the style's grey fallback.
        if (QApplication::palette().window() != QApplication::style()->standardPalette().window())
            return;
    }
    QApplication::setPalette(theme == Theme::Dark
                                 ? paletteFrom(Colors::dark(), 0x272b34, 0x363c48, 0x3d6fdc)
                                 : paletteFrom(Colors::light(), 0xf1f3f6, 0xffffff, 0x2f62d4));
}

Colors Colors::light() {
    return {.background = 0xffffff,
            .text = 0x1d2330,
            .quietText = 0x5c6575,
            .lightSquare = 0xf6efe0,
            .darkSquare = 0xe2d3b5,
            .frame = 0x7b8394,
            .piece = 0x252c3d,
            .pieceOutline = 0xfffdf7,
            .accent = 0x2f62d4,
            .covered = 0x2fa39a,
            .mark = 0xe07000,
            .good = 0x17794a,
            .bad = 0xc62f36};
}

Colors Colors::dark() {
    return {.background = 0x1c1f26,
            .text = 0xe8ebf1,
            .quietText = 0xa3abba,
            .lightSquare = 0x555d6e,
            .darkSquare = 0x434a59,
            .frame = 0x8992a3,
            .piece = 0xf7f0df,
            .pieceOutline = 0x161920,
            .accent = 0x86b0ff,
            .covered = 0x22b3a6,
            .mark = 0xffa03c,
            .good = 0x62d39a,
            .bad = 0xff7d80};
}

Colors Colors::of(const QPalette& palette) {
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    Colors colors = base.lightnessF() < 0.5 ? dark() : light();
    colors.background = base;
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
