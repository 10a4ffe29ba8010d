#pragma once

#include "ui/model/answer.h"

#include <QCoreApplication>

namespace gridwright::ui {

class QueensAnswer : public Answer {
    Q_DECLARE_TR_FUNCTIONS(QueensAnswer)

public:
    /// What a file says of its placements, and what a search has since found.
    struct Claim {
        int lowerBound = 0;
        std::optional<std::uint64_t> count{};
        std::optional<int> fewer{};
    };

    QueensAnswer(const queens::Puzzle& puzzle, queens::Result result,
                 std::optional<Claim> claim = {});

    const queens::Puzzle& puzzle() const {
        return std::get<format::QueensSheet>(question()).puzzle;
    }
    const queens::Placements& placements() const { return result_.placements; }

    Verdict verdict() const override;
    Choice choices() const override { return placements().size(); }
    TimelinePtr timeline(Choice choice) const override;
    std::optional<Choice> find(const Answer& earlier, Choice choice) const override;
    format::Answer saved(Choice choice) const override;
    AnswerPtr rechecked(const Control& control) const override;
    void write(const format::Sheet& sheet, Choice choice, const std::stop_token& stop,
               const TextSink& sink) const override;
    bool fitsClipboard() const override;

private:
    int queenCount() const { return static_cast<int>(result_.best.size()); }
    /// The length of the whole list, which may be more than is held.
    std::uint64_t wholeLength() const;
    QString tally() const;
    Verdict savedVerdict(const Claim& claim) const;

    queens::Result result_;
    std::optional<Claim> claim_;
};

} // namespace gridwright::ui
