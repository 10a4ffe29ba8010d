#pragma once

#include "ui/look/names.h"

#include <QColor>
#include <QIcon>
#include <QPalette>
#include <QStyle>

namespace gridwright::ui {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);
/// What Theme::System follows where the desktop's palette is light whatever its user chose.
void setDesktopPrefersDark(bool dark);

/// The colours that a palette has no role for.
struct Colors {
    QColor background;
    QColor text;
    QColor quietText;
    QColor lightSquare;
    QColor darkSquare;
    QColor seat;
    QColor whiteTile;
    QColor blackTile;
    QColor panel;
    QColor shade;
    QColor blocked;
    QColor frame;
    QColor piece;
    QColor pieceOutline;
    QColor accent;
    QColor uncovered;
    QColor laser;
    QColor gold;
    QColor mark;
    QColor good;
    QColor bad;
    /// Only black and white are to be had, so patterns and line styles stand in for tints.
    bool monochrome = false;
    bool rays = true; ///< Whether the pieces of a solved board send theirs out.

    static Colors light();
    static Colors dark();
    /// Survives a photocopier.
    static Colors print();
    static Colors of(const QPalette& palette);
};

QColor withAlpha(QColor color, double alpha);
QColor blended(const QColor& from, const QColor& to, double share);

/// The drawing with this id in resources/icons/symbols.svg, in the text colour of the moment.
QIcon icon(const QString& name, QPalette::ColorRole role = QPalette::ButtonText);
/// The same, in one of the theme's own colours, such as &Colors::bad.
QIcon icon(const QString& name, QColor Colors::*tone);
/// Ours for one of the icons in Qt's own dialogs, or a null one.
QIcon iconFor(QStyle::StandardPixmap standard);

} // namespace gridwright::ui
