#include "ui/flip/pixel_grid.h"

#include <utility>

namespace gridwright::ui {

namespace {

QImage shrunkTo(const QImage& grey, int side) {
    const QSizeF size = QSizeF(grey.size()).scaled(side, side, Qt::KeepAspectRatio);
    // Pixels that are enlarged keep their corners.
    const bool enlarges = size.width() > grey.width();
    return grey
        .scaled(size.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                enlarges ? Qt::FastTransformation : Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_Grayscale8);
}

/// What lies inside the margin, which has the colour of the top left corner.
QRect contentsOf(const QImage& grey) {
    const bool isMarginDark = *grey.constBits() < midGrey;
    QRect contents;
    for (int y = 0; y < grey.height(); ++y)
        for (int x = 0; x < grey.width(); ++x)
            if ((grey.constScanLine(y)[x] < midGrey) != isMarginDark)
                contents |= QRect(x, y, 1, 1);
    return contents;
}

/// How wrong the picture of this side is. Uneven scaling and noise move an edge by a pixel, so each
/// wrong block of 2×2 counts, and all else counts once. Nothing, if much of the drawing is lost.
std::optional<int> faultsOf(const QImage& given, int side) {
    const QImage cells = shrunkTo(given, side);
    // QImage::scaled() would drift by several pixels.
    const auto cellAt = [](int pixel, int pixels, int count) {
        return (2 * pixel + 1) * count / (2 * pixels);
    };
    int dark = 0;
    int wrong = 0;
    int blocks = 0;
    std::vector<bool> pairsAbove(given.width());
    for (int y = 0; y < given.height(); ++y) {
        const uchar* givenRow = given.constScanLine(y);
        const uchar* madeRow = cells.constScanLine(cellAt(y, given.height(), cells.height()));
        bool wasWrong = false;
        for (int x = 0; x < given.width(); ++x) {
            const int made = madeRow[cellAt(x, given.width(), cells.width())];
            const bool isWrong = (givenRow[x] < midGrey) != (made < midGrey);
            const bool isPair = std::exchange(wasWrong, isWrong) && isWrong;
            dark += givenRow[x] < midGrey ? 1 : 0;
            wrong += isWrong ? 1 : 0;
            blocks += isPair && pairsAbove[x] ? 1 : 0;
            pairsAbove[x] = isPair;
        }
    }
    if (2 * wrong >= std::min(dark, given.width() * given.height() - dark))
        return std::nullopt;
    return blocks + std::min(wrong, 1);
}

/// So many are noise, and do not make a finer grid worth it.
constexpr int fewFaults = 4;

struct Fit {
    PixelGrid grid{};
    int faults = std::numeric_limits<int>::max();

    double cell() const {
        return std::max<double>(grid.frame.width(), grid.frame.height()) / grid.side;
    }
};

Fit bestFitIn(const QImage& grey, const QRect& frame) {
    constexpr int fewestCells = 4;
    const QImage given = grey.copy(frame);
    const int pixels = std::max(frame.width(), frame.height());
    Fit best;
    for (int side = fewestCells; side <= std::min(pixels, flip::maxSide) && best.faults > 0;
         ++side) {
        const int faults = faultsOf(given, side).value_or(best.faults);
        const bool isOwn = faults == 0 && frame == grey.rect() && pixels % side == 0;
        if (faults < best.faults && (best.faults > fewFaults || isOwn ||
                                     (faults + 1) * side < (best.faults + 1) * best.grid.side))
            best = {{frame, side}, faults};
    }
    return best;
}

} // namespace

flip::Picture pictureOf(const QImage& grey, const PixelGrid& grid, int threshold, bool inverted) {
    const QImage cells = shrunkTo(grey.copy(grid.frame), grid.side);
    const Square corner{(grid.side - cells.height()) / 2, (grid.side - cells.width()) / 2};
    flip::Picture picture(grid.side);
    for (int row = 0; row < cells.height(); ++row)
        for (int column = 0; column < cells.width(); ++column)
            picture.setBlack({corner.row + row, corner.column + column},
                             (cells.constScanLine(row)[column] < threshold) != inverted);
    return picture;
}

PixelGrid bestGridFor(const QImage& grey) {
    constexpr int usualSide = 32;
    const int longer = std::max(grey.width(), grey.height());
    const Fit whole = bestFitIn(grey, grey.rect());
    // A finer grid may be exact only because it splits each cell, to suit the margin.
    if (whole.faults == 0 && (whole.grid.side <= usualSide || whole.grid.side == longer))
        return whole.grid;
    const Fit trimmed = bestFitIn(grey, contentsOf(grey));
    if (trimmed.faults <= fewFaults &&
        (whole.faults > fewFaults || trimmed.cell() > 1.2 * whole.cell()))
        return trimmed.grid;
    return whole.faults < Fit().faults
               ? whole.grid
               : PixelGrid{grey.rect(), longer <= flip::maxSide ? longer : usualSide};
}

} // namespace gridwright::ui
