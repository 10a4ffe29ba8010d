#include "games/judgement.h"

#include <QStringList>

#include <algorithm>
#include <limits>

namespace gridwright::games {

namespace {
constexpr QLatin1StringView malformedKind{"malformed"};
}

QLatin1StringView keyOf(Ruling ruling) {
    constexpr std::array keys{"right", "wrong", "malformed", "cannot judge"};
    return QLatin1StringView(keys.at(static_cast<std::size_t>(ruling)));
}

Ruling Judgement::ruling() const {
    if (faults_.empty())
        return isProved_ ? Ruling::Right : Ruling::Undecided;
    return faults_.front().kind == malformedKind ? Ruling::Malformed : Ruling::Wrong;
}

void Judgement::add(Fault fault) {
    const auto place = [](const Fault& each) {
        return each.line > 0 ? each.line : std::numeric_limits<qint64>::max();
    };
    const auto later = std::ranges::upper_bound(faults_, place(fault), {}, place);
    faults_.insert(later, std::move(fault));
    if (std::ssize(faults_) > maxFaults)
        faults_.pop_back();
}

void Judgement::addMalformed(qint64 line, const QString& text, std::optional<qint64> panel) {
    add({.kind = malformedKind, .line = line, .text = text, .panel = panel});
}

Verdict Judgement::verdict() const {
    switch (ruling()) {
    case Ruling::Right:
        return {tr("Right"), summary_, Verdict::Tone::Good};
    case Ruling::Wrong:
        return {tr("Wrong"), summary_, Verdict::Tone::Bad};
    case Ruling::Malformed:
        return {tr("Malformed"), tr("The output is not in the contest's form."),
                Verdict::Tone::Bad};
    case Ruling::Undecided:
        break;
    }
    return {tr("Cannot judge"), summary_};
}

std::vector<Judgement::Cause> Judgement::causes() const {
    std::vector<Cause> all;
    for (std::size_t index = 0; index < faults_.size(); ++index) {
        const auto same = std::ranges::find_if(all, [&](const Cause& cause) {
            const Fault& first = faults_[cause.front()];
            return first.kind == faults_[index].kind && first.variant == faults_[index].variant;
        });
        (same == all.end() ? all.emplace_back() : *same).push_back(index);
    }
    return all;
}

QString Judgement::account() const {
    if (faults_.empty())
        return summary_.simplified();
    QStringList sentences{describe(faults_.front())};
    if (const auto others = static_cast<int>(causes().front().size()) - 1; others > 0)
        sentences << tr("The output has %n more fault(s) like it.", nullptr, others);
    if (ruling() != Ruling::Malformed)
        sentences << summary_;
    return sentences.join(u' ').simplified();
}

QString Judgement::describe(const Fault& fault) {
    return fault.line > 0 ? tr("Line %1: %2").arg(fault.line).arg(fault.text) : fault.text;
}

QString Judgement::list(std::span<const Square> squares, const Notation& notation) {
    constexpr std::size_t most = 6;
    QStringList names;
    for (const Square square : squares.first(std::min(most, squares.size())))
        names << notation.square(square);
    if (squares.size() <= most)
        return names.join(", ");
    //: %1 is a list of squares.
    return tr("%1 and %n more", nullptr, static_cast<int>(squares.size() - most))
        .arg(names.join(", "));
}

} // namespace gridwright::games
