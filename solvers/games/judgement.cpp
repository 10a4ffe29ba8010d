#include "games/judgement.h"

#include <QStringList>

#include <algorithm>
#include <limits>

namespace gridwright::games {

namespace {
constexpr QLatin1StringView malformedKind{"malformed"};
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

void Judgement::addMalformed(qint64 line, const QString& text) {
    add({malformedKind, line, text});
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
    return tr("%1 and %n more", nullptr, static_cast<int>(squares.size() - most))
        .arg(names.join(", "));
}

} // namespace gridwright::games
