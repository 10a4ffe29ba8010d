#include "flip/search_node.h"

#include <utility>

namespace gridwright::flip {

SearchNode::SearchNode(std::span<const Corners> moves, Parities odd)
    : moves_(moves.size()), order_(moves.size()), openCount_(static_cast<int>(moves.size())),
      lists_(odd.size()), incident_(4 * moves.size()), odd_(std::move(odd)) {
    for (MoveId move = 0; move < openCount_; ++move) {
        moves_[move] = {moves[move], {}, move};
        order_[move] = move;
        for (int corner = 0; corner < 4; ++corner)
            moves_[move].listPlaces[corner] = lists_[moves[move][corner]].size++;
    }
    for (int point = 1; point < pointCount(); ++point)
        lists_[point].first = lists_[point - 1].first + lists_[point - 1].size;
    for (MoveId move = 0; move < openCount_; ++move)
        for (int corner = 0; corner < 4; ++corner)
            incident_[lists_[moves[move][corner]].first + moves_[move].listPlaces[corner]] = move;
}

void SearchNode::bar(MoveId move) {
    Entry& entry = moves_[move];
    const MoveId last = order_[--openCount_];
    std::swap(order_[entry.place], order_[openCount_]);
    std::swap(entry.place, moves_[last].place);

    for (int corner = 0; corner < 4; ++corner) {
        const Point point = entry.corners[corner];
        MoveId* const list = &incident_[lists_[point].first];
        const std::uint32_t end = --lists_[point].size;
        Entry& other = moves_[list[end]];
        const int otherCorner = (other.corners[1] == point ? 1 : 0) +
                                (other.corners[2] == point ? 2 : 0) +
                                (other.corners[3] == point ? 3 : 0);
        std::swap(list[entry.listPlaces[corner]], list[end]);
        std::swap(entry.listPlaces[corner], other.listPlaces[otherCorner]);
    }
}

void SearchNode::take(MoveId move) {
    bar(move);
    toggle(odd_, corners(move));
    taken_.push_back(move);
}

void SearchNode::rewind(Mark mark) {
    for (; openCount_ < mark.open; ++openCount_)
        for (const Point point : corners(order_[openCount_]))
            ++lists_[point].size;
    for (; std::ssize(taken_) > mark.taken; taken_.pop_back())
        toggle(odd_, corners(taken_.back()));
}

} // namespace gridwright::flip
