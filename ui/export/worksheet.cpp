#include "formats/challenge.h"
#include "formats/file_error.h"
#include "games/any_game.h"
#include "games/games.h"
#include "games/hint.h"
#include "ui/export/export_order.h"
#include "ui/export/page_flow.h"
#include "ui/look/keys.h"

#include <QRegularExpression>

namespace gridwright::ui {

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Worksheet)

public:
    Worksheet(const ExportSubject& subject, const WorksheetOrder& order, const QString& title,
              const ExportControl& control)
        : info_(subject.info), withKey_(order.withKey), hasIds_(order.first), control_(control),
          rules_(info_.rule), title_(nameOf(kindOf(subject.given))) {
        if (order.first && order.isExercises && info_.exercises)
            addExercises(*info_.exercises, *order.first, order.count);
        else if (order.first)
            addNewPuzzles(*order.first, order.count);
        else if (order.challenges)
            addChallenges(*order.challenges, kindOf(subject.given));
        else if (subject.known && !subject.known->answers.empty())
            addKnown(subject.given, *subject.known, subject.shown.heading);
        else
            solveAndAdd(subject.given, subject.shown.heading);
        if (!title.isEmpty())
            title_ = drawable(title);
    }

    const QString& title() const { return title_; }

    std::vector<FigureSection> sections() const {
        std::vector<FigureSection> all{sectionOf(tasks_, title_)};
        all.front().before = rules_.join(u' ');
        //: The blank for a pupil's name.
        all.front().blank = tr("Name");
        if (!withKey_)
            return all;
        std::vector<Figure> keys = keys_;
        // A lone answer may list hundreds of steps, which must be free to run over the page.
        const QString list = keys.size() == 1 ? std::exchange(keys.front().caption, {}) : QString();
        FigureSection key = sectionOf(keys, tr("Answer key. %1").arg(title_));
        key.after = list;
        if (keys.size() > 1 && !keys.front().target) {
            key.columns = 3;
            key.rows = 3;
        }
        all.push_back(key);
        return all;
    }

private:
    /// Cells stay large enough for a pencil.
    static FigureSection sectionOf(const std::vector<Figure>& figures, const QString& title) {
        const auto count = static_cast<int>(figures.size());
        const bool isSmall = std::ranges::all_of(figures, [](const Figure& figure) {
            return figure.scene->size().columns <= (figure.target ? 6 : 9);
        });
        const bool isWide = figures.front().target && !isSmall;
        const auto shared = std::make_shared<std::vector<Figure>>(figures);
        return {.title = title,
                .count = count,
                .figure = [shared](int index) { return (*shared)[index]; },
                .columns = count == 1 || isWide ? 1 : 2,
                .rows = count == 1          ? 1
                        : isSmall || isWide ? 3
                                            : 2};
    }

    void addNewPuzzles(PuzzleId id, int count) {
        constexpr int mostRepeats = 200;
        title_ = tr("%1, %2×%2, %3").arg(title_, QString::number(id.size), nameOf(id.level));
        std::vector<AnyPuzzle> made;
        for (int repeats = 0; std::ssize(made) < count && !control_.isStopped(); ++id.seed) {
            const std::optional<Generated> next =
                grant({id, true}, Deadline({.stop = control_.stop}));
            if (!next)
                return;
            id = next->id;
            const AnyPuzzle puzzle = any::puzzleOf(next->state);
            if (!contains(made, puzzle)) {
                made.push_back(puzzle);
                solveAndAdd(next->state, tr("%1. %2").arg(made.size()).arg(id.text()));
                control_.report(static_cast<double>(made.size()) / count);
            } else if (++repeats > mostRepeats) {
                throw Refusal(tr("Only %n different puzzle(s) of this size and level turned "
                                 "up. Ask for fewer, or for a larger size.",
                                 nullptr, static_cast<int>(made.size())));
            }
        }
    }

    void addChallenges(const QString& text, Kind game) try {
        for (const AnyState& state : formats::challengesIn(text)) {
            if (kindOf(state) != game)
                //: %1 is the name of a puzzle, such as Flip, and is not inflected.
                throw Refusal(tr("A challenge belongs to the %1 tab.").arg(nameOf(kindOf(state))));
            solveAndAdd(state, QString::number(tasks_.size() + 1));
        }
        if (tasks_.empty())
            throw Refusal(
                tr("Paste one challenge or several. The Edit menu copies a puzzle as one."));
    } catch (const formats::FileError& error) {
        throw Refusal(error.describe(tr("Challenges")));
    }

    void addExercises(const Exercises& exercises, PuzzleId id, int count) {
        title_ = exercises.name;
        rules_ = {exercises.rule};
        for (int number = 1; number <= count; ++number, ++id.seed) {
            const auto [task, key] = exercises.make(id);
            tasks_.push_back(figureOf(task, QString::number(number)));
            keys_.push_back(figureOf(key, QString::number(number)));
        }
    }

    static Figure figureOf(const Printed& printed, const QString& name) {
        return {printed.scene, printed.words, name, printed.target, printed.targetName};
    }

    void addKnown(const AnyState& given, const Result& known, const QString& name) {
        const auto best = known.answers.cost();
        const Par par{known.proved.bound == best ? Outcome::Proved : Outcome::Stopped,
                      known.proved.bound, best};
        addTask(given, par, name);
        addKey(any::withWork(given, {known.answers.at(0)}), par, name);
    }

    void solveAndAdd(const AnyState& given, const QString& name) {
        const Deadline whole({.stop = control_.stop});
        const Par par = any::findPar(any::puzzleOf(given), whole.within(std::chrono::seconds(4)));
        addTask(given, par, name);
        if (!withKey_)
            return;
        const Reason last = findReasons(given, par, whole.within(std::chrono::seconds(20))).back();
        addKey(followed(last.before, last.hint), par, name);
    }

    void addTask(const AnyState& given, const Par& par, const QString& name) {
        if (control_.isStopped())
            return;
        if (any::phaseOf(given, par) != Phase::Playing)
            throw Refusal(tr("The open board is not a puzzle that can be played. Change it "
                             "in Edit, or choose new puzzles."));
        requireAnswer(par.best.has_value());
        constexpr qsizetype longestToType = 100;
        Printed task = info_.printedTask(given, par);
        if (const QString line = formats::toChallenge(any::puzzleOf(given));
            !hasIds_ && line.size() <= longestToType)
            task.words += u'\n' + line;
        tasks_.push_back(figureOf(task, name));
        rules_ << task.conditions << info_.onPaper;
        rules_.removeAll(QString());
        rules_.removeDuplicates();
    }

    void addKey(const AnyState& solved, const Par& par, const QString& name) {
        if (control_.isStopped())
            return;
        requireAnswer(any::phaseOf(solved, par) == Phase::Won);
        keys_.push_back(figureOf(info_.printedKey(solved), name));
    }

    static void requireAnswer(bool isFound) {
        if (!isFound)
            throw Refusal(tr("No answer was found in time. Close this, and press Solve (%1) "
                             "in Edit first.")
                              .arg(keyName(Key::Solve)));
    }

    const PuzzleInfo& info_;
    bool withKey_;
    bool hasIds_;
    const ExportControl& control_;
    QStringList rules_;
    QString title_;
    std::vector<Figure> tasks_;
    std::vector<Figure> keys_;
};

QString WorksheetOrder::code() const {
    return first ? first->text() + u'-' + QString::number(count) + (isExercises ? "X" : "")
                 : QString();
}

std::optional<WorksheetOrder> WorksheetOrder::ofCode(const QString& code) {
    static const QRegularExpression form(R"((?i)^(.+-R\d+)-([1-9]\d?)(X?)$)");
    const QRegularExpressionMatch parts = form.match(code.trimmed());
    const WorksheetOrder order{.first = PuzzleId::parse(parts.captured(1)),
                               .count = parts.captured(2).toInt(),
                               .isExercises = parts.capturedLength(3) > 0};
    const bool isValid = order.first && kindOf(*order.first) && order.count <= mostPuzzles;
    return isValid ? std::optional(order) : std::nullopt;
}

Booklet worksheetOf(const ExportSubject& subject, const ExportOrder& order,
                    const ExportControl& control) {
    const Worksheet sheet(subject, order.worksheet, order.title, control);
    if (control.isStopped())
        return {};
    const QString code = order.worksheet.code();
    Booklet booklet = flowed(
        sheet.sections(), {.monochrome = order.style.monochrome}, order.paper, control,
        code.isEmpty() ? QString() : Worksheet::tr("The code of this sheet is %1.").arg(code));
    booklet.title = sheet.title();
    return booklet;
}

} // namespace gridwright::ui
