// A checkpoint is a list of numbers, seven bits to a byte, and then a checksum. Neighbouring
// branches differ only near their ends, so each is written as its change from the one before.

#include "flip/snapshot.h"

#include "common/checkpoints.h"

namespace gridwright::flip {

namespace {

/// Must change with the layout, the numbering of moves, or the answers that a Branch stands for.
constexpr int searchVersion = 1;

/// The checksum covers the version and the picture, which are not among the bytes.
Checksum checksumStart(const Picture& picture) {
    Checksum sum;
    sum.add(searchVersion);
    sum.add(picture.side());
    for (const auto parity : Lattice(picture.side()).paritiesOf(picture))
        sum.add(parity);
    return sum;
}

void append(Checkpoint& bytes, std::uint64_t number) {
    for (; number >= 128; number >>= 7)
        bytes.push_back(static_cast<char>(128 | (number & 127)));
    bytes.push_back(static_cast<char>(number));
}

class NumberReader {
public:
    explicit NumberReader(std::string_view bytes) : rest_(bytes) {}

    /// Gives 0, and fails for good, if the next number is missing or over `most`.
    std::uint32_t next(std::uint64_t most) {
        std::uint64_t number = 0;
        for (int shift = 0; shift < 35 && hasMore(); shift += 7) {
            const std::uint64_t byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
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
    std::string_view rest_;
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
    std::span<const Decision> last;
    for (const Branch& branch : snapshot.pending) {
        auto decision = std::ranges::mismatch(branch, last).in1;
        append(bytes, decision - branch.begin());
        append(bytes, branch.end() - decision);
        for (; decision != branch.end(); ++decision)
            append(bytes, 2 * decision->move + (decision->taken ? 1 : 0));
        last = branch;
    }
    return bytes + checksumOf(bytes, checksumStart(picture));
}

std::optional<Snapshot> snapshotOf(const Picture& picture, const Checkpoint& checkpoint) {
    const std::optional<std::string_view> body = checkedBody(checkpoint, checksumStart(picture));
    if (!body)
        return std::nullopt;

    const Lattice lattice(picture.side());
    const Moves moves = lattice.moves();
    Parities odd = lattice.paritiesOf(picture);
    NumberReader reader(*body);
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

std::optional<CheckpointFault> faultOf(const Checkpoint& checkpoint, const Picture& picture) {
    return snapshotOf(picture, checkpoint) ? std::nullopt : std::optional(CheckpointFault::Damaged);
}

std::optional<Headway> headwayOf(const Checkpoint& checkpoint, const Picture& picture) {
    const std::optional<Snapshot> saved = snapshotOf(picture, checkpoint);
    if (!saved)
        return std::nullopt;
    return Headway{.lowerBound = saved->lowerBound, .work = saved->rounds};
}

} // namespace gridwright::flip
