// A checkpoint is a list of numbers, seven bits to a byte, and then a checksum. Neighbouring
// branches differ only near their ends, so each is written as its change from the one before.

#include "flip/snapshot.h"

namespace gridwright::flip {

namespace {

/// Must change with the layout, the numbering of moves, or the answers that a Branch stands for.
constexpr int searchVersion = 1;
constexpr std::size_t checksumSize = 8;

/// FNV-1a of the version, the picture and the bytes.
std::array<std::uint8_t, checksumSize> checksumOf(const Picture& picture,
                                                  std::span<const std::uint8_t> bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    const auto add = [&](std::uint8_t byte) { hash = (hash ^ byte) * 0x100000001b3; };
    add(searchVersion);
    add(picture.side());
    std::ranges::for_each(Lattice(picture.side()).paritiesOf(picture), add);
    std::ranges::for_each(bytes, add);
    std::array<std::uint8_t, checksumSize> checksum{};
    for (std::size_t index = 0; index < checksumSize; ++index)
        checksum[index] = static_cast<std::uint8_t>(hash >> 8 * index);
    return checksum;
}

void append(Checkpoint& bytes, std::uint64_t number) {
    for (; number >= 128; number >>= 7)
        bytes.push_back(128 | (number & 127));
    bytes.push_back(number);
}

class NumberReader {
public:
    explicit NumberReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    /// Gives 0, and fails for good, if the next number is missing or over `most`.
    std::uint32_t next(std::uint64_t most) {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 35 && hasMore(); shift += 7) {
            const std::uint64_t byte = rest_.front();
            rest_ = rest_.subspan(1);
            number |= (byte & 127) << shift;
            if (byte < 128 && number <= most)
                return number;
            failed_ = byte < 128;
        }
        failed_ = true;
        return 0;
    }
    bool hasMore() const { return !failed_ && !rest_.empty(); }
    bool failed() const { return failed_; }

private:
    std::span<const std::uint8_t> rest_;
    bool failed_ = false;
};

} // namespace

Checkpoint checkpointOf(const Picture& picture, const Snapshot& snapshot) {
    const Lattice lattice(picture.side());
    Checkpoint bytes;
    append(bytes, snapshot.best.size());
    for (const Corners& move : snapshot.best)
        append(bytes, lattice.indexOf(lattice.moveOf(move)));
    append(bytes, snapshot.lowerBound);
    append(bytes, snapshot.rounds);
    std::span<const Choice> last;
    for (const Branch& branch : snapshot.pending) {
        auto choice = std::ranges::mismatch(branch, last).in1;
        append(bytes, choice - branch.begin());
        append(bytes, branch.end() - choice);
        for (; choice != branch.end(); ++choice)
            append(bytes, 2 * choice->move + (choice->taken ? 1 : 0));
        last = branch;
    }
    std::ranges::copy(checksumOf(picture, bytes), std::back_inserter(bytes));
    return bytes;
}

std::optional<Snapshot> snapshotOf(const Picture& picture, const Checkpoint& checkpoint) {
    if (checkpoint.size() < checksumSize)
        return std::nullopt;
    const auto body = std::span(checkpoint).first(checkpoint.size() - checksumSize);
    if (!std::ranges::equal(checksumOf(picture, body), std::span(checkpoint).last(checksumSize)))
        return std::nullopt;

    const Lattice lattice(picture.side());
    const Moves moves = lattice.moves();
    Parities odd = lattice.paritiesOf(picture);
    NumberReader reader(body);
    Snapshot snapshot{.best = Moves(reader.next(odd.size())), .pending = {}};
    for (Corners& move : snapshot.best) {
        move = moves[reader.next(moves.size() - 1)];
        toggle(odd, move);
    }
    snapshot.lowerBound = static_cast<int>(reader.next(snapshot.best.size()));
    snapshot.rounds = reader.next(UINT32_MAX);
    for (Branch branch; reader.hasMore(); snapshot.pending.push_back(branch)) {
        branch.resize(reader.next(branch.size()));
        for (auto added = reader.next(moves.size() - branch.size()); added > 0; --added) {
            const auto code = static_cast<int>(reader.next(2 * moves.size() - 1));
            branch.push_back({code / 2, code % 2 == 1});
        }
    }
    if (reader.failed() || oddCount(odd) != 0 || snapshot.pending.empty())
        return std::nullopt;
    return snapshot;
}

bool canResume(const Picture& picture, const Checkpoint& checkpoint) {
    return snapshotOf(picture, checkpoint).has_value();
}

} // namespace gridwright::flip
