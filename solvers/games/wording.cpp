#include "games/wording.h"

#include <QLocale>

namespace gridwright::games {

Verdict takenOnTrust(Verdict verdict) {
    const QString caveat =
        QCoreApplication::translate("Games", "This rests on a file, which was taken on trust.");
    verdict.detail = (caveat + u' ' + verdict.detail).trimmed();
    if (verdict.tone == Verdict::Tone::Good)
        verdict.tone = Verdict::Tone::Plain;
    return verdict;
}

QString Notation::row(int index) const {
    return QString::number(labels == Labels::Chess ? size.rows - index : index + firstNumber);
}

QString Notation::column(int index) const {
    if (labels == Labels::Own)
        return QString::number(index + firstNumber);
    constexpr int alphabet = 26;
    const QChar last(u'a' + index % alphabet);
    return index < alphabet ? QString(last) : column(index / alphabet - 1) + last;
}

QString Notation::square(Square which) const {
    return labels == Labels::Chess ? column(which.column) + row(which.row)
                                   : row(which.row) + u':' + column(which.column);
}

QString EnglishPlurals::translate(const char* /*context*/, const char* source,
                                  const char* /*disambiguation*/, int n) const {
    if (n < 0)
        return {};
    return QString::fromUtf8(source)
        .replace("(s)", n == 1 ? "" : "s")
        .replace("(es)", n == 1 ? "" : "es")
        .replace("(is|are)", n == 1 ? "is" : "are");
}

QString grouped(std::uint64_t number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(number));
}

int pluralOf(std::uint64_t count) {
    constexpr std::uint64_t period = 1'000'000;
    return static_cast<int>(count < period ? count : period + count % period);
}

} // namespace gridwright::games
