#pragma once

#include <gridwright/board.h>

#include <QCoreApplication>
#include <QString>
#include <QStringList>
#include <QTranslator>

#include <cstdint>
#include <vector>

/// What the sentences of every puzzle are made with.
namespace gridwright::games {

/// What is known, in words. The tone only chooses how it is shown.
struct Verdict {
    enum class Tone { Plain, Good, Bad };

    QString headline{};
    QString detail{};
    Tone tone = Tone::Plain;

    bool operator==(const Verdict&) const = default;
};

/// The verdict of a search that went on from a file's checkpoint.
Verdict takenOnTrust(Verdict verdict);

enum class Labels {
    Own,   ///< The puzzle's own numbers, so that the screen and its files agree.
    Chess, ///< Letters for columns, and ranks from 1 at the bottom.
};

/// Names the lines and squares of one board, as its edges label them.
struct Notation {
    BoardSize size;
    int firstNumber = 0;
    Labels labels = Labels::Own;

    QString row(int index) const;
    /// Past z come aa, ab and so on.
    QString column(int index) const;
    /// As in "2:3" or "d6".
    QString square(Square which) const;
};

/// Names in a row, to stand in a sentence.
class NameList {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::NameList)

public:
    explicit NameList(QStringList names) : names_(std::move(names)) {}
    NameList(const std::vector<Square>& squares, const Notation& notation) {
        for (const Square square : squares)
            names_ << notation.square(square);
    }

    /// As in "a1, b2 and c3".
    QString all() const { return joined(tr("%1 and %2")); }
    /// As in "a1, b2 or c3".
    QString any() const { return joined(tr("%1 or %2")); }

private:
    QString joined(const QString& pattern) const {
        if (names_.size() < 2)
            return names_.value(0);
        return pattern.arg(names_.first(names_.size() - 1).join(tr(", ")), names_.back());
    }

    QStringList names_;
};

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
