#include "cli/frame/search_run.h"

#include <cmath>

namespace gridwright::cli {

SearchRun::SearchRun(Session& session, double defaultSeconds)
    : session_(session), limits_{.stop = session.stop,
                                 .timeLimit = session.arguments.timeLimit(defaultSeconds),
                                 .threads = session.arguments.threads()} {
    if (session.console.isTerminal())
        limits_.onProgress = [this](const Progress& progress) { showProgress(progress); };
}

const Deadline& SearchRun::deadline() {
    return deadline_ ? *deadline_ : deadline_.emplace(limits_);
}

double SearchRun::seconds() const {
    return searchSeconds_.value_or(deadline_ ? deadline_->elapsed().count() : 0);
}

void SearchRun::finish(JsonStream& json, Outcome outcome) const {
    constexpr double microsecondsInSecond = 1e6;
    json.add("outcome", nameOf(outcome));
    json.add("seconds", std::round(seconds() * microsecondsInSecond) / microsecondsInSecond);
    json.close();
}

void SearchRun::showProgress(const Progress& progress) const {
    constexpr double quietSeconds = 0.3;
    if (seconds() < quietSeconds)
        return;
    QStringList parts{Message::tr("%1 s").arg(seconds(), 0, 'f', 1)};
    if (progress.best)
        parts << Message::tr("best %1").arg(*progress.best);
    if (progress.lowerBound > 0)
        parts << Message::tr("at least %1").arg(progress.lowerBound);
    if (progress.found > 0)
        parts << Message::tr("%1 found").arg(progress.found);
    if (progress.fraction)
        parts << Message::tr("about %1% of this round").arg(*progress.fraction * 100, 0, 'f', 0);
    session_.console.showProgress(parts.join(", "));
}

const char* nameOf(Outcome outcome) {
    if (outcome == Outcome::Proved)
        return "proved";
    return outcome == Outcome::Stopped ? "stopped" : "impossible";
}

} // namespace gridwright::cli
