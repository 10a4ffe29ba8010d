#include "cli/queens/queens_output.h"

#include "formats/queens/queens_form.h"
#include "formats/writer.h"

namespace gridwright::cli {

using queens::Goal;

namespace {

QString describeTimeLeft(std::chrono::duration<double> left) {
    using namespace std::chrono_literals;
    const auto about = [](const QString& text, double units) { return text.arg(units, 0, 'f', 0); };
    if (left < 2min)
        return about(Message::tr("about %1 s left"), std::max(1.0, left / 1s));
    if (left < 2h)
        return about(Message::tr("about %1 min left"), left / 1min);
    if (left < 48h)
        return about(Message::tr("about %1 hours left"), left / 1h);
    return about(Message::tr("about %1 days left"), left / 24h);
}

/// By hand, as a QJsonArray for each of millions of queens would be slow.
void appendJson(std::string& text, std::span<const Square> squares) {
    text += '[';
    for (const Square square : squares) {
        text.append(text.back() == '[' ? "[" : ",[").append(std::to_string(square.row));
        text.append(",").append(std::to_string(square.column)).append("]");
    }
    text += ']';
}

} // namespace

QueensOutput::QueensOutput(Session& session, BoardSize size, Goal goal)
    : output_(session.output), size_(size), goal_(goal) {
    if (!session.arguments.has("json"))
        return;
    json_.emplace(output_.text());
    json_->open('{');
    json_->add("puzzle", "queens");
    json_->add("rows", size.rows);
    json_->add("columns", size.columns);
    if (goal != Goal::Count)
        json_->open('[', "placements");
}

void QueensOutput::add(std::span<const Square> placement) {
    if (!json_)
        formats::appendPlacement(output_.text(), placement);
    else
        appendJson(json_->next(), placement);
    if (json_ && uncovered_)
        appendJson(uncovered_->append(uncovered_->empty() ? "" : ","),
                   queens::uncovered(size_, placement));
    output_.flushIfFull();
}

void QueensOutput::finish(const SearchRun& run, Outcome outcome, PlacementCount counted,
                          std::optional<int> lowerBound) {
    if (json_) {
        if (goal_ != Goal::Count)
            json_->close();
        if (goal_ != Goal::Count && uncovered_)
            json_->next("uncoveredSquares").append("[").append(*uncovered_).append("]");
        json_->add("queens", counted.queens > 0 ? QJsonValue(counted.queens) : QJsonValue());
        if (counted.uncovered)
            json_->add("uncovered", *counted.uncovered);
        if (lowerBound && outcome != Outcome::Impossible)
            json_->add("lowerBound", *lowerBound);
        if (goal_ != Goal::One) {
            json_->addCount("total", counted.total);
            json_->addCount("classes", counted.classes);
        }
        run.finish(*json_, outcome);
    } else if (goal_ == Goal::Count && counted.queens > 0) {
        output_.text() += QStringLiteral("%1 %2 %3\n")
                              .arg(counted.uncovered.value_or(counted.queens))
                              .arg(counted.total)
                              .arg(counted.classes)
                              .toStdString();
    }
    output_.flush();
}

void showProgress(Console& console, const SearchRun& run, const QueensTask& task,
                  const Progress& progress, std::optional<Deadline::Seconds> timeLeft) {
    constexpr double quietSeconds = 0.3;
    if (run.seconds() < quietSeconds)
        return;
    QStringList parts{Message::tr("%1 s").arg(run.seconds(), 0, 'f', 1)};
    if (task.board)
        parts << QStringLiteral("%1x%2").arg(task.board->rows).arg(task.board->columns);
    const int queens = task.shard ? task.shard->queens : progress.lowerBound;
    if (progress.best == queens && task.goal != Goal::One) {
        parts << Message::tr("finding every placement of %n queen(s)", nullptr, queens)
              << Message::tr("%1 found").arg(progress.found);
    } else {
        if (progress.best)
            parts << Message::tr("best %1").arg(*progress.best);
        parts << Message::tr("ruling out %n queen(s)", nullptr, queens);
    }
    if (timeLeft)
        parts << describeTimeLeft(*timeLeft);
    console.showProgress(parts.join(", "));
}

QString noPlacementOf(int queens) {
    return Message::tr("no placement of exactly %n queen(s) satisfies the constraints", nullptr,
                       queens);
}

} // namespace gridwright::cli
