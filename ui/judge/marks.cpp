#include "ui/judge/marks.h"

#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "ui/judge/submission.h"

#include <QCollator>

#include <set>

namespace gridwright::ui {

class Marking {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Marking)
};

namespace {

Mark markOf(const std::vector<Path>& outputs, const AnyState& input, const std::stop_token& stop) {
    QStringList names;
    for (const Path& output : outputs)
        names << formats::titleOf(output);
    if (outputs.empty())
        return {TestVerdict::Missing, Marking::tr("The pupil has no output for this test.")};
    if (outputs.size() > 1)
        return {TestVerdict::Doubled,
                Marking::tr("There is more than one output for this test, so none was judged: %1.")
                    .arg(names.join(", "))};
    const Judgement judgement = judgementOn({names.front(), outputs.front()}, input, stop);
    const auto verdict = static_cast<TestVerdict>(judgement.ruling());
    try {
        // Only the worse one stands, so that no file that a pupil adds can raise a mark.
        if (const auto kept = formats::keptReport(outputs.front()); kept && kept->verdict > verdict)
            return {kept->verdict,
                    Marking::tr("When judge ran the program, it said: %1").arg(kept->fault)};
    } catch (const formats::FileError& error) {
        return {TestVerdict::Undecided, error.describe(names.front())};
    }
    return {verdict, judgement.account(), outputs.front()};
}

QStringList inReadersOrder(QStringList names) {
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(names, collator);
    return names;
}

} // namespace

VerdictLook lookOf(TestVerdict verdict) {
    const std::array<VerdictLook, 8> looks{
        {//: This and the next seven fill the cells of a table of marks.
         {"✓", Marking::tr("right")},
         {"✗", Marking::tr("wrong")},
         {"!", Marking::tr("malformed")},
         {"?", Marking::tr("not judged")},
         {"◷", Marking::tr("too slow")},
         {"†", Marking::tr("crashed")},
         {"–", Marking::tr("missing")},
         {"2×", Marking::tr("more than one output")}}};
    return looks.at(static_cast<std::size_t>(verdict));
}

int Pupil::right() const {
    return static_cast<int>(std::ranges::count(marks, TestVerdict::Right, &Mark::verdict));
}

QList<QStringList> Marks::rows(QString VerdictLook::*shown) const {
    //: The headings of the pupils' names, and of the column that counts their right answers.
    QList<QStringList> all{{Marking::tr("Pupil"), Marking::tr("Right")}};
    for (const formats::NamedPath& test : tests)
        all.front() << test.name;
    for (const Pupil& pupil : pupils) {
        all << QStringList{pupil.name, QString::number(pupil.right())};
        for (const Mark& mark : pupil.marks)
            all.back() << lookOf(mark.verdict).*shown;
    }
    return all;
}

QString Marks::legend() const {
    std::set<TestVerdict> used;
    for (const Pupil& pupil : pupils)
        for (const Mark& mark : pupil.marks)
            used.insert(mark.verdict);
    QStringList signs;
    for (const TestVerdict verdict : used)
        signs << lookOf(verdict).sign + u'\u00a0' + lookOf(verdict).word;
    return Marking::tr("The signs mean: %1.").arg(signs.join(", "));
}

Marks markClass(const Path& testFolder, const Path& outputFolder, Kind preferred,
                const std::stop_token& stop,
                const std::function<void(const QString& pupil)>& onStart) {
    Marks marks{testFolder, outputFolder, preferred};
    Path reading = testFolder;
    try {
        marks.tests = formats::findTests(testFolder);
        std::vector<AnyState> inputs;
        for (const formats::NamedPath& test : marks.tests) {
            reading = test.path;
            const std::optional<Kind> required =
                inputs.empty() ? std::nullopt : std::optional(marks.kind);
            inputs.push_back(formats::read(formats::loadBytes(test.path),
                                           {.required = required, .preferred = marks.kind})
                                 .file.state);
            marks.kind = kindOf(inputs.back());
        }

        reading = outputFolder;
        const formats::HandedIn handed =
            formats::findOutputs(outputFolder, testFolder, marks.tests, stop);
        marks.unused = handed.unused;
        if (stop.stop_requested())
            marks.trouble = Marking::tr("Stopped before any pupil was checked.");
        else if (handed.outputs.empty())
            marks.trouble = Marking::tr("%1 holds no output for these tests, such as %2.out.")
                                .arg(formats::titleOf(outputFolder), marks.tests.front().name);
        for (const QString& name : inReadersOrder(handed.outputs.keys())) {
            onStart(name);
            Pupil pupil{name};
            const std::vector<std::vector<Path>> outputs = handed.outputs[name];
            for (std::size_t test = 0; test < inputs.size() && !stop.stop_requested(); ++test)
                pupil.marks.push_back(markOf(outputs[test], inputs[test], stop));
            if (stop.stop_requested()) {
                marks.trouble = Marking::tr("Stopped before %1 was checked.").arg(name);
                break;
            }
            marks.pupils.push_back(std::move(pupil));
        }
    } catch (const formats::FileError& error) {
        marks.trouble = error.describe(formats::titleOf(reading));
    }
    return marks;
}

} // namespace gridwright::ui
