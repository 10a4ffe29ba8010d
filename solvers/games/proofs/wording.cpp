#include "games/proofs/wording.h"

#include "games/wording.h"

#include <algorithm>

namespace gridwright::games::proofs {

QString Wording::numberOf(const Page& page) const {
    const QString own = QString::number(page.branch);
    return page.parent == Page::noParent ? own : numberOf(proof_.pages[page.parent]) + u'.' + own;
}

QString Wording::title(const Page& page) const {
    if (page.branch > 0)
        return tr("Case %1: %2").arg(numberOf(page), subject(page));
    return page.parent == Page::noParent
               ? subject(page)
               : tr("In case %1: %2").arg(numberOf(proof_.pages[page.parent]), subject(page));
}

QString Wording::subject(const Page& page) const {
    const auto images = static_cast<int>(page.images.size());
    if (page.supposed != noChoice)
        return images == 0 ? heading(page.supposed)
                           //: %1 is a heading, as in "Queen on 2:3".
                           : tr("%1, and %n like it", nullptr, images).arg(heading(page.supposed));
    switch (page.reason) {
    case Page::Reason::Opening:
        return tr("The idea");
    case Page::Reason::Method:
        return tr("How to count");
    case Page::Reason::Leaders:
        return tr("The boxed numbers");
    case Page::Reason::Conclusion:
        return tr("The conclusion");
    case Page::Reason::Forced:
        //: %1 is a heading, as in "Queen on 2:3".
        return tr("%1, forced").arg(heading(page.choice));
    case Page::Reason::Narrowed:
        //: The poorest moves or squares are those that collect least.
        return tr("The poorest are ruled out");
    default:
        if (page.followsCase)
            return tr("None of those");
        return page.weights.size() > 1 ? tr("The sum") : tr("A dead end");
    }
}

QString Wording::text(const Page& page) const {
    QStringList sentences;
    if (page.supposed != noChoice)
        sentences << supposing(page.supposed);
    else if (page.isOnMethod() && cases() > 1)
        sentences << tr("This position will come up later.");
    else if (page.caseNumber > 0 && page.followsCase)
        sentences << tr("That leaves the case with none of those.");
    if (page.reason != Page::Reason::Split)
        sentences << argument(page);
    sentences << ending(page);
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString Wording::ending(const Page& page) const {
    const auto supposedAbove = [this](const Page& inner) {
        return inner.parent == Page::noParent ? noChoice : proof_.pages[inner.parent].supposed;
    };
    if (page.supposed == noChoice) {
        if (page.caseNumber == 0 || page.parent == Page::noParent)
            return {};
        return tr("Nothing is left to try.") + u' ' +
               rulingOut(supposedAbove(page), supposedAbove(proof_.pages[page.parent]));
    }
    QStringList sentences;
    if (page.reason == Page::Reason::Split)
        sentences << tr("The steps of case %1 rule that out.").arg(numberOf(page));
    else
        sentences << rulingOut(page.supposed, supposedAbove(page));
    QStringList images;
    for (const Choice image : page.images)
        images << name(image);
    if (!images.isEmpty())
        sentences << tr("Turning or mirroring the board does the same for %1.")
                         .arg(NameList(images).all());
    return sentences.join(u' ');
}

std::optional<Choice> Wording::pointedAt(const Page& page, Square square) const {
    std::optional<Choice> best;
    if (!page.weighing)
        return best;
    for (const Choice choice : page.state.open)
        if (problem().choices[choice].square == square &&
            (!best || page.weighing->collected[choice] > page.weighing->collected[*best]))
            best = choice;
    return best;
}

QString Wording::squareOf(Choice choice) const {
    return notation_.square(problem().choices[choice].square);
}

QString Wording::sumOf(const Page& page, Choice choice) const {
    std::vector<int> terms = page.termsOf(problem(), choice);
    std::stable_partition(terms.begin(), terms.end(), [](int term) { return term > 0; });
    QString total = QString::number(page.weighing->collected[choice]).replace(u'-', u'−');
    if (terms.size() < 2)
        return total;
    QStringList parts;
    for (const int term : terms)
        parts << QString::number(term);
    return parts.join(u" + ").replace("+ -", QStringLiteral("− ")).replace(u'-', u'−') + " = " +
           total;
}

} // namespace gridwright::games::proofs
