#pragma once

#include "formats/file_error.h"
#include "formats/text/line_reader.h"

#include <string>
#include <string_view>
#include <vector>

namespace gridwright::formats {

inline constexpr std::size_t maxProofLineBytes = 1 << 20;
inline constexpr int maxProofNumber = 1'000'000'000;

/// The lines of a proof as words, one line in memory at a time. Faults throw FileError.
class ProofLines {
public:
    explicit ProofLines(ByteSource source) : source_(std::move(source)) {}

    /// Moves to the next line that has words, and returns whether there is one.
    bool advance();
    /// The same, where the file may not end.
    void demand();

    qint64 number() const { return number_; }
    std::string_view keyword() const { return words_.front(); }
    /// The words after the keyword.
    std::vector<std::string_view> rest() const { return {words_.begin() + 1, words_.end()}; }
    /// The same, where there must be this many.
    std::vector<std::string_view> rest(std::size_t count) const;

    int numberIn(std::string_view word, int least, int most) const;
    /// `wanted` is a whole sentence, with %1 for the word.
    [[noreturn]] void refuse(const QString& wanted, std::string_view word) const;

private:
    bool readLine();

    ByteSource source_;
    QByteArray chunk_;
    qsizetype used_ = 0;
    std::string line_;
    std::vector<std::string_view> words_;
    qint64 number_ = 0;
    bool afterReturn_ = false;
};

QString quotedWord(std::string_view word);

} // namespace gridwright::formats
