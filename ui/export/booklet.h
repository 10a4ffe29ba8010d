#pragma once

#include <QImage>
#include <QPainter>

#include <functional>
#include <stop_token>
#include <vector>

namespace gridwright::ui {

/// Pages are laid out in these units, whatever they are drawn on.
inline constexpr int unitsPerInch = 96;
/// The snap of a surface that has no pixels.
inline constexpr double vectorSnap = 2;

/// How long work learns that it should stop, and tells how far it is.
struct ExportControl {
    std::stop_token stop{};
    std::function<void(double done)> report = [](double /*done*/) {};

    bool isStopped() const { return stop.stop_requested(); }
    /// For the part of the work that runs from one share of it to another.
    ExportControl part(double from, double to) const;
};

/// What a page is drawn on.
struct Surface {
    QPainter& painter;
    double snap; ///< The number of places, in one unit, on which an edge may fall.
    std::stop_token stop;
};

/// Every export, before it has a format: pages of one size, each drawn when it is wanted and on
/// any thread. An animation's pages are its frames.
struct Booklet {
    QString title{};
    QSizeF size{};
    int pages = 0;
    std::function<void(const Surface& surface, int page)> paint{};
    std::vector<int> centiseconds{}; ///< How long each frame shows. Empty if nothing moves.
    /// Where a lone figure's board starts, and what its first row and column are called.
    QRectF firstSquare{0, 0, 1, 1};
    int firstNumber = 0;

    /// With `scale` pixels to a unit.
    QImage image(int page, double scale, const std::stop_token& stop = {}) const;
};

} // namespace gridwright::ui
