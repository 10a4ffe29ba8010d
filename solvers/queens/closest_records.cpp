#include "queens/closest.h"

#include <algorithm>

namespace gridwright::queens::closest {

std::vector<Placement> Records::imagesOf(std::span<const Square> queens) const {
    std::vector<Placement> images(group_.order());
    for (int symmetry = 0; symmetry < group_.order(); ++symmetry)
        group_.image(symmetry, queens, images[symmetry]);
    std::ranges::sort(images);
    images.erase(std::unique(images.begin(), images.end()), images.end());
    return images;
}

std::vector<Placement> Records::classOf(std::span<const Square> freeQueens) const {
    Placement placement;
    problem_.complete(freeQueens, placement);
    return imagesOf(placement);
}

void Records::offer(int uncovered, const std::vector<Placement>& images, bool counts) {
    const std::scoped_lock lock(mutex_);
    if (uncovered > best())
        return;
    if (uncovered < best()) {
        best_ = uncovered;
        leastOfClasses_.clear();
        kept_ = counted_ = {};
        if (onCloser_)
            onCloser_(uncovered, images.front());
    }
    if (counts)
        counted_ = {counted_.total + images.size(), counted_.classes + 1};
    if (leastOfClasses_.size() < maxClasses_ && leastOfClasses_.insert(images.front()).second)
        kept_ = {kept_.total + images.size(), kept_.classes + 1};
}

Closest Records::finish(Outcome outcome, bool unique, const Visitor& visit) const {
    if (leastOfClasses_.empty())
        return {outcome == Outcome::Proved ? Outcome::Impossible : outcome};
    if (visit) {
        std::vector<Placement> listed;
        for (const Placement& least : leastOfClasses_)
            for (Placement& image : unique ? std::vector(1, least) : imagesOf(least))
                listed.push_back(std::move(image));
        std::ranges::sort(listed);
        for (const Placement& placement : listed)
            if (!visit(placement))
                break;
    }
    const bool isWhole = kept_.classes >= counted_.classes;
    const Counts& counts = isWhole && outcome != Outcome::Proved ? kept_ : counted_;
    return {outcome, best(), counts.total, counts.classes, isWhole};
}

} // namespace gridwright::queens::closest
