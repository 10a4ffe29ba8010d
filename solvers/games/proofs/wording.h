#pragma once

#include "games/proofs/walkthrough.h"
#include "games/wording.h"

#include <QCoreApplication>

namespace gridwright::games::proofs {

/// The words of a walkthrough. Each puzzle supplies the sentences that speak of its own things.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::proofs::Wording)

public:
    /// The walkthrough must outlive this.
    Wording(const Walkthrough& proof, Notation notation) : proof_(proof), notation_(notation) {}
    virtual ~Wording() = default;

    /// What is proved, and in how many cases.
    virtual QString summary() const = 0;
    /// That the answer on the board meets the claim, if that is a number.
    virtual QString meeting() const { return {}; }
    /// A few words, for an outline. A case has its number, as in 2.1 for the first under the
    /// second.
    QString title(const Page& page) const;
    /// The whole argument of the page.
    QString text(const Page& page) const;
    /// The open choice that pointing at the square shows, if the page has weights to collect.
    std::optional<Choice> pointedAt(const Page& page, Square square) const;
    /// What that choice would collect, or why there is none.
    virtual QString explain(const Page& /*page*/, Square /*square*/) const { return {}; }

protected:
    const Problem& problem() const { return proof_.problem; }
    const Notation& notation() const { return notation_; }
    int cases() const { return proof_.cases; }
    /// One fewer than are claimed. The claim must be a number.
    int tooFew() const { return *problem().claim.needed - 1; }
    QString squareOf(Choice choice) const;
    /// As in "2 + 3 − 1 = 4".
    QString sumOf(const Page& page, Choice choice) const;

    /// A label without words, to stand in a sentence of any language.
    virtual QString name(Choice choice) const { return squareOf(choice); }
    /// The choice made, as a title.
    virtual QString heading(Choice choice) const = 0;
    virtual QString supposing(Choice choice) const = 0;
    /// That it cannot be made: at all, or together with the one supposed.
    virtual QString rulingOut(Choice choice, Choice supposed) const = 0;
    /// For every reason but a split.
    virtual QString argument(const Page& page) const = 0;

private:
    QString subject(const Page& page) const;
    QString numberOf(const Page& page) const;
    QString ending(const Page& page) const;

    const Walkthrough& proof_;
    Notation notation_;
};

} // namespace gridwright::games::proofs
