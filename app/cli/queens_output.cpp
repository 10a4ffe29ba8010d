#include "cli/queens_output.h"

#include "format/writer.h"

namespace gridwright::cli {

using queens::Goal;

QueensOutput::QueensOutput(Session& session, BoardSize size, Goal goal)
    : output_(session.output), goal_(goal) {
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
    if (json_) {
        // By hand, as a QJsonArray for each of millions of queens would be slow.
        std::string& text = json_->next() += '[';
        for (const Square queen : placement) {
            text.append("[").append(std::to_string(queen.row));
            text.append(",").append(std::to_string(queen.column)).append("],");
        }
        text.back() = ']';
    } else {
        format::appendPlacement(output_.text(), placement);
    }
    output_.flushIfFull();
}

void QueensOutput::finish(const SearchRun& run, Outcome outcome, Tally tally,
                          std::optional<int> lowerBound) {
    if (json_) {
        if (goal_ != Goal::Count)
            json_->close();
        json_->add("queens", tally.queens > 0 ? QJsonValue(tally.queens) : QJsonValue());
        if (lowerBound && outcome != Outcome::Impossible)
            json_->add("lowerBound", *lowerBound);
        if (goal_ != Goal::One) {
            json_->addCount("total", tally.total);
            json_->addCount("classes", tally.classes);
        }
        run.finish(*json_, outcome);
    } else if (goal_ == Goal::Count && tally.queens > 0) {
        output_.text() += QStringLiteral("%1 %2 %3\n")
                              .arg(tally.queens)
                              .arg(tally.total)
                              .arg(tally.classes)
                              .toStdString();
    }
    output_.flush();
}

QString noPlacementOf(int queens) {
    return Message::tr("no placement of exactly %1 queens satisfies the constraints").arg(queens);
}

} // namespace gridwright::cli
