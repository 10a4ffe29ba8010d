// The checker inverts cells. The solver works on corners, so a fault in one cannot hide in both.

#include <gridwright/flip.h>

namespace gridwright::flip {

bool makes(std::span<const Move> moves, const Picture& picture) {
    Picture made(picture.side());
    for (const Move move : moves) {
        if (!made.fits(move))
            return false;
        made.apply(move);
    }
    return made == picture;
}

} // namespace gridwright::flip
