#include "formats/challenge.h"

#include "formats/all_forms.h"

#include <QRegularExpression>

namespace gridwright::formats {

namespace {

constexpr int challengeVersion = 1;
/// Crockford's, which lacks the letters that look like digits.
constexpr QLatin1StringView alphabet{"0123456789ABCDEFGHJKMNPQRSTVWXYZ"};
constexpr int bitsInLetter = 5;
constexpr int checkLetters = 4;
constexpr int lettersInGroup = 6;
constexpr int longestSide = 128;

const QRegularExpression& challengeForm() {
    static const QRegularExpression form(
        R"((?i)(?<![0-9A-Z])GW([0-9ILO]{1,3})([A-Z])((?:[-\x{2010}\x{2011}]\R?[0-9A-Z]++)++))");
    return form;
}

QString checkOf(const QString& text) {
    QString check;
    for (int rest = qChecksum(text.toLatin1()); check.size() < checkLetters; rest >>= bitsInLetter)
        check.prepend(alphabet[rest % alphabet.size()]);
    return check;
}

/// Each number is in the exponential Golomb code, so that small ones are short.
QString lettersOf(Challenge challenge) {
    QString bits;
    const auto put = [&](qsizetype number) {
        const QString binary = QString::number(number + 1, 2);
        bits += QString(binary.size() - 1, u'0') + binary;
    };
    const auto [rows, columns] = challenge.size;
    for (const int number : {rows - 1, columns - 1, int{challenge.isVariant}})
        put(number);
    std::vector<bool> isSet(rows * columns);
    for (const Square cell : challenge.cells)
        isSet[cell.row * columns + cell.column] = true;
    bool value = false;
    for (auto run = isSet.begin(); run != isSet.end(); value = !value) {
        const auto next = std::find(run, isSet.end(), !value);
        put(next - run - (value || run != isSet.begin() ? 1 : 0));
        run = next;
    }
    std::ranges::sort(challenge.pieces);
    put(std::ssize(challenge.pieces));
    for (const auto& [corner, side] : challenge.pieces)
        for (const int number : {corner.row, corner.column, side - 1})
            put(number);
    QString letters;
    for (qsizetype at = 0; at < bits.size(); at += bitsInLetter)
        letters += alphabet
            [bits.mid(at, bitsInLetter).leftJustified(bitsInLetter, u'0').toInt(nullptr, 2)];
    return letters;
}

/// Throws std::logic_error.
Challenge challengeIn(const QString& letters) {
    QString bits;
    for (const QChar letter : letters)
        bits += QStringLiteral("%1").arg(alphabet.indexOf(letter), bitsInLetter, 2, QChar(u'0'));
    qsizetype at = 0;
    const auto take = [&](int bound) {
        const qsizetype first = bits.indexOf(u'1', at);
        const qsizetype length = first - at + 1;
        at = first + length;
        const int number =
            first < 0 || at > bits.size() ? -1 : bits.mid(first, length).toInt(nullptr, 2) - 1;
        if (number < 0 || number >= bound)
            throw std::out_of_range("challenge");
        return number;
    };
    const int rows = take(longestSide) + 1;
    const int columns = take(longestSide) + 1;
    Challenge challenge{.size = {rows, columns}, .isVariant = take(2) == 1};
    int cell = take(rows * columns + 1);
    for (bool isSet = true; cell < rows * columns; isSet = !isSet)
        for (const int end = cell + take(rows * columns - cell) + 1; cell < end; ++cell)
            if (isSet)
                challenge.cells.push_back({cell / columns, cell % columns});
    for (int left = take(maxSteps + 1); left > 0; --left) {
        const Square corner{take(rows), take(columns)};
        challenge.pieces.push_back(
            {corner, take(std::min(rows - corner.row, columns - corner.column)) + 1});
    }
    return challenge;
}

AnyState stateIn(const QRegularExpressionMatch& match) {
    const auto plain = [&](int part) {
        return match.captured(part)
            .toUpper()
            .remove(QRegularExpression("[^0-9A-Z]"))
            .replace(u'O', u'0')
            .replace(u'I', u'1')
            .replace(u'L', u'1');
    };
    const QChar letter = match.captured(2).toUpper().front();
    const QString version = plain(1);
    const QString all = plain(3);
    const QString letters = all.chopped(std::min<qsizetype>(checkLetters, all.size()));
    const QString name = quoted(match.captured().simplified());
    if (checkOf("GW" + version + letter + letters) != all.right(checkLetters))
        throw FileError(
            Message::tr("the challenge %1 has a typing slip, or is cut short").arg(name));
    std::optional<AnyState> state;
    try {
        Games::forEach([&]<typename Game>(Game) {
            if constexpr (HasChallenges<Game>)
                if (letter == Game::idLetter && version.toInt() == challengeVersion)
                    state = FormOf<Game>::stateOf(challengeIn(letters));
        });
    } catch (const std::logic_error&) { // Its check is right, so a program wrote it.
    }
    if (!state)
        throw FileError(Message::tr("the challenge %1 needs a newer Gridwright").arg(name));
    return *state;
}

} // namespace

QString toChallenge(const AnyPuzzle& puzzle) {
    return withGame(puzzle, []<typename Game>(Game, const auto& own) {
        QString line;
        if constexpr (HasChallenges<Game>) {
            line = QStringLiteral("GW%1%2").arg(challengeVersion).arg(Game::idLetter);
            QString letters = lettersOf(FormOf<Game>::challengeOf(own));
            letters += checkOf(line + letters);
            for (qsizetype at = 0; at < letters.size(); at += lettersInGroup)
                line += u'-' + letters.mid(at, lettersInGroup);
        }
        return line;
    });
}

bool hasChallenge(const QString& text) {
    return text.contains(challengeForm());
}

std::vector<AnyState> challengesIn(const QString& text) {
    std::vector<AnyState> states;
    for (const QRegularExpressionMatch& match : challengeForm().globalMatch(text))
        states.push_back(stateIn(match));
    return states;
}

std::vector<AnyState> soundChallengesIn(const QString& text) try {
    return challengesIn(text);
} catch (const FileError&) {
    return {};
}

} // namespace gridwright::formats
