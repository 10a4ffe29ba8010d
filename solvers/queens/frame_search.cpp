// Every placement has one frame. Within it each line is decided in turn as occupied or empty, which
// are disjoint cases, and the frame's budgets decide most of them. The search branches where both
// cases spend from the budget or lead to more crossings. Once every square is covered, the moment
// filter and the placer finish the work.

#include "common/accelerated.h"
#include "queens/frame.h"
#include "queens/line_symmetry.h"
#include "queens/methods.h"
#include "queens/moments.h"
#include "queens/shuffle.h"
#include "queens/slide.h"

namespace gridwright::queens {

namespace {

constexpr int frameTaskDepth = 8;
constexpr int framePieceDepth = 20;

struct Line {
    Direction direction;
    int index;
};

struct Node {
    Decisions decisions;
    SymmetrySet tied; ///< Those that keep the frame and the layers compared so far.
    int layer = 1;    ///< The next to compare: the four lines this far inside the frame.
    int depth = 0;
};

class FrameSearch {
public:
    explicit FrameSearch(Worker& worker)
        : worker_(worker), problem_(worker.problem()), queens_(worker.assignment().freeQueens),
          symmetry_(problem_), filter_(queens_), placer_(worker) {
        forEachSquare(problem_.open, problem_.size.rows,
                      [this](Square square) { addLinesThrough(square, usable_); });
    }

    void run() {
        const BoardSize size = problem_.size;
        for (int height = size.rows - queens_; height <= size.rows; ++height)
            for (int width = size.columns - queens_; width <= size.columns; ++width)
                listTasks(height, width);
        listing_ = false;
        for (Shuffle order(tasks_.size()); !order.finished() && worker_.spend();) {
            worker_.setFraction(order.fraction());
            const Task& task = tasks_[order.next()];
            if (!worker_.claim())
                continue;
            enter(task.frame);
            extend(task.node);
        }
    }

private:
    struct Task {
        Frame frame;
        Node node;
    };

    Leeway roomFor(int height, int width) const {
        return {problem_.size.rows - height, problem_.size.columns - width};
    }

    void listTasks(int height, int width) {
        if (problem_.isPlain) {
            start({0, height - 1, 0, width - 1}, symmetry_.ofShape(height, width));
            return;
        }
        roomFor(height, width).forEachShift([&](Square corner) {
            const Frame frame{corner.row, corner.row + height - 1, corner.column,
                              corner.column + width - 1};
            start(frame,
                  symmetry_.stillTied(
                      symmetry_.all(),
                      LineKey::of(bit(frame.top) | bit(frame.bottom), problem_.size.rows),
                      LineKey::of(bit(frame.left) | bit(frame.right), problem_.size.columns)));
        });
    }

    void start(Frame frame, SymmetrySet tied) {
        if (tied == 0)
            return;
        Decisions decisions;
        for (const Direction direction : allDirections)
            decisions.empty[direction] = problem_.isPlain ? 0 : ~usable_[direction];
        const auto surround = [&](Direction direction, int first, int last, int side) {
            decisions.empty[direction] |= bit(first) | bit(last) | ~lowBits(side);
            decisions.occupied[direction] = lowBits(first) | (lowBits(side) & ~lowBits(last + 1));
        };
        surround(Rows, frame.top, frame.bottom, problem_.size.rows);
        surround(Columns, frame.left, frame.right, problem_.size.columns);
        enter(frame);
        extend({decisions, tied});
    }

    void enter(Frame frame) {
        frame_ = frame;
        rules_.emplace(problem_, queens_, frame);
    }

    void extend(const Node& node) {
        accelerated([&] { branch(node); });
    }

    void branch(Node node) {
        Gains gains;
        if (!worker_.spend() || !rules_->propagate(node.decisions, gains) || !compareLayers(node))
            return;
        const std::optional<Line> line = lineToDecide(node, gains);
        if (listing_ && (!line || node.depth == frameTaskDepth)) {
            tasks_.push_back({frame_, node});
        } else if (!line) {
            place(node);
        } else if (++node.depth != framePieceDepth || worker_.enterPiece()) {
            Node emptied = node;
            emptied.decisions.empty[line->direction] |= bit(line->index);
            extend(emptied);
            node.decisions.occupied[line->direction] |= bit(line->index);
            extend(node);
        }
    }

    /// The rows and the columns so far inside the frame, or none past its middle.
    Lines layerAt(int depth) const {
        const auto pair = [depth](int first, int last) {
            return first + depth <= last - depth ? bit(first + depth) | bit(last - depth) : 0;
        };
        return {pair(frame_.top, frame_.bottom), pair(frame_.left, frame_.right)};
    }

    /// False if a symmetry of the frame gives a smaller pattern of empty lines.
    bool compareLayers(Node& node) const {
        const Decisions& decisions = node.decisions;
        for (; node.tied > 1 && 2 * node.layer < maxSide; ++node.layer) {
            const Lines layer = layerAt(node.layer);
            if (((layer[Rows] & decisions.undecided(Rows)) |
                 (layer[Columns] & decisions.undecided(Columns))) != 0)
                break;
            const Mask rows = (layer[Rows] & decisions.empty[Rows]) >> frame_.top;
            const Mask columns = (layer[Columns] & decisions.empty[Columns]) >> frame_.left;
            node.tied = symmetry_.stillTied(node.tied, LineKey::of(rows, frame_.height()),
                                            LineKey::of(columns, frame_.width()));
        }
        return node.tied != 0;
    }

    std::optional<Line> outermostOf(Mask rows, Mask columns) const {
        std::optional<Line> line;
        int least = maxSide;
        const auto consider = [&](Direction direction, int index, int distance) {
            if (distance < least) {
                least = distance;
                line = {direction, index};
            }
        };
        if (rows != 0) {
            const int first = std::countr_zero(rows);
            const int last = 63 - std::countl_zero(rows);
            consider(Rows, first, first - frame_.top);
            consider(Rows, last, frame_.bottom - last);
        }
        if (columns != 0) {
            const int first = std::countr_zero(columns);
            const int last = 63 - std::countl_zero(columns);
            consider(Columns, first, first - frame_.left);
            consider(Columns, last, frame_.right - last);
        }
        return line;
    }

    std::optional<Line> lineToDecide(const Node& node, const Gains& gains) const {
        const Decisions& decisions = node.decisions;
        for (const Direction direction : {Diagonals, AntiDiagonals})
            if (const Mask own = rules_->ownDiagonals()[direction] & decisions.undecided(direction))
                return Line{direction, std::countr_zero(own)};
        const std::array<Mask, 5> diagonals = diagonalsByCost(decisions, gains);
        for (const Mask dear : std::span(diagonals).first(diagonals.size() - 1))
            if (dear != 0)
                return Line{Diagonals, std::countr_zero(dear)};
        for (const Lines& spared : {gains.one, gains.two, Lines{}})
            if (const auto line = outermostOf(decisions.undecided(Rows) & ~spared[Rows],
                                              decisions.undecided(Columns) & ~spared[Columns]))
                return line;
        if (diagonals.back() != 0)
            return Line{Diagonals, std::countr_zero(diagonals.back())};
        return std::nullopt;
    }

    /// The diagonals of the uncovered crossings whose two lines would spend at least 4 between
    /// them, at least 3, and so on down to 0.
    std::array<Mask, 5> diagonalsByCost(const Decisions& decisions, const Gains& gains) const {
        std::array<Mask, 5> diagonals{};
        for (const int row : BitsOf(decisions.empty[Rows] & lowBits(problem_.size.rows))) {
            const int shift = maxSide - row;
            const Mask bare = problem_.bare[row] & decisions.empty[Columns] &
                              ~(decisions.occupied[Diagonals] >> shift) &
                              ~(decisions.occupied[AntiDiagonals] >> row);
            const Mask oneDown = ~gains.two[Diagonals] >> shift;
            const Mask twoDown = ~gains.one[Diagonals] >> shift;
            const Mask oneUp = ~gains.two[AntiDiagonals] >> row;
            const Mask twoUp = ~gains.one[AntiDiagonals] >> row;
            diagonals[0] |= (bare & twoDown & twoUp) << shift;
            diagonals[1] |= (bare & ((twoDown & oneUp) | (oneDown & twoUp))) << shift;
            diagonals[2] |= (bare & ((oneDown & oneUp) | twoDown | twoUp)) << shift;
            diagonals[3] |= (bare & (oneDown | oneUp)) << shift;
            diagonals[4] |= bare << shift;
        }
        return diagonals;
    }

    void place(const Node& node) {
        Demand pattern{.required = node.decisions.occupied};
        for (const Direction direction : allDirections)
            pattern.allowed[direction] = ~node.decisions.empty[direction];
        const Leeway leeway =
            problem_.isPlain ? roomFor(frame_.height(), frame_.width()) : Leeway{};
        leeway.forEachShift([&](Square shift) {
            Demand demand = slid(pattern, shift, problem_.size);
            filter_.aimAt(demand);
            if (worker_.spend() && filter_.narrow(demand))
                placer_.placeRest({}, demand, problem_.open, node.tied);
        });
    }

    Worker& worker_;
    const Problem& problem_;
    const int queens_;
    const LineSymmetry symmetry_;
    MomentFilter filter_;
    Placer placer_;
    Lines usable_{}; ///< Those with an open square.

    bool listing_ = true; ///< The top of the tree is walked first, to list the tasks.
    std::vector<Task> tasks_;
    Frame frame_{};
    std::optional<FrameRules> rules_;
};

} // namespace

void searchFrames(Worker& worker) {
    FrameSearch(worker).run();
}

} // namespace gridwright::queens
