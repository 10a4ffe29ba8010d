// The programs that pupils write on the way to a right one. A test set must catch each.

#include "formats/contest_output.h"
#include "formats/reader.h"
#include "formats/test_files.h"
#include "formats/writer.h"
#include "test_main.h"

#include <QRegularExpression>

using namespace gridwright;
using namespace gridwright::formats;

namespace {

/// It may start from the jury's output, and spoil that as the real program would.
using Program = std::function<QByteArray(const ContestTest& test)>;
using Programs = std::vector<std::pair<const char*, Program>>;

template <typename State>
State readInput(const ContestTest& test) {
    return std::get<State>(read(test.input).file.state);
}

Program replacing(const char* pattern, const char* by) {
    return [=](const ContestTest& test) {
        return QString(test.output).replace(QRegularExpression(pattern), by).toUtf8();
    };
}

struct Candidate {
    flip::Move move;
    bool isAtFirstBlack = false;
    int black = 0;

    int white() const { return move.side * move.side - black; }
};

/// Takes the move of the highest score until no black is left.
Program greedy(int (*score)(const Candidate&)) {
    return [score](const ContestTest& test) {
        flip::Picture left = readInput<FlipState>(test).picture;
        const int side = left.side();
        std::vector<flip::Move> moves;
        while (left != flip::Picture(side)) {
            std::vector<Candidate> all;
            bool hasSeenBlack = false;
            for (int cell = 0; cell < side * side; ++cell) {
                const Square corner{cell / side, cell % side};
                const bool isFirst = left.isBlack(corner) && !std::exchange(hasSeenBlack, true);
                for (int size = side - std::max(corner.row, corner.column); size > 0; --size) {
                    all.push_back({{corner, size}, isFirst});
                    for (int inner = 0; inner < size * size; ++inner)
                        all.back().black +=
                            left.isBlack({corner.row + inner / size, corner.column + inner % size})
                                ? 1
                                : 0;
                }
            }
            moves.push_back(std::ranges::max(all, {}, score).move);
            left.apply(moves.back());
        }
        std::string out;
        appendMoves(out, moves);
        return QByteArray::fromStdString(out);
    };
}

Programs flipPrograms() {
    return {{"the largest black square at the first black cell", greedy([](const Candidate& it) {
                 return it.isAtFirstBlack && it.white() == 0 ? it.black : 0;
             })},
            {"the largest black square",
             greedy([](const Candidate& it) { return it.white() == 0 ? it.black : 0; })},
            {"the square that mends most",
             greedy([](const Candidate& it) { return it.black - it.white(); })},
            {"the square that mends most at the first black cell", greedy([](const Candidate& it) {
                 return it.isAtFirstBlack ? it.black - it.white() : 0;
             })},
            {"at most two moves", replacing("^3\n[^$]*", "0\n")},
            {"always three moves", replacing("^[12]\n", "3\n")},
            {"the column first", replacing("(?m)^(\\d+) (\\d+) ", "\\2 \\1 ")}};
}

/// Prints the images in this order, of each panel that `wanted` takes.
Program images(const char* order, bool (*wanted)(const turrets::Panel&, int index) = nullptr) {
    return [=](const ContestTest& test) {
        QByteArray out;
        int index = 0;
        for (const turrets::Panel& given : readInput<TurretsState>(test).panels) {
            std::string right;
            appendImages(right, given);
            const QByteArrayList lines = QByteArray::fromStdString(right).split('\n');
            if (!wanted || wanted(given, index++))
                for (const char image : QByteArrayView(order))
                    out += lines[image - '1'] + '\n';
        }
        return out;
    };
}

Programs turretsPrograms() {
    using turrets::Panel;
    return {
        {"turns the other way", images("14325678")},
        {"swaps the two axes", images("12347658")},
        {"swaps the two diagonals", images("12345876")},
        {"mirrors the last turn", images("12348567")},
        {"reads one panel", images("12345678", [](const Panel&, int index) { return index == 0; })},
        {"has room for side 16",
         images("12345678", [](const Panel& it, int) { return it.side() <= 16; })},
        {"leaves out an image that it has printed",
         images("12345678",
                [](const Panel& it, int) { return turrets::symmetries(it).size() == 1; })},
        {"prints in two characters", replacing(" ([ \\d]\\d)", "\\1")}};
}

/// Prints the placements that `keeps` takes.
Program placements(bool (*keeps)(BoardSize, const queens::Placement&)) {
    return [keeps](const ContestTest& test) {
        const queens::Puzzle puzzle = readInput<QueensState>(test).puzzle;
        std::string out;
        queens::list(puzzle, {}, [&](std::span<const Square> queens) {
            if (keeps(puzzle.size, {queens.begin(), queens.end()}))
                appendPlacement(out, queens);
            return true;
        });
        return QByteArray::fromStdString(out);
    };
}

Program solving(queens::Puzzle (*misread)(BoardSize)) {
    return [misread](const ContestTest& test) {
        std::string out;
        queens::list(misread(readInput<QueensState>(test).puzzle.size), {},
                     [&](std::span<const Square> queens) {
                         appendPlacement(out, queens);
                         return true;
                     });
        return QByteArray::fromStdString(out);
    };
}

/// Whether always taking the queen that covers most needs no more than this placement has.
bool isAsShortAsGreedy(BoardSize size, const queens::Placement& least) {
    queens::Placement taken;
    while (taken.size() < least.size()) {
        std::vector<queens::Placement> longer;
        for (int cell = 0; cell < size.rows * size.columns; ++cell)
            longer.emplace_back(taken).push_back({cell / size.columns, cell % size.columns});
        taken = std::ranges::min(longer, {}, [&](const queens::Placement& it) {
            return queens::uncovered(size, it).size();
        });
    }
    return queens::uncovered(size, taken).empty();
}

Programs queensPrograms() {
    using queens::Placement;
    using queens::Puzzle;
    const Program greedyCount = [](const ContestTest& test) {
        const Puzzle puzzle = readInput<QueensState>(test).puzzle;
        return isAsShortAsGreedy(puzzle.size, queens::solve(puzzle).best) ? test.output : "";
    };
    return {{"lets no queen attack another",
             solving([](BoardSize size) { return Puzzle{.size = size, .independent = true}; })},
            {"leaves out turns and mirrors",
             solving([](BoardSize size) { return Puzzle{.size = size, .unique = true}; })},
            {"reads the columns first", solving([](BoardSize size) {
                 return Puzzle{{size.columns, size.rows}};
             })},
            {"puts one queen in a row", placements([](BoardSize, const Placement& it) {
                 return std::ranges::adjacent_find(it, {}, &Square::row) == it.end();
             })},
            {"tries up to three queens",
             placements([](BoardSize, const Placement& it) { return it.size() <= 3; })},
            {"keeps the board in 64 bits", placements([](BoardSize size, const Placement&) {
                 return size.rows * size.columns <= 64;
             })},
            {"takes the number of queens from a greedy cover", greedyCount},
            {"stops at the first placement", replacing("\n[^$]*", "\n")}};
}

} // namespace

class WrongProgramsTest : public QObject {
    Q_OBJECT

    static void check(Kind which, const Programs& programs) {
        for (const int count : {10, 20}) {
            for (int seed = 0; seed < testing::rounds(4); ++seed) {
                const auto tests =
                    makeTests(which, {count, static_cast<std::uint64_t>(seed)}).value();
                for (const auto& [name, program] : programs) {
                    const auto failed = std::ranges::count_if(tests, [&, &run = program](
                                                                         const ContestTest& test) {
                        return judge(which, sourceOf(test.input), sourceOf(run(test))).ruling() !=
                               Ruling::Right;
                    });
                    QVERIFY2(3 * failed >= count,
                             qPrintable(QString("%1, seed %2").arg(name).arg(seed)));
                }
            }
        }
    }

private slots:
    void eachFailsAThirdOfAFlipSet() { check(kind<FlipGame>, flipPrograms()); }
    void eachFailsAThirdOfATurretsSet() { check(kind<TurretsGame>, turretsPrograms()); }
    void eachFailsAThirdOfAQueensSet() { check(kind<QueensGame>, queensPrograms()); }
};

GRIDWRIGHT_TEST(WrongProgramsTest)
#include "wrong_programs_test.moc"
