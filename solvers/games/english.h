#pragma once

#include <QString>
#include <QTranslator>

#include <cstdint>

namespace gridwright::games {

/// Turns "%n move(s)" into "1 move" or "2 moves", which Qt leaves to a translation.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override;
};

/// With the locale's digit groups, as in 205,832.
QString grouped(std::uint64_t number);

/// An `n` for tr() that picks the same plural form as a count too large for an int.
int pluralOf(std::uint64_t count);

} // namespace gridwright::games
