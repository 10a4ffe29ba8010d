#pragma once

#include <cstddef>
#include <type_traits>
#include <variant>

namespace gridwright::games {

/// A puzzle's place in the table, and so among the tabs.
enum class Kind : std::size_t {};

template <typename... Game>
struct GameList {
    using Any = std::variant<Game...>;
    using AnyState = std::variant<typename Game::State...>;
    using AnyPuzzle = std::variant<typename Game::Puzzle...>;
    using AnyResult = std::variant<typename Game::Result...>;
    using AnySaved = std::variant<typename Game::Saved...>;

    /// Calls visit(Game{}) for each, in order.
    template <typename Visit>
    static constexpr void forEach(const Visit& visit) {
        (visit(Game{}), ...);
    }

    static constexpr Any at(Kind kind) {
        constexpr Any all[]{Game{}...};
        return all[static_cast<std::size_t>(kind)];
    }
};

} // namespace gridwright::games
