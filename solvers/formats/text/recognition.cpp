// A text is read as the puzzle that its shape suggests, and that reader's complaint is the one
// shown. Another puzzle takes over only if the text is in its contest form, or fits both and the
// caller prefers it.

#include "formats/all_forms.h"
#include "formats/form.h"

namespace gridwright::formats {

namespace {

Kind likelyKind(Lines lines, const ReadOptions& options) {
    std::pair<int, Kind> highest{bids::none, {}};
    Games::forEach([&]<typename Game>(Game) {
        static_assert(HasForm<Game>);
        highest = std::max(highest, {FormOf<Game>::bid(lines, options), kind<Game>});
    });
    return highest.second;
}

Reading readAs(Kind which, Lines lines, const ReadOptions& options) {
    return withGame(which,
                    [&]<typename Game>(Game) { return FormOf<Game>::readText(lines, options); });
}

/// The reading as an unlikely puzzle, if it is good enough to be what was meant.
template <typename Game>
std::optional<Reading> rivalReading(Lines lines, const ReadOptions& options) {
    try {
        Reading reading = FormOf<Game>::readText(lines, options);
        const bool isWanted = reading.form == Form::Contest || options.preferred == kind<Game>;
        if (FormOf<Game>::isPlausible(std::get<typename Game::State>(reading.file.state), isWanted))
            return reading;
        return std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

Reading readAnyText(Lines lines, const ReadOptions& options) {
    if (options.required)
        return readAs(*options.required, lines, options);

    const Kind likely = likelyKind(lines, options);
    std::optional<Reading> rival;
    Games::forEach([&]<typename Game>(Game) {
        if (auto other = kind<Game> == likely ? std::nullopt : rivalReading<Game>(lines, options))
            rival = std::move(other);
    });
    if (rival && rival->form == Form::Contest)
        return *rival;

    Reading reading = readAs(likely, lines, options);
    if (!rival || reading.form == Form::Contest)
        return reading;
    if (kindOf(rival->file.state) == options.preferred)
        std::swap(reading, *rival);
    reading.notes << Message::tr("The text was read as a %1 puzzle, but could also be a %2 puzzle.")
                         .arg(nameOf(kindOf(reading.file.state)),
                              nameOf(kindOf(rival->file.state)));
    return reading;
}

} // namespace gridwright::formats
