#include "games/english.h"

#include <QLocale>

namespace gridwright::games {

QString EnglishPlurals::translate(const char* /*context*/, const char* source,
                                  const char* /*disambiguation*/, int n) const {
    if (n < 0)
        return {};
    return QString::fromUtf8(source)
        .replace("(s)", n == 1 ? "" : "s")
        .replace("(es)", n == 1 ? "" : "es");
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
