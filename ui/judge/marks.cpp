#include "ui/judge/marks.h"

#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "ui/judge/submission.h"

namespace gridwright::ui {

class Marking {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Marking)
};

namespace {

/// A spreadsheet would work out a field that starts like a formula, quoted or not.
QString csvField(QString text) {
    if (QStringView(u"=+-@").contains(text.trimmed().left(1)) && !text.isEmpty())
        text.prepend(u'\'');
    if (text.contains(u',') || text.contains(u';') || text.contains(u'"'))
        return u'"' + text.replace(u'"', R"("")") + u'"';
    return text;
}

/// What one pupil has handed in.
struct Handed {
    QString name;
    formats::Outputs outputs;
    QString whyNone = Marking::tr(
        "The pupil's folder has no output for this test. Folders inside it are not searched.");

    bool hasAny() const {
        return std::ranges::count(outputs, std::optional<Path>()) < std::ssize(outputs);
    }
};

Handed handedIn(const Path& folder, const Marks& marks) {
    const QString name = formats::titleOf(folder);
    try {
        return {name, formats::findOutputs(folder, marks.tests)};
    } catch (const formats::FileError& error) {
        return {name, formats::Outputs(marks.tests.size()), error.describe(name)};
    }
}

std::vector<Handed> findHanded(const Path& folder, const Marks& marks) {
    std::vector<Handed> handed;
    for (const formats::NamedPath& inside : formats::findFolders(folder))
        if (!formats::isSameFile(inside.path, marks.testFolder))
            handed.push_back(handedIn(inside.path, marks));
    if (std::ranges::any_of(handed, &Handed::hasAny))
        return handed;
    const Handed own = handedIn(folder, marks);
    return own.hasAny() ? std::vector{own} : std::vector<Handed>();
}

Mark markOf(const Path& output, const AnyState& input, const std::stop_token& stop) {
    const Judgement judgement = judgementOn({formats::titleOf(output), output}, input, stop);
    return {output, judgement.ruling(), judgement.account()};
}

} // namespace

int Pupil::right() const {
    return static_cast<int>(std::ranges::count(marks, Ruling::Right, &Mark::ruling));
}

QString Marks::csv() const {
    QStringList heading{"name", "right"};
    for (const formats::NamedPath& test : tests)
        heading << csvField(test.name);
    QString text = heading.join(u',') + u'\n';
    for (const Pupil& pupil : pupils) {
        QStringList row{csvField(pupil.name), QString::number(pupil.right())};
        for (const Mark& mark : pupil.marks)
            row << (mark.output ? keyOf(mark.ruling) : QLatin1StringView("missing"));
        text += row.join(u',') + u'\n';
    }
    return text;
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
        const std::vector<Handed> handed = findHanded(outputFolder, marks);
        if (handed.empty())
            marks.trouble = Marking::tr("%1 holds no output for these tests, such as %2.out.")
                                .arg(formats::titleOf(outputFolder), marks.tests.front().name);
        for (const auto& [name, outputs, whyNone] : handed) {
            onStart(name);
            Pupil pupil{name};
            for (std::size_t test = 0; test < inputs.size() && !stop.stop_requested(); ++test)
                pupil.marks.push_back(outputs[test] ? markOf(*outputs[test], inputs[test], stop)
                                                    : Mark{.account = whyNone});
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
