// Each puzzle reads the text if it can, and the likeliest reading wins. If none can, the first that
// nearly could gives its fault.

#include "formats/all_forms.h"
#include "formats/text_reader.h"

#include <QMimeDatabase>

namespace gridwright::formats {

namespace {

QString noFormFor(std::optional<Kind> wanted) {
    QStringList lines{Message::tr("the text is in no form that Gridwright reads.")};
    Games::forEach([&]<typename Game>(Game) {
        if (wanted.value_or(kind<Game>) == kind<Game>)
            lines << FormOf<Game>::describeText();
    });
    return lines.join(u'\n');
}

} // namespace

NoForm::NoForm(const ReadOptions& options)
    : FileError(noFormFor(options.required ? options.required : options.preferred)) {}

void refuseText(const QByteArray& bytes) {
    const bool isXbm = bytes.startsWith("#define") && bytes.contains("_bits[]"); // It has no magic.
    if (isXbm || QMimeDatabase().mimeTypeForData(bytes).name().startsWith("image/"))
        //: Here an image is a picture file.
        throw FileError(Message::tr("this is an image: the window imports PNG, JPEG, GIF and BMP, "
                                    "and the command line reads only PBM"));
    throw;
}

std::optional<Reading> readAnyText(Lines lines, const ReadOptions& options) {
    std::vector<Reading> readings;
    std::exception_ptr fault;
    Games::forEach([&]<typename Game>(Game) {
        static_assert(HasForm<Game>);
        try {
            if (options.required.value_or(kind<Game>) == kind<Game>)
                if (std::optional<Reading> reading = FormOf<Game>::readText(lines, options))
                    readings.push_back(std::move(*reading));
        } catch (const FileError&) {
            fault = fault ? fault : std::current_exception();
        }
    });
    if (readings.empty() && fault)
        std::rethrow_exception(fault);
    if (readings.empty())
        return std::nullopt;

    std::ranges::stable_sort(readings, {}, [&](const Reading& each) {
        return std::tuple(each.isDoubtful, each.form != Form::Contest,
                          kindOf(each.file.state) != options.preferred);
    });
    Reading& best = readings.front();
    if (readings.size() == 1 || best.form == Form::Contest)
        return std::move(best);
    // A rival that breaks the rules may keep them in its own other reading.
    const Reading& rival = readings[1];
    if (!rival.isDoubtful || !rival.alternatives.empty()) {
        ReadOptions other = rival.isDoubtful ? rival.alternatives.front().other : ReadOptions();
        other.preferred = kindOf(rival.file.state);
        best.notes << Message::tr(
                          "The text was read as a %1 puzzle, but could also be a %2 puzzle.")
                          .arg(nameOf(kindOf(best.file.state)), nameOf(*other.preferred));
        best.alternatives.push_back(
            {best.notes.back(), Message::tr("Open in %1").arg(nameOf(*other.preferred)), other});
    }
    return std::move(best);
}

} // namespace gridwright::formats
