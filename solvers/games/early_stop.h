#pragma once

#include <gridwright/search.h>

namespace gridwright::games {

/// Runs search(control), and stops it once it has proved that more than `limit` are needed.
/// A hint asks only whether par is in reach, and the exact answer may take far longer.
template <typename Search>
auto searchWithin(int limit, Control control, const Search& search) {
    std::stop_source source;
    const std::stop_callback forward(control.stop, [&] { source.request_stop(); });
    control.stop = source.get_token();
    control.onProgress = [&](const Progress& progress) {
        if (progress.lowerBound > limit)
            source.request_stop();
    };
    return search(control);
}

} // namespace gridwright::games
