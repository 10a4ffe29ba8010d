// Any bytes must be verified or refused with a FileError. A proof that holds must also be true,
// which the exact solvers can tell on a small board.

#include "formats/proofs/verifier.h"

#include <gridwright/flip.h>
#include <gridwright/queens.h>
#include <gridwright/turrets.h>

#include <algorithm>
#include <cstdint>

using namespace gridwright;
using games::proofs::Givens;

namespace {

constexpr int largestSolved = 8;
constexpr int largestVerified = 12; ///< Setting a larger board up would slow the fuzzer down.
const Control oneThread{.threads = 1};

std::optional<std::size_t> turretsNeeded(const Givens& givens) {
    turrets::Panel panel(givens.size.rows);
    for (const Square square : givens.forbidden)
        panel.setBlocked(square, true);
    for (const Square square : givens.pinned) {
        if (panel.column(square.row) || panel.isBlocked(square))
            return std::nullopt;
        panel.place(square);
    }
    if (!turrets::complete(panel, oneThread).panel)
        return std::nullopt;
    return panel.side();
}

std::optional<std::size_t> fewestFor(const Givens& givens) {
    if (givens.key == "turrets")
        return turretsNeeded(givens);
    if (givens.key == "flip") {
        flip::Picture picture(givens.size.rows);
        for (const Square cell : givens.black)
            picture.setBlack(cell, true);
        return flip::solve(picture, oneThread).moves.size();
    }
    const queens::Result result =
        queens::solve({givens.size, givens.pinned, givens.forbidden, givens.independent},
                      queens::Goal::One, oneThread);
    return result.best.empty() ? std::nullopt : std::optional(result.best.size());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    formats::ProofLines lines(formats::sourceOf(
        QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))));
    try {
        const games::proofs::Claim claim = formats::readClaim(lines);
        const int side = std::max(claim.givens.size.rows, claim.givens.size.columns);
        if (side > largestVerified)
            return 0;
        formats::verifySteps(lines, claim);
        if (side > largestSolved)
            return 0;
        const std::optional<std::size_t> fewest = fewestFor(claim.givens);
        if (fewest && (!claim.needed || static_cast<int>(*fewest) < *claim.needed))
            qFatal("a false claim was verified");
    } catch (const formats::FileError&) {
    }
    return 0;
}
