#include "games/queens/queens_judging.h"

#include "games/queens/queens_game.h"
#include "games/wording.h"

#include <QRandomGenerator>
#include <QStringList>

#include <algorithm>
#include <cstdlib>

namespace gridwright::games {

namespace {

constexpr std::uint64_t mostTicked = 1 << 27; // 16 MB

Fault faultOn(const char* kind, const QString& text, std::vector<Square> squares = {}) {
    return {.kind = QLatin1StringView(kind), .text = text, .squares = std::move(squares)};
}

std::vector<Square> attackingPair(const queens::Placement& queens) {
    for (auto first = queens.begin(); first != queens.end(); ++first) {
        for (auto second = first + 1; second != queens.end(); ++second) {
            const int down = second->row - first->row;
            const int across = std::abs(second->column - first->column);
            if (down == 0 || across == 0 || down == across)
                return {*first, *second};
        }
    }
    return {};
}

} // namespace

QueensJudge::QueensJudge(const queens::Puzzle& puzzle, queens::Result known, Labels labels,
                         Judgement& judgement)
    : puzzle_(puzzle), symmetries_(symmetriesOf(puzzle)),
      known_(std::move(known)), notation_{puzzle.size, 0, labels}, judgement_(judgement),
      isGiven_(std::min(known_.placements.size(), mostTicked)),
      hashKey_(QRandomGenerator::global()->generate64()) {}

void QueensJudge::add(qint64 line, std::span<const Square> written) {
    const auto addFault = [&](Fault fault) {
        fault.line = line;
        fault.given = regionsOf(current_);
        judgement_.add(std::move(fault));
    };
    current_.assign(written.begin(), written.end());
    lookForSlips(written);
    const auto isOff = [&](Square queen) { return !puzzle_.size.contains(queen); };
    if (std::erase_if(current_, isOff) > 0) {
        const Square stray = *std::ranges::find_if(written, isOff);
        return addFault(
            faultOn("off-board", tr("\"%1\" is off the board, which runs from 0:0 to %2:%3.")
                                     .arg(Notation{puzzle_.size}.square(stray))
                                     .arg(puzzle_.size.rows - 1)
                                     .arg(puzzle_.size.columns - 1)));
    }
    std::ranges::sort(current_);
    if (const auto twice = std::ranges::adjacent_find(current_); twice != current_.end())
        return addFault(faultOn(
            "doubled", tr("Two queens stand on %1.").arg(notation_.square(*twice)), {*twice}));

    const std::optional<std::uint64_t> index =
        current_.size() == known_.best.size() ? known_.placements.indexOf(current_) : std::nullopt;
    if (std::optional<Fault> fault = index ? std::nullopt : faultOfPlacement())
        return addFault(std::move(*fault));
    if (!index || *index >= isGiven_.size()) {
        ++restCount_;
        restSum_ += hashOf(current_);
    } else if (isGiven_[*index]) {
        addFault(faultOn("repeated", tr("This placement was given before.")));
    } else {
        isGiven_[*index] = true;
        ++ticked_;
    }
}

void QueensJudge::lookForSlips(std::span<const Square> written) {
    const auto worksAs = [&](Square (*meant)(Square)) {
        queens::Placement queens(written.size());
        std::ranges::transform(written, queens.begin(), meant);
        return std::ranges::all_of(queens, [&](Square at) { return puzzle_.size.contains(at); }) &&
               queens::satisfies(puzzle_, queens);
    };
    mayCountFromOne_ = mayCountFromOne_ && worksAs([](Square at) {
                           return Square{at.row - 1, at.column - 1};
                       });
    // On a square board, that slip leaves a placement that works.
    mayPutColumnFirst_ =
        mayPutColumnFirst_ && puzzle_.size.rows != puzzle_.size.columns && worksAs([](Square at) {
            return Square{at.column, at.row};
        });
}

QString QueensJudge::likelySlip() const {
    const bool leavesBoard =
        std::ranges::count(judgement_.faults(), QLatin1StringView("off-board"), &Fault::kind) > 0;
    if (leavesBoard && mayCountFromOne_)
        return tr("The program counted rows and columns from 1, but they start at 0.");
    if (leavesBoard && mayPutColumnFirst_)
        return tr(
            "The program printed each queen's column before her row, but the row comes first.");
    return {};
}

std::optional<Fault> QueensJudge::faultOfPlacement() const {
    if (std::optional<Fault> fault = faultOfRules())
        return fault;
    if (const std::vector<Square> bare = queens::uncovered(puzzle_.size, current_); !bare.empty())
        return faultOn("uncovered",
                       tr("These queens leave %n square(s) uncovered: %1.", nullptr,
                          static_cast<int>(bare.size()))
                           .arg(Judgement::list(bare, notation_)),
                       bare);
    if (!known_.best.empty() && current_.size() > known_.best.size())
        return faultOn("too-long", tr("This placement has %n queen(s), and %1 can do.", nullptr,
                                      static_cast<int>(current_.size()))
                                       .arg(known_.best.size()));
    if (puzzle_.unique && leastImage() != current_)
        return faultOn(
            "not-least",
            //: An image is a placement after a turn or a mirror. %1 is a placement.
            tr("This is an image of %1, which stands for its class.").arg(nameOf(leastImage())));
    return std::nullopt;
}

std::optional<Fault> QueensJudge::faultOfRules() const {
    const auto hasQueen = [&](Square square) {
        return std::ranges::binary_search(current_, square);
    };
    if (const auto pin = std::ranges::find_if_not(puzzle_.pinned, hasQueen);
        pin != puzzle_.pinned.end())
        return faultOn("constraint",
                       tr("The pinned square %1 has no queen.").arg(notation_.square(*pin)),
                       {*pin});
    if (const auto barred = std::ranges::find_if(puzzle_.forbidden, hasQueen);
        barred != puzzle_.forbidden.end())
        return faultOn("constraint",
                       tr("The forbidden square %1 has a queen.").arg(notation_.square(*barred)),
                       {*barred});
    if (!puzzle_.independent)
        return std::nullopt;
    const std::vector<Square> pair = attackingPair(current_);
    if (pair.empty())
        return std::nullopt;
    return faultOn("constraint",
                   tr("The queens on %1 and %2 attack each other.")
                       .arg(notation_.square(pair[0]), notation_.square(pair[1])),
                   pair);
}

void QueensJudge::finish(const Control& control) {
    if (!judgement_.isFull())
        judgeList(control);
    if (const QString slip = likelySlip(); !slip.isEmpty())
        judgement_.setSummary(slip);
}

void QueensJudge::judgeList(const Control& control) {
    if (known_.outcome == Outcome::Stopped)
        return reportStop();
    if (known_.outcome == Outcome::Impossible) {
        judgement_.setProved();
        return judgement_.setSummary(tr("No placement satisfies the constraints."));
    }

    const std::uint64_t length = puzzle_.unique ? known_.classes : known_.total;
    const int queens = static_cast<int>(known_.best.size());
    addMissing();
    if (judgement_.faults().empty())
        judgeRest(length, control);
    else if (restCount_ == 0 && ticked_ < length)
        judgement_.setSummary(tr("It has %1 of the %2 placements of %n queen(s).", nullptr, queens)
                                  .arg(grouped(ticked_), grouped(length)));
    if (judgement_.ruling() == Ruling::Right)
        judgement_.setSummary(
            tr("Every placement of %n queen(s) is there: %1 in all.", nullptr, queens)
                .arg(grouped(length)));
}

void QueensJudge::reportStop() {
    judgement_.setSummary(
        judgement_.faults().empty()
            ? tr("Each placement covers the board, but the search was stopped before it had found "
                 "the whole list.")
            : tr("The search was stopped, so missing placements were not looked for."));
}

// A few are a fault each. Many are one fault, which shows the first.
void QueensJudge::addMissing() {
    constexpr std::uint64_t few = 20;
    const std::uint64_t missing = isGiven_.size() - ticked_;
    const QString text = missing <= few ? tr("The placement %1 is missing.")
                                        : tr("Many placements are missing, such as %1.");
    for (std::uint64_t index = 0, left = missing <= few ? missing : 1; left > 0; ++index) {
        if (isGiven_[index])
            continue;
        const queens::Placement placement = known_.placements.at(index);
        judgement_.add({.kind = QLatin1StringView("missing"),
                        .text = text.arg(nameOf(placement)),
                        .wanted = regionsOf(placement)});
        --left;
    }
}

void QueensJudge::judgeRest(std::uint64_t length, const Control& control) {
    const bool countFits = ticked_ + restCount_ == length;
    std::size_t sum = 0;
    std::uint64_t index = 0;
    const auto addUp = [&](std::span<const Square> placement) {
        sum += index++ < ticked_ ? 0 : hashOf(placement);
        return true;
    };
    if (countFits && restCount_ > 0 &&
        queens::list(puzzle_, control, addUp).outcome != Outcome::Proved)
        return reportStop();
    judgement_.setProved();
    if (!countFits || sum != restSum_)
        judgement_.add(faultOn(ticked_ + restCount_ > length ? "repeated" : "missing",
                               tr("Past number %1 of the whole list, some placement is missing or "
                                  "is given twice.")
                                   .arg(grouped(ticked_))));
}

std::size_t QueensJudge::hashOf(std::span<const Square> placement) const {
    return qHashBits(placement.data(), placement.size_bytes(), hashKey_);
}

queens::Placement QueensJudge::leastImage() const {
    queens::Placement least = current_;
    queens::Placement image;
    for (const Symmetry symmetry : symmetries_) {
        image = current_;
        for (Square& queen : image)
            queen = transformed(queen, symmetry, puzzle_.size);
        std::ranges::sort(image);
        least = std::min(least, image);
    }
    return least;
}

QString QueensJudge::nameOf(const queens::Placement& placement) const {
    QStringList names;
    for (const Square queen : placement)
        names << notation_.square(queen);
    return names.join(u' ');
}

} // namespace gridwright::games
