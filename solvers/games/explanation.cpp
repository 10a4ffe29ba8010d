#include "games/explanation.h"

namespace gridwright::games {

QString Namer::name(Region place, const QString& coordinates) {
    const auto index = std::ranges::find(lettered_, place) - lettered_.begin();
    if (!usesLetters() || index > 'Z' - 'A')
        return coordinates;
    if (index == std::ssize(lettered_))
        lettered_.push_back(place);
    const Tag tag{QChar(static_cast<char16_t>('A' + index)), place, coordinates};
    if (!contains(named_, tag))
        named_.push_back(tag);
    return tag.letter;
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
