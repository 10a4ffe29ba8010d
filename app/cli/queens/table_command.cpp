#include "cli/all_commands.h"
#include "cli/queens/checkpoint_file.h"
#include "cli/queens/queens_output.h"
#include "formats/queens/table_file.h"
#include "games/queens/table_wording.h"

namespace gridwright::cli {

using games::SizeRange;

namespace {

SizeRange readSides(const Arguments& arguments, const QString& option) {
    if (!arguments.has(option))
        throw UsageError(Message::tr("--%1 is needed, as in --%1 4-12").arg(option));
    return arguments.range(option, {1, queens::maxSide});
}

enum class TableFormat { Tsv, Csv, Latex };

TableFormat readFormat(const Arguments& arguments) {
    arguments.allowOneOf({"format", "json"});
    const QString word = arguments.has("format") ? arguments.value("format") : "tsv";
    const qsizetype index = QStringList{"tsv", "csv", "latex"}.indexOf(word);
    if (index < 0)
        Arguments::refuse("format", word, Message::tr("tsv, csv or latex"));
    return static_cast<TableFormat>(index);
}

/// Prints a grid at the end, or else a line for each board as soon as it and all before it can
/// change no more.
class TablePrinter {
public:
    TablePrinter(Session& session, const games::BoardTable& table, TableFormat format)
        : output_(session.output), table_(table), format_(format),
          boards_(format == TableFormat::Tsv ? table.boards() : std::vector<BoardSize>()) {
        if (!session.arguments.has("json"))
            return;
        json_.emplace(output_.text());
        json_->open('{');
        json_->add("puzzle", "queens");
        json_->open('[', "boards");
    }

    void printSettled() {
        while (printed_ < boards_.size() && table_.isSettled(boards_[printed_]))
            printNext();
        output_.flush();
    }

    void finish(const SearchRun& run, Outcome outcome) {
        while (printed_ < boards_.size())
            printNext();
        if (format_ == TableFormat::Csv)
            output_.text() += games::TableText(table_).spreadsheetText(u',').toStdString();
        if (format_ == TableFormat::Latex)
            output_.text() += games::TableText(table_).latexText().toStdString();
        if (json_) {
            json_->close();
            run.finish(*json_, outcome);
        }
        output_.flush();
    }

private:
    void printNext() {
        const games::TableEntry entry = table_.at(boards_[printed_++]);
        if (json_)
            printJson(entry);
        else
            printLine(entry);
    }

    void printLine(const games::TableEntry& entry) {
        std::string& text = output_.text();
        for (const int number : {entry.size.rows, entry.size.columns, entry.lowerBound})
            text += std::to_string(number) + '\t';
        text += std::to_string(entry.best.size());
        if (entry.counts)
            text += '\t' + std::to_string(entry.counts->total) + '\t' +
                    std::to_string(entry.counts->classes);
        else if (table_.question().count)
            text += "\t?\t?";
        text += '\n';
    }

    void printJson(const games::TableEntry& entry) {
        json_->open('{');
        json_->add("rows", entry.size.rows);
        json_->add("columns", entry.size.columns);
        json_->add("lowerBound", entry.lowerBound);
        json_->addCount("queens", entry.best.size());
        if (entry.counts) {
            json_->addCount("total", entry.counts->total);
            json_->addCount("classes", entry.counts->classes);
        }
        json_->add("outcome",
                   nameOf(table_.isSettled(entry.size) ? Outcome::Proved : Outcome::Stopped));
        json_->close();
    }

    Output& output_;
    const games::BoardTable& table_;
    const TableFormat format_;
    const std::vector<BoardSize> boards_;
    std::size_t printed_ = 0;
    std::optional<JsonStream> json_;
};

Outcome runTable(Session& session) {
    const Arguments& arguments = session.arguments;
    if (!arguments.words().isEmpty())
        throw UsageError(Message::tr("table reads no file: give --rows and --columns"));
    SearchRun run(session);
    const TableFormat format = readFormat(arguments);
    games::TableQuestion question{readSides(arguments, "rows"), readSides(arguments, "columns"),
                                  arguments.has("count"), arguments.has("independent")};
    question.compares = question.independent && !question.count && format != TableFormat::Tsv;
    games::BoardTable table(question);
    QByteArray kept;
    CheckpointFile file(session, [&](const Checkpoint& found) {
        kept = QByteArray::fromStdString(found);
        table = formats::readTable(kept, question);
    });
    TablePrinter printer(session, table, format);
    games::BoardTable::Observer observer{[&](const games::TableEntry&) { printer.printSettled(); }};
    if (file.isWanted())
        observer.onKeep = [&] { file.save(formats::withTable(kept, table)); };
    if (session.console.isTerminal())
        observer.onProgress = [&](BoardSize size, const Progress& progress,
                                  std::optional<Deadline::Seconds> timeLeft) {
            const auto goal = table.question().count ? queens::Goal::Count : queens::Goal::One;
            showProgress(session.console, run, {.goal = goal, .board = size}, progress, timeLeft);
        };
    Control control = run.control();
    control.onProgress = {};
    table.fill(control, observer);
    // The boards that Ctrl-C kept from their turn still get a first answer.
    if (session.stop.stop_requested())
        table.fill({.timeLimit = std::chrono::seconds(0), .threads = 1}, {});

    const Outcome outcome = table.isSettled() ? Outcome::Proved : Outcome::Stopped;
    printer.finish(run, outcome);
    const std::vector<BoardSize> boards = table.boards();
    if (outcome == Outcome::Stopped)
        session.console.say(Message::tr("stopped: %1 of %2 board(s) (is|are) proved", nullptr,
                                        games::pluralOf(boards.size()))
                                .arg(std::ranges::count_if(
                                    boards, [&](BoardSize it) { return table.isSettled(it); }))
                                .arg(boards.size()));
    file.report(outcome);
    return outcome;
}

} // namespace

Command tableCommand() {
    return {"table", "rows= columns= count independent format= checkpoint=",
            Message::tr(R"(Usage: gridwright-cli table --rows A-B --columns C-D [OPTION]...

Finds the fewest queens that cover each board of A to B rows and C to D columns, easy boards
first. Prints a line for each, with tabs between its rows, its columns, the lower bound and
the fewest found. Where those two differ, the time ran out. The limit is for each board.

  --count          add the numbers of placements and of classes, or ? if they are unproved
  --independent    no queen may attack another
  --format F       csv or latex prints a grid with headings instead; with --independent, a
                   star there marks a board where fewer would do if they could attack
  --checkpoint F   keep what is found in file F, and go on from it if it exists
)"),
            runTable};
}

} // namespace gridwright::cli
