#include "games/explanation.h"

namespace gridwright::games {

QString Namer::name(Region place, const QString& coordinates, const QString& meaning) {
    const auto index = std::ranges::find(lettered_, place) - lettered_.begin();
    if (!usesLetters() || index > 'Z' - 'A')
        return coordinates;
    if (index == std::ssize(lettered_))
        lettered_.push_back(place);
    const QChar letter(static_cast<char16_t>('A' + index));
    const Tag tag{letter, place, meaning.arg(letter)};
    if (!contains(named_, tag))
        named_.push_back(tag);
    return tag.letter;
}

QString Namer::square(Square which) {
    const QString coordinates = notation_.square(which);
    //: %2 is a letter on the board.
    const QString meaning = tr("%2 is the square %1.").arg(coordinates);
    return name({which}, coordinates, meaning);
}

NameList Namer::squares(const std::vector<Square>& all) {
    QStringList names;
    for (const Square each : all)
        names << square(each);
    return NameList(names);
}

Slide Namer::slide(const QString& text, Annotation picture, std::optional<Work> work) {
    picture.tags = std::exchange(named_, {});
    return {text, std::move(picture), std::move(work)};
}

} // namespace gridwright::games
