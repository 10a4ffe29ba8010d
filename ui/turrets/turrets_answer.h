#pragma once

#include "ui/model/answer.h"

#include <QCoreApplication>

namespace gridwright::ui {

/// The ways to fill a panel, each with its images. A full panel is its own one completion.
class TurretsAnswer : public Answer {
    Q_DECLARE_TR_FUNCTIONS(TurretsAnswer)

public:
    TurretsAnswer(const turrets::Panel& given, std::vector<turrets::Panel> completions,
                  turrets::Count count);

    static std::shared_ptr<TurretsAnswer> search(const turrets::Panel& given, Control control,
                                                 const std::function<void(AnswerPtr)>& onFirst);

    static std::optional<Verdict> clashVerdict(const turrets::Panel& panel);

    Verdict verdict() const override;
    Choice choices() const override { return completions_.size(); }
    TimelinePtr timeline(Choice choice) const override;
    std::optional<Choice> find(const Answer& earlier, Choice choice) const override;
    format::Answer saved(Choice choice) const override;
    AnswerPtr rechecked(const Control& control) const override;
    void write(const format::Sheet& sheet, Choice choice, const std::stop_token& stop,
               const TextSink& sink) const override;

private:
    const turrets::Panel& given() const;
    Verdict symmetryVerdict() const;

    std::vector<turrets::Panel> completions_;
    turrets::Count count_;
};

} // namespace gridwright::ui
