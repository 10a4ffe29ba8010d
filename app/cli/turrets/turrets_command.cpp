#include "cli/all_commands.h"
#include "cli/frame/input.h"
#include "cli/frame/proof_option.h"
#include "cli/frame/search_run.h"
#include "formats/file_error.h"
#include "formats/json/json_form.h"
#include "formats/turrets/panel_stream.h"
#include "formats/turrets/turrets_form.h"
#include "formats/writer.h"

#include <limits>

namespace gridwright::cli {

using formats::FileError;

namespace {

using formats::Marked;
using formats::SourcedPanel;
using turrets::Panel;

Marked markedOf(const QString& word) {
    if (word != u"turrets" && word != u"blocked")
        Arguments::refuse("marked", word, Message::tr("turrets or blocked"));
    return word == u"turrets" ? Marked::Turrets : Marked::Blocked;
}

/// Answers one question for each panel, as the panels come.
class TurretsRun {
public:
    explicit TurretsRun(Session& session) : session_(session), run_(session), proof_(session) {
        const Arguments& arguments = session.arguments;
        arguments.allowOneOf({"complete", "count", "list"});
        arguments.requireWith("unique", {"count", "list"});
        arguments.requireWith("proof", {"complete", "count", "list"});
        arguments.requireWith("seed", {"complete"});
        arguments.requireWith("size", {"complete", "count", "list"});
        arguments.refuseFileWith("size");
        for (const char* option : {"marked", "from"})
            arguments.allowOneOf({"size", option});
        if (arguments.has("marked"))
            reading_.marked = markedOf(arguments.value("marked"));
        if (arguments.has("from"))
            reading_.from = static_cast<int>(arguments.number("from", 0, 1));
        if (arguments.has("unique"))
            listing_ = turrets::Listing::OnePerClass;
        if (arguments.has("seed"))
            seed_ = arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max());
        answer_ = arguments.has("complete") ? &TurretsRun::complete
                  : arguments.has("count")  ? &TurretsRun::count
                  : arguments.has("list")   ? &TurretsRun::list
                                            : &TurretsRun::showImages;
        for (const QString& value : arguments.values("block")) {
            const std::optional<Square> square = formats::squareOf(value);
            if (!square)
                Arguments::refuse("block", value,
                                  Message::tr("a row and a column from 0, such as 2:3"));
            blocked_.push_back(*square);
        }
        if (arguments.has("json")) {
            json_.emplace(session.output.text());
            json_->open('{');
            json_->add("puzzle", "turrets");
            json_->open('[', "panels");
        }
    }

    Outcome answerAll() {
        if (session_.arguments.has("size")) {
            source_ = "--size";
            answer(
                {Panel(static_cast<int>(session_.arguments.number("size", 1, turrets::maxSide)))});
        } else {
            answerFile();
        }
        if (json_) {
            json_->close();
            run_.finish(*json_, outcome_);
        }
        return outcome_;
    }

private:
    void answerFile() {
        Input input(session_.arguments.file(), session_);
        source_ = input.name();
        try {
            formats::PanelStream panels(input.source(), reading_);
            while (outcome_ != Outcome::Stopped) {
                std::optional<SourcedPanel> next = panels.next();
                session_.console.note(source_, panels.takeNotes());
                if (!next)
                    break;
                answer(std::move(*next));
            }
        } catch (const formats::FileError& error) {
            if (!json_)
                session_.output.flush();
            input.fail(error);
        } catch (const Interrupted&) {
            outcome_ = Outcome::Stopped;
            session_.console.say(
                Message::tr("stopped after %1 panel(s)", nullptr, games::pluralOf(panelNumber_))
                    .arg(panelNumber_));
        }
    }

    /// The option adds to whatever blocked squares the file has.
    void addBlocked(Panel& panel) const {
        for (const Square square : blocked_) {
            const QString name = QString("%1:%2").arg(square.row).arg(square.column);
            if (!BoardSize{panel.side(), panel.side()}.contains(square))
                Arguments::refuse("block", name,
                                  Message::tr("a square from 0:0 to %1:%1").arg(panel.side() - 1));
            if (panel.column(square.row) == square.column)
                throw fault(Message::tr("%1 holds a turret, and cannot be blocked").arg(name));
            panel.setBlocked(square, true);
        }
    }

    void answer(SourcedPanel given) {
        ++panelNumber_;
        line_ = given.line;
        addBlocked(given.panel);
        if (json_) {
            json_->open('{');
            json_->add("panel", formats::jsonOf(given.panel));
            if (const std::vector<Square> blocked = given.panel.blocked(); !blocked.empty())
                json_->add("blocked", formats::jsonOf(blocked));
        }
        const Outcome outcome = (this->*answer_)(given.panel);
        if (json_) {
            json_->add("outcome", nameOf(outcome));
            json_->close();
        }
        session_.output.flushIfDue();
        if (outcome != Outcome::Proved) {
            outcome_ = outcome;
            session_.output.flush();
            session_.console.say(fault(explain(outcome, given.panel)).describe(source_));
        }
        if (proof_.isWanted() &&
            proof_.write(run_, games::TurretsState{{given.panel}}, outcome) == Outcome::Stopped)
            outcome_ = Outcome::Stopped;
    }

    QString explain(Outcome outcome, const Panel& panel) const {
        if (outcome == Outcome::Stopped && found_)
            return Message::tr("stopped: there (is|are) at least %1 completion(s)", nullptr,
                               games::pluralOf(*found_))
                .arg(*found_);
        if (outcome == Outcome::Stopped)
            return Message::tr("stopped before this panel was answered");
        if (const std::vector<turrets::Clash> clashes = turrets::clashes(panel); !clashes.empty())
            return Message::tr("the panel cannot be completed: %1")
                .arg(formats::describe(clashes[0]));
        return Message::tr("the panel cannot be completed");
    }

    FileError fault(const QString& cause) const {
        if (line_ > 0 || session_.arguments.has("size"))
            return formats::FileError(cause, line_);
        return formats::FileError(Message::tr("panel %1, %2").arg(panelNumber_).arg(cause));
    }

    Outcome showImages(const Panel& panel) {
        if (const std::vector<turrets::Clash> clashes = turrets::clashes(panel); !clashes.empty())
            throw fault(formats::describe(clashes[0]));
        if (!panel.isFull())
            throw fault(Message::tr("the panel has an empty row, which --complete can fill"));
        if (run_.deadline().hasPassed())
            return Outcome::Stopped;
        if (json_) {
            std::vector<Panel> images;
            images.reserve(allSymmetries.size());
            for (const Symmetry symmetry : allSymmetries)
                images.push_back(turrets::image(panel, symmetry));
            json_->add("images", formats::jsonOf(images));
            if (!panel.blocked().empty())
                json_->add("blockedInImages", formats::jsonOfBlocked(images));
        } else {
            formats::appendImages(session_.output.text(), panel);
        }
        return Outcome::Proved;
    }

    Outcome complete(const Panel& panel) {
        const turrets::Completion result = turrets::complete(panel, run_.control(), seed_);
        if (result.panel)
            print("completion", *result.panel);
        return result.outcome;
    }

    Outcome count(const Panel& panel) {
        const turrets::Count result = turrets::count(panel, listing_, run_.control());
        found_ = result.completions;
        if (json_)
            json_->addCount("count", result.completions);
        else
            session_.output.text() += std::to_string(result.completions) + '\n';
        session_.output.flush(); // The next panel may take hours.
        return result.outcome;
    }

    Outcome list(const Panel& panel) {
        if (json_)
            json_->open('[', "completions");
        const turrets::Count result =
            turrets::list(panel, listing_, run_.control(), [this](const Panel& completion) {
                print(nullptr, completion);
                session_.output.flushIfDue();
                return true;
            });
        found_ = result.completions;
        if (json_) {
            json_->close();
            json_->addCount("count", result.completions);
        }
        return result.outcome;
    }

    void print(const char* jsonKey, const Panel& panel) {
        if (json_)
            json_->add(jsonKey, formats::jsonOf(panel));
        else
            formats::appendPanel(session_.output.text(), panel);
    }

    Session& session_;
    SearchRun run_;
    ProofOption proof_;
    Outcome (TurretsRun::*answer_)(const Panel&) = nullptr;
    turrets::Listing listing_ = turrets::Listing::All;
    std::uint64_t seed_ = 0;
    std::vector<Square> blocked_;
    formats::ReadOptions reading_{.namesFlags = true};
    std::optional<JsonStream> json_;

    QString source_;
    qint64 panelNumber_ = 0;
    qint64 line_ = 0;
    std::optional<std::uint64_t> found_;
    Outcome outcome_ = Outcome::Proved;
};

} // namespace

Command turretsCommand() {
    return {"turrets", "complete count list unique seed= size= block= marked= from= proof=",
            Message::tr(R"(Usage: gridwright-cli turrets [FILE] [OPTION]...

Reads panels, each n and then the column of each row's turret, counted from 0, until n = 0.
Prints the eight images of each. With the options below, - stands for a row still empty.

  --complete       print one completion of each panel, as n and its columns
  --list           print every completion, in order
  --count          print the number of completions, a line for each panel
  --unique         list or count one completion of each symmetry class
  --seed S         choose which completion --complete finds (default 0)
  --size N         take an empty N by N panel instead of a file
  --block R:C      allow no turret on this square, counted from 0; may be repeated
  --marked WHAT    read a drawing's marks, or pairs of row and column, as turrets or blocked
  --from 0|1       read the file's rows and columns as counted from this number
  --proof PROOF    if the panel cannot be completed, write a proof of that, for "verify"
)"),
            [](Session& session) { return TurretsRun(session).answerAll(); }};
}

} // namespace gridwright::cli
