#pragma once

// A search for the verdict alone, which is therefore free to take the quickest course.
//
// After every change it applies the wipe-out: a line with one or two free squares has a turret on
// one of them, so a square that they all attack is removed. Then it takes a square of a shortest
// line, and either keeps it alone on that line or removes it.

#include "common/accelerated.h"
#include "turrets/sparse_panel.h"

#include <gridwright/search.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace gridwright::turrets {

template <typename Word>
class Refuter {
public:
    using Table = SparsePanel<Word>;

    explicit Refuter(const Table& table) : table_(table), open_{{table.start(), table.start()}} {
        std::fill_n(open_[0].drawnOn.begin(), table.lines(), everything);
    }

    /// Proved if there is a completion, Impossible if there is none, and Stopped until it is known.
    Outcome verdict() const { return verdict_; }

    /// Searches a few more nodes. Any number of threads may share the work.
    void advance(int nodes) {
        std::vector<Node> stack;
        stack.reserve(nodes + 1);
        {
            const std::scoped_lock lock(mutex_);
            if (open_.empty())
                return;
            stack.push_back(open_.back());
            open_.pop_back();
            ++busy_;
        }
        const bool completed = accelerated([&] { return search(stack, nodes); });
        const std::scoped_lock lock(mutex_);
        open_.insert(open_.end(), stack.begin(), stack.end());
        if (completed)
            verdict_ = Outcome::Proved; // Its node stays open, so the verdict cannot change.
        if (--busy_ == 0 && open_.empty())
            verdict_ = Outcome::Impossible;
    }

private:
    using Words = typename Table::Words;
    using Spot = typename Table::Spot;
    static constexpr int lanes = Table::lanes;
    static constexpr Word everything = std::numeric_limits<Word>::max();

    struct Node {
        Words words;
        Words drawnOn; ///< The words as they were when their wipe-outs were last applied.
    };

    /// True if it comes to a completion.
    bool search(std::vector<Node>& stack, int nodes) const {
        for (; nodes > 0 && !stack.empty(); --nodes) {
            if (!wipeOut(stack.back())) {
                stack.pop_back();
                continue;
            }
            const Spot* spot = branch(stack.back().words);
            if (!spot)
                return true;
            stack.push_back(stack.back());
            Words& without = stack[stack.size() - 2].words;
            for (const int side : {0, 1})
                without[spot->lines[side]] &= ~spot->bits[side];
            remove(stack.back().words, *spot, *spot);
        }
        return false;
    }

    /// Removes the squares that both attack.
    void remove(Words& words, const Spot& first, const Spot& second) const {
        const Word* one = first.attacked;
        const Word* other = second.attacked;
        for (int line = 0, end = table_.width(); line < end; ++line)
            words[line] &= ~(one[line] & other[line]);
    }

    /// Calls `visit` for each line that passes the test. The tests compile to vectors.
    GRIDWRIGHT_INLINE void eachLine(const auto& test, const auto& visit) const {
        std::array<std::uint16_t, lanes> marks{};
        std::uint16_t bit = 1;
        for (int first = 0, end = table_.width(); first < end; first += lanes, bit *= 2) {
            GRIDWRIGHT_NO_UNROLLING
            for (int lane = 0; lane < lanes; ++lane)
                marks[lane] |= bit & -Word{test(first + lane)};
        }
        for (int lane = 0; lane < lanes; lane += 4) {
            std::uint64_t four = 0;
            for (int each = 0; each < 4; ++each)
                four |= std::uint64_t{marks[lane + each]} << 16 * each;
            for (; four != 0; four &= four - 1)
                visit(std::countr_zero(four) % 16 * lanes + lane + std::countr_zero(four) / 16);
        }
    }

    /// False if a line is left with no square.
    bool wipeOut(Node& node) const {
        const auto withoutFirst = [](Word word) { return Word(word & (word - 1)); };
        bool alive = true;
        for (bool changed = true; changed && alive;) {
            changed = false;
            eachLine(
                [&](int line) -> bool {
                    const Word word = node.words[line];
                    const bool isNew = word != std::exchange(node.drawnOn[line], word);
                    return isNew & (withoutFirst(withoutFirst(word)) == 0);
                },
                [&](int line) {
                    const Word word = node.words[line];
                    changed = true;
                    alive &= word != 0;
                    if (alive)
                        remove(node.words, table_.firstOf(line, word),
                               table_.firstOf(line, std::bit_floor(word)));
                });
        }
        return alive;
    }

    /// Of the shortest undecided lines, takes the one whose squares attack the most, above all on
    /// other short lines. Returns the square of it that attacks least, or null if all is decided.
    const Spot* branch(const Words& words) const {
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
            Word score = 0;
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
                const Word score = scoreOf(spot);
                product *= score;
                mildest = score < least ? &spot : mildest;
                least = std::min(least, score);
            }
            best = product > most ? mildest : best;
            most = std::max(most, product);
        };
        eachLine([&](int line) { return surplus[line] == fewest; }, consider);
        return best;
    }

    const Table& table_;
    std::mutex mutex_;
    std::vector<Node> open_;
    int busy_ = 0;
    std::atomic<Outcome> verdict_ = Outcome::Stopped;
};

} // namespace gridwright::turrets
