#include "formats/proofs/proof_lines.h"

#include "formats/file_error.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace gridwright::formats {

bool ProofLines::readLine() {
    line_.clear();
    ++number_;
    for (;;) {
        if (used_ == chunk_.size()) {
            chunk_ = source_();
            used_ = 0;
            if (chunk_.isEmpty())
                return !line_.empty();
        }
        if (std::exchange(afterReturn_, false) && chunk_[used_] == '\n') {
            ++used_;
            continue;
        }
        const auto endsLine = [](char c) { return c == '\n' || c == '\r'; };
        const auto found = std::find_if(chunk_.cbegin() + used_, chunk_.cend(), endsLine);
        const bool isWhole = found != chunk_.cend();
        const qsizetype end = found - chunk_.cbegin() + (isWhole ? 1 : 0);
        if (line_.size() + (end - used_) > maxProofLineBytes)
            throw FileError(Message::tr("a line of a proof may have at most %n byte(s)", nullptr,
                                        maxProofLineBytes),
                            number_);
        line_.append(chunk_.constData() + used_, end - used_);
        used_ = end;
        afterReturn_ = line_.back() == '\r';
        if (isWhole)
            return true;
    }
}

bool ProofLines::advance() {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    words_.clear();
    while (words_.empty() && readLine()) {
        for (auto start = line_.begin(); start != line_.end();) {
            const auto end = std::find_if(start, line_.end(), isSpace);
            if (end != start)
                words_.emplace_back(start, end);
            start = std::find_if_not(end, line_.end(), isSpace);
        }
    }
    return !words_.empty();
}

void ProofLines::demand() {
    if (!advance())
        throw FileError(Message::tr("the proof is cut short: it has no \"end\" line"));
}

std::vector<std::string_view> ProofLines::rest(std::size_t count) const {
    if (words_.size() != count + 1)
        refuse(Message::tr("%1 has too few or too many words after it"), keyword());
    return rest();
}

int ProofLines::numberIn(std::string_view word, int least, int most) const {
    int value = 0;
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, value);
    if (error != std::errc() || stop != end || value < least || value > most)
        throw FileError(Message::tr("%1 is not a whole number from %2 to %3")
                            .arg(quotedWord(word), QString::number(least), QString::number(most)),
                        number_);
    return value;
}

void ProofLines::refuse(const QString& wanted, std::string_view word) const {
    throw FileError(wanted.arg(quotedWord(word)), number_);
}

QString quotedWord(std::string_view word) {
    return quoted(QString::fromUtf8(word.data(), std::ssize(word)));
}

} // namespace gridwright::formats
