#include "ui/shelf/entry.h"

#include "formats/writer.h"

#include <QCryptographicHash>

namespace gridwright::ui {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

std::optional<Finding> takeAnswer(formats::PuzzleFile& file) {
    const std::optional<AnySaved> answer = std::exchange(file.answer, std::nullopt);
    if (!answer)
        return std::nullopt;
    auto [result, shown] = any::restored(any::puzzleOf(file.state), *answer);
    return Finding{std::make_shared<AnyResult>(std::move(result)), shown};
}

bool hasGame(const AnyState& state) {
    return std::visit([](const auto& own) { return !own.played.empty() || !own.marks.empty(); },
                      state);
}

bool samePuzzle(const AnyState& a, const AnyState& b) {
    return any::sameWork(any::restarted(a), any::restarted(b));
}

QString puzzleDigestOf(const AnyState& state) {
    return QString::fromLatin1(digestOf(formats::toJson({any::firstView(any::restarted(state))})));
}

formats::Effort mostOf(const formats::Effort& a, const formats::Effort& b) {
    return {std::max(a.seconds, b.seconds), std::max(a.hints, b.hints),
            a.sawSolution || b.sawSolution};
}

Stage stageOf(const formats::PuzzleFile& file, const ResultPtr& result) {
    if (hasGame(file.state) || file.effort.hints > 0)
        return Stage::Playing;
    if (result)
        return any::canContinue(*result) ? Stage::Stopped : Stage::Answered;
    return file.effort.sawSolution ? Stage::Playing : Stage::Set;
}

} // namespace gridwright::ui
