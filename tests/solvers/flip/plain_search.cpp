// Tries each move through one odd point, for a growing number of moves. Its only bound is that an
// odd point whose best move has j odd corners costs at least 1/j of a move.

#include "plain_search.h"

#include <algorithm>
#include <tuple>

namespace gridwright::flip {

namespace {

class PlainSearch {
public:
    explicit PlainSearch(const Picture& picture) {
        const int width = picture.side() + 1;
        odd_.resize(width * width);
        movesAt_.resize(width * width);
        for (const auto [row, column] : oddCorners(picture))
            odd_[row * width + column] = 1;
        for (int point = 0; point < width * width; ++point) {
            for (int size = 1; picture.fits({{point / width, point % width}, size}); ++size) {
                const int below = point + size * width;
                moves_.push_back({{point, point + size, below, below + size}});
                for (const int corner : moves_.back().corners)
                    movesAt_[corner].push_back(static_cast<int>(moves_.size()) - 1);
            }
        }
    }

    bool succeeds(int movesLeft) {
        int twelfths = 0;
        std::tuple<int, int, int> hardest{5, 0, 0};
        for (int point = 0; point < std::ssize(odd_); ++point) {
            if (odd_[point] == 0)
                continue;
            int most = 1;
            int untried = 0;
            for (const int move : movesAt_[point]) {
                if (!moves_[move].tried) {
                    const auto [a, b, c, d] = moves_[move].corners;
                    most = std::max(most, odd_[a] + odd_[b] + odd_[c] + odd_[d]);
                    ++untried;
                }
            }
            twelfths += 12 / most;
            hardest = std::min(hardest, {most, untried, point});
        }
        return twelfths == 0 ||
               (twelfths <= 12 * movesLeft && succeedsThrough(std::get<2>(hardest), movesLeft));
    }

private:
    struct Option {
        std::array<int, 4> corners;
        bool tried = false;
    };

    bool succeedsThrough(int point, int movesLeft) {
        std::vector<int> options = movesAt_[point];
        std::erase_if(options, [&](int move) { return moves_[move].tried; });
        for (const int move : options) {
            moves_[move].tried = true;
            toggle(move);
            if (succeeds(movesLeft - 1))
                return true;
            toggle(move);
        }
        for (const int move : options)
            moves_[move].tried = false;
        return false;
    }

    void toggle(int move) {
        for (const int corner : moves_[move].corners)
            odd_[corner] ^= 1;
    }

    std::vector<int> odd_;
    std::vector<Option> moves_;
    std::vector<std::vector<int>> movesAt_;
};

} // namespace

int plainFewest(const Picture& picture) {
    PlainSearch search(picture);
    int moves = 0;
    while (!search.succeeds(moves))
        ++moves;
    return moves;
}

} // namespace gridwright::flip
