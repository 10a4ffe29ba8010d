#include "ui/queens/queens_answer.h"

#include "format/writer.h"
#include "ui/look/english.h"
#include "ui/queens/queens_timeline.h"

namespace gridwright::ui {

namespace {
constexpr std::uint64_t mostCopiedLines = 50'000;
constexpr std::size_t chunkBytes = 1 << 18;
} // namespace

QueensAnswer::QueensAnswer(const queens::Puzzle& puzzle, queens::Result result,
                           std::optional<Claim> claim)
    : Answer(format::QueensSheet{puzzle}), result_(std::move(result)), claim_(claim) {}

std::uint64_t QueensAnswer::wholeLength() const {
    if (result_.outcome != Outcome::Proved)
        return choices();
    return puzzle().unique ? result_.classes : result_.total;
}

QString QueensAnswer::tally() const {
    const QString total =
        tr("%1 placement(s)", nullptr, pluralOf(result_.total)).arg(grouped(result_.total));
    if (result_.outcome != Outcome::Proved)
        return result_.total > 1 ? tr("%1 seen so far. The list is not complete.").arg(total)
                                 : tr("This is the best placement found so far.");
    QString text = tr("%1, in %2 symmetry class(es).", nullptr, pluralOf(result_.classes))
                       .arg(total, grouped(result_.classes));
    if (queenCount() > std::max<int>(1, static_cast<int>(puzzle().pinned.size())))
        text += ' ' + tr("Every way to place %1 was ruled out.").arg(queenCount() - 1);
    if (choices() < wholeLength())
        text +=
            ' ' + tr("The first %1 are listed; Save Answer writes all.").arg(grouped(choices()));
    return text;
}

Verdict QueensAnswer::savedVerdict(const Claim& claim) const {
    QString detail = tr("Solve looks for the least.");
    if (claim.fewer)
        detail = tr("But %n would do. Solve shows how.", nullptr, *claim.fewer);
    else if (claim.count)
        detail = tr("It was saved as the least, from a list of %1, which only Solve can confirm.")
                     .arg(grouped(*claim.count));
    return {tr("%n queen(s), saved earlier", nullptr, queenCount()),
            tr("Each placement covers the board. %1").arg(detail)};
}

Verdict QueensAnswer::verdict() const {
    if (claim_)
        return savedVerdict(*claim_);
    if (result_.outcome == Outcome::Impossible)
        return {tr("No placement exists"),
                tr("The search proved that no queens can cover the board under these conditions."),
                Verdict::Tone::Bad};
    if (result_.best.empty())
        return {tr("No placement found yet"),
                tr("One would take at least %n queen(s).", nullptr, result_.lowerBound)};
    if (result_.lowerBound < queenCount())
        return {tr("%n queen(s); at least %1 are needed", nullptr, queenCount())
                    .arg(result_.lowerBound),
                tally()};
    return {tr("%n queen(s), proved least", nullptr, queenCount()), tally(),
            result_.outcome == Outcome::Proved ? Verdict::Tone::Good : Verdict::Tone::Plain};
}

TimelinePtr QueensAnswer::timeline(Choice choice) const {
    return std::make_shared<QueensTimeline>(puzzle(), placements().at(choice));
}

std::optional<Choice> QueensAnswer::find(const Answer& earlier, Choice choice) const {
    const auto& before = static_cast<const QueensAnswer&>(earlier);
    if (before.queenCount() != queenCount())
        return std::nullopt;
    return placements().indexOf(before.placements().at(choice));
}

format::Answer QueensAnswer::saved(Choice choice) const {
    const Choice kept = std::min<Choice>(choices(), format::maxSavedPlacements);
    const Choice first = std::min(choice - choice % kept, choices() - kept);
    format::QueensAnswer answer{{}, static_cast<int>(choice - first), result_.lowerBound};
    for (Choice index = first; index < first + kept; ++index)
        answer.placements.push_back(placements().at(index));
    if (result_.outcome == Outcome::Proved)
        answer.claimedCount = wholeLength();
    if (claim_ && !claim_->fewer) {
        answer.claimedLowerBound = claim_->lowerBound;
        answer.claimedCount = claim_->count;
    }
    return answer;
}

AnswerPtr QueensAnswer::rechecked(const Control& control) const {
    if (!claim_)
        return nullptr;
    queens::Result fresh = queens::solve(puzzle(), queens::Goal::List, control);
    if (!fresh.best.empty() && fresh.best.size() < result_.best.size())
        return std::make_shared<QueensAnswer>(puzzle(), result_,
                                              Claim{.fewer = static_cast<int>(fresh.best.size())});
    if (fresh.outcome != Outcome::Proved)
        return nullptr;
    return std::make_shared<QueensAnswer>(puzzle(), std::move(fresh));
}

bool QueensAnswer::fitsClipboard() const {
    return wholeLength() <= mostCopiedLines;
}

void QueensAnswer::write(const format::Sheet& /*sheet*/, Choice /*choice*/,
                         const std::stop_token& stop, const TextSink& sink) const {
    std::string chunk;
    std::uint64_t written = 0;
    const auto append = [&](std::span<const Square> placement) {
        format::appendPlacement(chunk, placement);
        if (++written == wholeLength() || chunk.size() >= chunkBytes) {
            sink(chunk, static_cast<double>(written) / static_cast<double>(wholeLength()));
            chunk.clear();
        }
        return !stop.stop_requested();
    };
    if (choices() == wholeLength())
        placements().forEach(append);
    else
        queens::list(puzzle(), {.stop = stop}, append);
}

} // namespace gridwright::ui
