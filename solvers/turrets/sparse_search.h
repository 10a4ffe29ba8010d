#pragma once

// After every change the search applies the wipe-out: a line with one or two free squares has a
// turret on one of them, so a square that they all attack is removed. Then it takes a square of a
// shortest line, and either keeps it alone on that line or removes it.
//
// It goes in rounds of jobs, which are merged in a fixed order, so threads do not change the
// result. Each job searches one open subtree for a while. Where any one completion will do, a bad
// early choice could trap them all. So one more job then starts from the top with choices of its
// own, and what it leaves is dropped.

#include "common/accelerated.h"
#include "common/monitor.h"
#include "common/random.h"
#include "turrets/sparse_panel.h"

#include <algorithm>
#include <utility>

namespace gridwright::turrets {

template <typename Word>
class SparseSearch {
public:
    using Table = SparsePanel<Word>;

    explicit SparseSearch(const FreeSquares& free) : table_(free) {}

    /// Visits every completion, and returns whether it came to the end. With `restarts`, it only
    /// looks for one, and the visitor must want no other.
    bool visitAll(Monitor& monitor, const FillingVisitor& visit, Random* restarts) const {
        Node root{table_.start(), table_.start()};
        std::fill_n(root.drawnOn.begin(), table_.lines(), everything);
        std::vector<Node> open{root};
        for (int round = 1; !open.empty(); ++round) {
            const int subtrees = std::min<int>(subtreesInRound, open.size());
            std::vector<Job> jobs;
            for (; std::ssize(jobs) < subtrees; open.pop_back())
                jobs.push_back({{open.back()}});
            if (restarts)
                jobs.push_back({{root}});
            const int nodes = std::min(round * nodesInFirstJob, nodesInLongestJob);
            runInOrder(std::ssize(jobs), monitor, [&](int index) {
                Random* chance = index == subtrees ? restarts : nullptr;
                const int share = chance ? nodes * subtrees / subtreesInRound : nodes;
                accelerated([&] { search(jobs[index], share, chance); });
                return restarts && !jobs[index].found.empty();
            });
            for (const Job& job : jobs)
                if (!std::ranges::all_of(job.found, std::cref(visit)))
                    return false;
            if (monitor.shouldStop())
                return false;
            for (int index = subtrees - 1; index >= 0; --index)
                open.insert(open.end(), jobs[index].stack.begin(), jobs[index].stack.end());
        }
        return true;
    }

private:
    static constexpr int subtreesInRound = 32;
    static constexpr int nodesInFirstJob = 128;
    static constexpr int nodesInLongestJob = 2048;

    using Words = typename Table::Words;
    using Spot = typename Table::Spot;
    static constexpr int lanes = Table::lanes;
    static constexpr Word everything = std::numeric_limits<Word>::max();

    struct Node {
        Words words;
        Words drawnOn; ///< The words as they were when their wipe-outs were last applied.
    };

    struct Job {
        std::vector<Node> stack;
        std::vector<Filling> found{};
    };

    void search(Job& job, int nodes, Random* chance) const {
        for (std::vector<Node>& stack = job.stack; nodes > 0 && !stack.empty(); --nodes) {
            const bool isAlive = wipeOut(stack.back());
            const Spot* spot = isAlive ? branch(stack.back().words, chance) : nullptr;
            if (!spot) {
                if (isAlive)
                    job.found.push_back(table_.fillingOf(stack.back().words));
                stack.pop_back();
                continue;
            }
            stack.push_back(stack.back());
            Words& without = stack[stack.size() - 2].words;
            for (const int side : {0, 1})
                without[spot->lines[side]] &= ~spot->bits[side];
            draw(stack.back(), *spot, *spot);
        }
    }

    /// Removes the squares that both attack.
    void draw(Node& node, const Spot& first, const Spot& second) const {
        for (int line = 0, end = table_.width(); line < end; line += lanes) {
            // With a buffer, the compiler need not ask whether the words overlap the table.
            std::array<Word, lanes> left;
            GRIDWRIGHT_NO_UNROLLING
            for (int lane = 0; lane < lanes; ++lane)
                left[lane] = node.words[line + lane] &
                             ~(first.attacked[line + lane] & second.attacked[line + lane]);
            GRIDWRIGHT_NO_UNROLLING
            for (int lane = 0; lane < lanes; ++lane)
                node.words[line + lane] = left[lane];
        }
        // One turret settles both of its lines.
        for (const int side : {0, 1})
            node.drawnOn[first.lines[side]] &= first.bits[side] | -Word{&first != &second};
    }

    /// Visits each line that passes the test, until a visit fails. The tests compile to vectors.
    GRIDWRIGHT_INLINE bool eachLine(const auto& test, const auto& visit) const {
        for (int first = 0; first < table_.width(); first += 64) {
            const int end = std::min(table_.width(), first + 64);
            std::array<std::uint16_t, lanes> marks{};
            std::uint16_t bit = 1;
            for (int line = first; line < end; line += lanes, bit *= 2) {
                GRIDWRIGHT_NO_UNROLLING
                for (int lane = 0; lane < lanes; ++lane)
                    marks[lane] |= bit & -Word{test(line + lane)};
            }
            static_assert(std::endian::native == std::endian::little);
            const auto [a, b, c, d] = std::bit_cast<std::array<std::uint64_t, 4>>(marks);
            for (auto all = a | b << 4 | c << 8 | d << 12; all != 0; all &= all - 1)
                if (const unsigned at = std::countr_zero(all);
                    !visit(first + at % 4 * lanes + (at & 12) + at / 16))
                    return false;
        }
        return true;
    }

    /// False if a line is left with no square.
    bool wipeOut(Node& node) const {
        const auto withoutFirst = [](Word word) { return Word(word & (word - 1)); };
        const auto isNewAndShort = [&](int line, Word excess) -> bool {
            return (node.words[line] != node.drawnOn[line]) & (excess == 0);
        };
        const auto hasOne = [&](int line) {
            return isNewAndShort(line, withoutFirst(node.words[line]));
        };
        const auto hasTwo = [&](int line) {
            return isNewAndShort(line, withoutFirst(withoutFirst(node.words[line])));
        };
        bool changed = true;
        const auto visit = [&](int line) {
            const Word word = node.drawnOn[line] = node.words[line];
            changed = true;
            if (word != 0)
                draw(node, table_.firstOf(line, word), table_.firstOf(line, std::bit_floor(word)));
            return word != 0;
        };
        // Lone squares remove far more, and most dead ends show before any pair is needed.
        while (std::exchange(changed, false))
            if (!eachLine(hasOne, visit) || (!changed && !eachLine(hasTwo, visit)))
                return false;
        return true;
    }

    /// Of the shortest undecided lines, takes the one whose squares attack the most, above all on
    /// other short lines. Returns the square of it that attacks least, or null if all is decided.
    const Spot* branch(const Words& words, Random* chance) const {
        Words surplus; // Wraps round on a decided line.
        Words weights;
        Word fewest = Table::longestLine;
        for (int line = 0, end = table_.width(); line < end; ++line) {
            const Word size = Table::countOf(words[line]);
            surplus[line] = size - 2;
            weights[line] = size == 2 ? 30 : size == 3 ? 8 : size == 4 ? 3 : 1;
            fewest = std::min(fewest, surplus[line]);
        }
        const auto scoreOf = [&](const Spot& spot) {
            // Its own lines will be settled, and do not count.
            Word score = 30 - weights[spot.lines[0]] - weights[spot.lines[1]];
            for (int line = 0, end = table_.width(); line < end; ++line)
                score += weights[line] & -Word{(spot.attacked[line] & words[line]) != 0};
            return score;
        };
        const Spot* best = nullptr;
        double most = 0;
        const auto consider = [&](int line) {
            const Spot* mildest = nullptr;
            Word least = everything;
            double product = 1;
            for (Word rest = words[line]; rest != 0; rest &= rest - 1) {
                const Spot& spot = table_.firstOf(line, rest);
                const Word score = scoreOf(spot) + (chance ? chance->below(32) : 0);
                product *= score;
                mildest = score < least ? &spot : mildest;
                least = std::min(least, score);
            }
            best = product > most ? mildest : best;
            most = std::max(most, product);
            return true;
        };
        eachLine([&](int line) { return surplus[line] == fewest; }, consider);
        return best;
    }

    Table table_;
};

} // namespace gridwright::turrets
