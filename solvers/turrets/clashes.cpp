#include <gridwright/turrets.h>

#include <cstdlib>

namespace gridwright::turrets {

std::vector<Clash> clashes(const Panel& panel) {
    const std::vector<Square> turrets = panel.turrets();
    std::vector<Clash> found;
    for (auto upper = turrets.begin(); upper != turrets.end(); ++upper) {
        for (auto lower = upper + 1; lower != turrets.end(); ++lower) {
            const int across = std::abs(lower->column - upper->column);
            if (across == 0 || across == lower->row - upper->row)
                found.push_back({*upper, *lower});
        }
    }
    return found;
}

} // namespace gridwright::turrets
