#include "ui/flip/pixel_grid.h"

#include <utility>

namespace gridwright::ui {

namespace {

QImage shrunkTo(const QImage& grey, const PixelGrid& grid) {
    const QSizeF size = QSizeF(grid.frame.size()).scaled(grid.side, grid.side, Qt::KeepAspectRatio);
    // Pixels that are enlarged keep their corners.
    const bool enlarges = size.width() > grid.frame.width();
    return grey.copy(grid.frame)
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

/// The pixels that the grid's picture gets wrong. Uneven scaling, blur and noise move an edge by a
/// pixel, so unless the image could itself be a picture, only blocks of 2×2 count. Nothing, if
/// much of the drawing is lost.
std::optional<int> faultsOf(const QImage& grey, const PixelGrid& grid) {
    const QImage given = grey.copy(grid.frame);
    const QImage made = shrunkTo(grey, grid).scaled(given.size());
    int dark = 0;
    int wrong = 0;
    int blocks = 0;
    std::vector<bool> pairsAbove(given.width());
    for (int y = 0; y < given.height(); ++y) {
        const uchar* givenRow = given.constScanLine(y);
        const uchar* madeRow = made.constScanLine(y);
        bool wasWrong = false;
        for (int x = 0; x < given.width(); ++x) {
            const bool isWrong = (givenRow[x] < midGrey) != (madeRow[x] < midGrey);
            const bool isPair = std::exchange(wasWrong, isWrong) && isWrong;
            dark += givenRow[x] < midGrey ? 1 : 0;
            wrong += isWrong ? 1 : 0;
            blocks += isPair && pairsAbove[x] ? 1 : 0;
            pairsAbove[x] = isPair;
        }
    }
    if (2 * wrong >= std::min(dark, given.width() * given.height() - dark))
        return std::nullopt;
    return std::max(grey.width(), grey.height()) <= flip::maxSide ? wrong : blocks;
}

} // namespace

flip::Picture pictureOf(const QImage& grey, const PixelGrid& grid, int threshold, bool inverted) {
    const QImage cells = shrunkTo(grey, grid);
    const Square corner{(grid.side - cells.height()) / 2, (grid.side - cells.width()) / 2};
    flip::Picture picture(grid.side);
    for (int row = 0; row < cells.height(); ++row)
        for (int column = 0; column < cells.width(); ++column)
            picture.setBlack({corner.row + row, corner.column + column},
                             (cells.constScanLine(row)[column] < threshold) != inverted);
    return picture;
}

PixelGrid bestGridFor(const QImage& grey) {
    constexpr int fewestCells = 4;
    constexpr int usualSide = 32;
    constexpr double costOfTrimming = 1.2;
    const int longer = std::max(grey.width(), grey.height());
    PixelGrid best{grey.rect(), longer <= flip::maxSide ? longer : usualSide};
    double least = std::numeric_limits<double>::max();
    for (const QRect frame : {grey.rect(), contentsOf(grey)}) {
        const bool isTrimmed = frame != grey.rect();
        const int pixels = std::max(frame.width(), frame.height());
        for (int side = fewestCells; side <= std::min(pixels, flip::maxSide); ++side) {
            const double fineness = (isTrimmed ? costOfTrimming : 1) * side / pixels;
            if (fineness >= least)
                break;
            const std::optional<int> faults = faultsOf(grey, {frame, side});
            if (faults && (!isTrimmed || faults == 0) && (*faults + 1) * fineness < least) {
                least = (*faults + 1) * fineness;
                best = {frame, side};
            }
        }
    }
    return best;
}

} // namespace gridwright::ui
