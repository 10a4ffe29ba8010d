#pragma once

#include <gridwright/board.h>
#include <gridwright/search.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

/// An n×n panel holds n turrets, no two on a row, column or diagonal.
namespace gridwright::turrets {

inline constexpr int maxSide = 100;

/// At most one turret in each row. A panel may have empty rows, and may have clashes.
/// A blocked square holds no turret, and does not stop a beam.
/// A row or square off the panel throws std::out_of_range.
class Panel {
public:
    /// Empty. Throws std::invalid_argument unless `side` is from 1 to maxSide.
    explicit Panel(int side = 1);

    int side() const { return side_; }
    std::optional<int> column(int row) const;
    std::vector<Square> turrets() const; ///< Top row first.
    bool isFull() const;

    /// Replaces the turret of that row, if it has one, and unblocks the square.
    void place(Square square);
    void clearRow(int row);

    bool isBlocked(Square square) const;
    std::vector<Square> blocked() const; ///< Row by row.
    /// Blocking a turret's square removes the turret.
    void setBlocked(Square square, bool blocked);

    bool operator==(const Panel& other) const;

private:
    using Flags = std::array<std::uint64_t, (maxSide * maxSide + 63) / 64>;

    std::size_t rowIndex(int row) const;
    std::size_t flagIndex(Square square) const;

    int side_;
    std::vector<std::int8_t> columns_;
    std::shared_ptr<const Flags> blocked_; ///< Null if no square is. Copies share it.
};

struct Clash {
    Square upper;
    Square lower;

    bool sharesColumn() const { return upper.column == lower.column; } ///< Otherwise a diagonal.
    bool operator==(const Clash&) const = default;
};

/// Every pair of turrets on one line, ordered by upper row and then lower row.
/// This is the checker, and shares no code with the searches.
std::vector<Clash> clashes(const Panel& panel);

/// Moves the turrets and the blocked squares.
/// Throws std::invalid_argument if the image would have two turrets in a row.
Panel image(const Panel& panel, Symmetry symmetry);

/// The symmetries that leave the panel as it is, Identity first.
std::vector<Symmetry> symmetries(const Panel& panel);

struct Completion {
    Outcome outcome = Outcome::Stopped;
    std::optional<Panel> panel; ///< Set exactly when proved.
};

/// Fills the empty rows, off the blocked squares. Within one release, the same panel and seed give
/// the same completion on every machine and for any number of threads, unless a stop comes first.
/// So an empty panel and a seed name a random full panel.
Completion complete(const Panel& panel, const Control& control = {}, std::uint64_t seed = 0);

enum class Listing {
    All,
    OnePerClass, ///< The least of each class, under the symmetries of the given panel.
};

struct Count {
    Outcome outcome = Outcome::Stopped; ///< Impossible when there is no completion.
    std::uint64_t completions = 0;      ///< When stopped, how many were seen.
};

Count count(const Panel& panel, Listing listing = Listing::All, const Control& control = {});

/// Gives the completions to `visit` in lexicographic order, on the calling thread, until it
/// returns false, which counts as stopping.
Count list(const Panel& panel, Listing listing, const Control& control,
           const std::function<bool(const Panel&)>& visit);

} // namespace gridwright::turrets
