#pragma once

#include "common/random.h"

#include <gridwright/flip.h>

#include <string>

namespace gridwright::flip {

/// One hexadecimal number for each row, with the leftmost cell in the highest bit.
Picture fromHex(const std::string& rows);

/// Each cell is black with the given chance.
Picture noise(int side, Random& random, int percentBlack = 50);

/// Made by `count` random moves, and so needs no more.
Picture randomSquares(int side, int count, Random& random);

/// Noise that one or two symmetries, chosen at random, leave as it is.
Picture symmetricNoise(int side, Random& random);

} // namespace gridwright::flip
