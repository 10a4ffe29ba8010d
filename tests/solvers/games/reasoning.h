#pragma once

#include "games/hint.h"

#include <QRegularExpression>
#include <QTest>

#include <algorithm>
#include <set>

/// What the tests of rules, generators and lessons share. The solutions come from the exact
/// searches, which share nothing with the rules.
namespace reasoning {

using namespace gridwright;
using namespace gridwright::games;

template <typename State>
using GameOf =
    std::conditional_t<Is<State, FlipState>, FlipGame,
                       std::conditional_t<Is<State, TurretsState>, TurretsGame, QueensGame>>;

inline constexpr std::array levels{Level::Easy, Level::Medium, Level::Hard};

inline std::vector<std::vector<Square>> solutionsOf(const TurretsState& state) {
    std::vector<std::vector<Square>> found;
    turrets::list(state.panel(), turrets::Listing::All, {}, [&](const turrets::Panel& full) {
        found.push_back(full.turrets());
        return true;
    });
    return found;
}

inline std::vector<std::vector<Square>> solutionsOf(const QueensState& state) {
    std::vector<std::vector<Square>> found;
    queens::list(state.puzzle, {.threads = 1}, [&](std::span<const Square> placement) {
        found.emplace_back(placement.begin(), placement.end());
        return true;
    });
    return found;
}

/// Some move has the first odd corner as a corner. Tries each, as long as the moves that are left
/// have corners enough.
inline void addMoveSets(const flip::Picture& picture, int left, std::vector<flip::Move>& chosen,
                        std::set<std::vector<flip::Move>>& found) {
    const std::vector<Square> odd = flip::oddCorners(picture);
    if (odd.empty()) {
        std::vector<flip::Move> sorted = chosen;
        std::ranges::sort(sorted);
        found.insert(sorted);
    }
    if (odd.empty() || std::ssize(odd) > 4 * left)
        return;
    for (int side = 1; side <= picture.side(); ++side) {
        for (const Square shift : {Square{0, 0}, {0, side}, {side, 0}, {side, side}}) {
            const flip::Move move{{odd[0].row - shift.row, odd[0].column - shift.column}, side};
            if (!picture.fits(move))
                continue;
            flip::Picture next = picture;
            next.apply(move);
            chosen.push_back(move);
            addMoveSets(next, left - 1, chosen, found);
            chosen.pop_back();
        }
    }
}

inline std::vector<std::vector<flip::Move>> solutionsOf(const FlipState& state) {
    std::set<std::vector<flip::Move>> found;
    std::vector<flip::Move> chosen;
    for (int par = 0; found.empty(); ++par)
        addMoveSets(state.toMake(), par, chosen, found);
    return {found.begin(), found.end()};
}

inline std::vector<Square> givenIn(const TurretsState& state) {
    return state.panel().turrets();
}
inline std::vector<Square> givenIn(const QueensState& state) {
    return state.puzzle.pinned;
}
inline std::vector<flip::Move> givenIn(const FlipState& /*state*/) {
    return {};
}

template <typename State>
void follow(const Deduction& deduction, State& state) {
    if constexpr (std::is_same_v<State, FlipState>) {
        state.played.push_back({deduction.step->corner, deduction.step->side});
    } else {
        if (deduction.step)
            state.played.push_back(deduction.step->corner);
        state.marks.insert(state.marks.end(), deduction.ruledOut.begin(), deduction.ruledOut.end());
    }
}

/// Follows hints as far as they go, and returns them.
template <typename State>
std::vector<Deduction> followHints(State& state, int par, Level hardest = Level::Hard) {
    std::vector<Deduction> chain;
    while (const std::optional<Deduction> deduction =
               GameOf<State>::nextDeduction(state, par, {})) {
        if (deduction->level > hardest)
            break;
        chain.push_back(*deduction);
        follow(*deduction, state);
    }
    return chain;
}

/// No slide is a paragraph or names a square by its numbers, and each letter is on its picture.
inline void checkSlides(const Explanation& slides) {
    static const QRegularExpression letter(QStringLiteral("(?<=[a-z,] )[A-Z]\\b"));
    for (const Slide& slide : slides) {
        QVERIFY2(slide.text.count(u'.') + slide.text.count(u'?') <= 2 &&
                     !slide.text.contains(u'%') && !slide.text.contains(u':'),
                 qPrintable(slide.text));
        for (const QRegularExpressionMatch& named : letter.globalMatch(slide.text))
            QVERIFY2(std::ranges::count(slide.picture.tags, named.captured(), &Tag::letter) == 1,
                     qPrintable(slide.text));
    }
}

/// The given pieces and the played ones, in order.
template <typename State>
auto piecesOf(const State& state) {
    auto pieces = givenIn(state);
    pieces.insert(pieces.end(), state.played.begin(), state.played.end());
    std::ranges::sort(pieces);
    return pieces;
}

} // namespace reasoning
