#pragma once

#include "formats/proofs/proof_lines.h"
#include "games/proofs/claim.h"

/// Checks a proof file as it is read, in whole numbers and with no code of any search. Its memory
/// depends on the puzzle and not on the proof's length. docs/proofs.md has the format and limits.
namespace gridwright::formats {

/// The file could be read, and does not prove its claim.
class UnsoundProof : public FileError {
public:
    using FileError::FileError;
};

/// Reads the start of a proof. Throws FileError.
games::proofs::Claim readClaim(ProofLines& lines);

/// Reads the rest, and returns how many cases it has. Throws UnsoundProof, or another FileError.
qint64 verifySteps(ProofLines& lines, const games::proofs::Claim& claim);

} // namespace gridwright::formats
