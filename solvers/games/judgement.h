#pragma once

#include "games/region.h"
#include "games/wording.h"

#include <gridwright/search.h>

#include <QCoreApplication>

#include <span>

namespace gridwright::games {

enum class Ruling {
    Right,     ///< Proved so.
    Wrong,     ///< The first fault is in what the output says.
    Malformed, ///< The first fault is in how it is written.
    Undecided, ///< No fault was found, and nothing proved that there is none.
};

/// As in "wrong". Scripts read it, so it is fixed.
QLatin1StringView keyOf(Ruling ruling);

/// One thing that is wrong with an output, and what shows it on the board.
struct Fault {
    QLatin1StringView kind; ///< Its name in `check --json`, such as "missing".
    qint64 line = 0;        ///< Of the output, or 0 if no one line is at fault.
    QString text;
    std::vector<Region> given{};   ///< The output's moves or pieces.
    std::vector<Region> wanted{};  ///< Those that belong instead.
    std::vector<Square> squares{}; ///< The squares at fault.
    std::optional<qint64> panel{}; ///< Which it is on, of an input that can have many boards.
    int variant = 0;               ///< Faults of one kind and variant have one cause.
};

/// How an output is judged.
struct Terms {
    Deadline deadline{}; ///< Its time limit is for the search. Reading ends only when stopped.
    Labels labels = Labels::Own;
};

/// What was found of a contest's output. It is undecided until accepted or faulted.
class Judgement {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::Judgement)

public:
    /// Judging ends at this many, which bounds its memory.
    static constexpr int maxFaults = 500;

    Ruling ruling() const;
    /// By line, and those without a line last.
    const std::vector<Fault>& faults() const { return faults_; }
    bool isFull() const { return std::ssize(faults_) == maxFaults; }
    /// A sentence on the output as a whole. A faulty one may have none.
    const QString& summary() const { return summary_; }

    void add(Fault fault);
    void addMalformed(qint64 line, const QString& text, std::optional<qint64> panel);
    void setSummary(const QString& summary) { summary_ = summary; }
    /// All of the output was read, and the search that it was held against has finished.
    void setProved() { isProved_ = true; }

    Verdict verdict() const;
    /// The places in faults() of those with one cause, for each cause in the order of its first.
    using Cause = std::vector<std::size_t>;
    std::vector<Cause> causes() const;
    /// In one line: the first fault, how many share its cause, and the summary.
    QString account() const;
    /// As in "Line 3: This placement is given twice."
    static QString describe(const Fault& fault);
    /// As in "1:2, 3:4", or the first few and how many more.
    static QString list(std::span<const Square> squares, const Notation& notation);

private:
    std::vector<Fault> faults_;
    QString summary_;
    bool isProved_ = false;
};

} // namespace gridwright::games
