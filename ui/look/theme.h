#pragma once

#include <QColor>
#include <QPalette>

namespace gridwright::ui {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

/// The colours that a palette has no role for.
struct Colors {
    QColor background;
    QColor text;
    QColor quietText;
    QColor lightSquare;
    QColor darkSquare;
    QColor frame;
    QColor piece;
    QColor pieceOutline;
    QColor accent;
    QColor covered;
    QColor mark;
    QColor good;
    QColor bad;

    static Colors light();
    static Colors dark();
    static Colors of(const QPalette& palette);
};

QColor withAlpha(QColor color, double alpha);
QColor blended(const QColor& from, const QColor& to, double share);

} // namespace gridwright::ui
