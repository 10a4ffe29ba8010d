#pragma once

#include <gridwright/resume.h>

#include <utility>

namespace gridwright::games {

/// Where a stopped search goes on from. It is empty, or has no fault.
struct Resumption {
    Checkpoint checkpoint{};
    Headway headway{};
    /// It came in a file, or from a search that went on from one that did.
    bool restsOnFile = false;

    /// Empty if there is no headway, which is how the library tells of a fault.
    static Resumption of(const Checkpoint& checkpoint, const std::optional<Headway>& headway,
                         bool restsOnFile) {
        return headway ? Resumption{checkpoint, *headway, restsOnFile} : Resumption();
    }
};

/// Of two that have come as far, one that takes no file's word is better, and then the fresh one.
inline const Resumption& furtherOf(const Resumption& known, const Resumption& fresh) {
    const auto rank = [](const Resumption& it) { return std::pair(it.headway, !it.restsOnFile); };
    return fresh.checkpoint.empty() || rank(fresh) < rank(known) ? known : fresh;
}

} // namespace gridwright::games
