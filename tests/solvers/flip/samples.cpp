#include "samples.h"

#include <iterator>
#include <set>
#include <sstream>

namespace gridwright::flip {

Picture fromHex(const std::string& rows) {
    std::istringstream stream(rows);
    const std::vector<unsigned> bits(std::istream_iterator<unsigned>(stream >> std::hex), {});
    const int side = static_cast<int>(bits.size());
    Picture picture(side);
    for (int cell = 0; cell < side * side; ++cell)
        picture.setBlack({cell / side, side - 1 - cell % side},
                         (bits[cell / side] >> cell % side & 1) != 0);
    return picture;
}

Picture noise(int side, Random& random, int percentBlack) {
    Picture picture(side);
    for (int cell = 0; cell < side * side; ++cell)
        picture.setBlack({cell / side, cell % side}, random.below(100) < percentBlack);
    return picture;
}

Picture randomSquares(int side, int count, Random& random) {
    Picture picture(side);
    for (int made = 0; made < count; ++made) {
        const int size = 1 + random.below(side);
        picture.apply({{random.below(side - size + 1), random.below(side - size + 1)}, size});
    }
    return picture;
}

Picture symmetricNoise(int side, Random& random) {
    const std::array symmetries{allSymmetries[1 + random.below(7)], allSymmetries[random.below(8)]};
    const auto cellAt = [&](int index) { return Square{index / side, index % side}; };
    const Picture source = noise(side, random);
    Picture picture(side);
    for (int index = 0; index < side * side; ++index) {
        // Three steps reach every image of a cell, and all take the colour of the first.
        std::set<int> images{index};
        for (int step = 0; step < 3; ++step) {
            for (const Symmetry symmetry : symmetries) {
                for (const int image : std::set(images)) {
                    const auto [row, column] = transformed(cellAt(image), symmetry, {side, side});
                    images.insert(row * side + column);
                }
            }
        }
        picture.setBlack(cellAt(index), source.isBlack(cellAt(*images.begin())));
    }
    return picture;
}

} // namespace gridwright::flip
