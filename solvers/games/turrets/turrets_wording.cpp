
#include "games/turrets/turrets_game.h"
#include "games/wording.h"

#include <QCoreApplication>

namespace gridwright::games {

class TurretsWording {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsWording)
};

namespace {

std::optional<Verdict> describeClashes(const turrets::Panel& panel, Labels labels) {
    const std::vector<turrets::Clash> clashes = turrets::clashes(panel);
    if (clashes.empty())
        return std::nullopt;
    return Verdict{TurretsWording::tr("The panel has %Ln clash(es)", nullptr,
                                      static_cast<int>(clashes.size())),
                   describeClash(panel, clashes.front(), labels) + ' ' +
                       TurretsWording::tr("Move a turret off each beam."),
                   Verdict::Tone::Bad};
}

Verdict describeImages(const turrets::Panel& panel) {
    const auto kept = static_cast<int>(turrets::symmetries(panel).size());
    //: An image is the panel after a turn or a mirror, as in geometry.
    return {TurretsWording::tr("%n different image(s)", nullptr, 8 / kept),
            kept == 1   ? TurretsWording::tr("The panel has no symmetry.")
            : kept == 2 ? TurretsWording::tr("The panel has half-turn symmetry.")
            : kept == 4 ? TurretsWording::tr("The panel has quarter-turn symmetry.")
                        : TurretsWording::tr("The panel has every symmetry of a square."),
            Verdict::Tone::Good};
}

} // namespace

Notation TurretsGame::notationOf(const turrets::Panel& panel, Labels labels) {
    return {{panel.side(), panel.side()}, 0, labels};
}

Verdict TurretsGame::describePuzzle(const turrets::Panel& panel, Labels labels) {
    if (const std::optional<Verdict> clashing = describeClashes(panel, labels))
        return *clashing;
    if (panel.isFull())
        return {TurretsWording::tr("A full panel of %n turret(s)", nullptr, panel.side()),
                TurretsWording::tr(
                    "No two see each other. Solve shows its eight rotations and mirrors.")};
    const auto blocked = static_cast<int>(panel.blocked().size());
    return {
        TurretsWording::tr("%n empty row(s)", nullptr, emptyRows(panel)),
        blocked == 0
            ? TurretsWording::tr("Solve finds every way to complete the panel.")
            : TurretsWording::tr(
                  "Solve finds every way to complete the panel around its %Ln blocked square(s).",
                  nullptr, blocked)};
}

Verdict TurretsGame::describePlay(const TurretsState& state, const std::optional<Par>& par,
                                  Labels labels) {
    const turrets::Panel position = positionOf(state);
    switch (phaseOf(state, par)) {
    case Phase::Unplayable:
        if (state.panel().isFull())
            return {TurretsWording::tr("Nothing to place"),
                    TurretsWording::tr(
                        "Every row has its turret. Remove some in Edit, or take the next puzzle.")};
        return {TurretsWording::tr("The panel cannot be completed"),
                TurretsWording::tr("Change it in Edit, or take the next puzzle."),
                Verdict::Tone::Bad};
    case Phase::Clashing:
        return {TurretsWording::tr("Two turrets clash"),
                describeClash(position, turrets::clashes(position).front(), labels),
                Verdict::Tone::Bad};
    case Phase::Won:
        return {TurretsWording::tr("Panel complete"),
                TurretsWording::tr("No two turrets see each other."), Verdict::Tone::Good};
    default:
        return {TurretsWording::tr("%n turret(s) to place", nullptr, emptyRows(position))};
    }
}

Verdict TurretsGame::describeResult(const turrets::Panel& panel, const Result& result,
                                    Labels labels) {
    const AnswerIndex listed = result.answers.size();
    const std::uint64_t count = std::max(result.proved.count.total, listed);
    const std::uint64_t classes = result.proved.count.classes;
    if (const std::optional<Verdict> clashing = describeClashes(panel, labels))
        return *clashing;
    if (panel.isFull())
        return describeImages(panel);
    if (result.proved.bound == endlessCost)
        return {TurretsWording::tr("The panel cannot be completed"),
                TurretsWording::tr("The search ruled out every way to fill the empty rows."),
                Verdict::Tone::Bad};
    if (listed == 0)
        return {TurretsWording::tr("No completion found"),
                TurretsWording::tr("The search was stopped before it could tell.")};
    if (!result.proved.isOver)
        return {TurretsWording::tr("At least %1 completion(s)", nullptr, pluralOf(count))
                    .arg(grouped(count)),
                TurretsWording::tr("They have not all been counted.")};
    QStringList sentences;
    if (classes > 0 && classes < count)
        sentences << TurretsWording::tr("They fall into %1 symmetry class(es).", nullptr,
                                        pluralOf(classes))
                         .arg(grouped(classes));
    sentences << (listed < count
                      ? TurretsWording::tr("The first %1 are listed.", nullptr, pluralOf(listed))
                            .arg(grouped(listed))
                      : TurretsWording::tr("The search found every way to fill the empty rows."));
    return {TurretsWording::tr("%1 completion(s)", nullptr, pluralOf(count)).arg(grouped(count)),
            sentences.join(' '), Verdict::Tone::Good};
}

// The contest asks for the images of one full panel, and any completion has them all.
std::optional<QString> TurretsGame::shortfallOf(const turrets::Panel& /*panel*/,
                                                const Result& /*result*/) {
    return std::nullopt;
}

QString TurretsGame::describeStep(const turrets::Panel& panel, Region step, Labels labels) {
    const Notation notation = notationOf(panel, labels);
    return TurretsWording::tr("Place a turret at row %1, column %2.")
        .arg(notation.row(step.corner.row), notation.column(step.corner.column));
}

QString TurretsGame::describeWrongStep(const turrets::Panel& panel, Region step, Labels labels) {
    return TurretsWording::tr("With the turret at %1, the panel cannot be completed. Take it back.")
        .arg(notationOf(panel, labels).square(step.corner));
}

QString describeClash(const turrets::Panel& panel, const turrets::Clash& clash, Labels labels) {
    const Notation notation = TurretsGame::notationOf(panel, labels);
    return (clash.sharesColumn() ? TurretsWording::tr("Rows %1 and %2 share a column.")
                                 : TurretsWording::tr("Rows %1 and %2 share a diagonal."))
        .arg(notation.row(clash.upper.row), notation.row(clash.lower.row));
}

QString vectorOf(const turrets::Panel& panel, Labels labels) {
    const Notation notation = TurretsGame::notationOf(panel, labels);
    QStringList columns;
    for (int row = 0; row < panel.side(); ++row) {
        const std::optional<int> column = panel.column(row);
        columns << (column ? notation.column(*column) : QStringLiteral("-"));
    }
    return columns.join(' ');
}

QString nameOf(Symmetry symmetry) {
    const QStringList names{
        TurretsWording::tr("As given"), TurretsWording::tr("90° clockwise"),
        TurretsWording::tr("180°"), TurretsWording::tr("270° clockwise"),
        //: The axis is vertical, so left and right change places.
        TurretsWording::tr("Vertical mirror"), TurretsWording::tr("Anti-diagonal mirror"),
        TurretsWording::tr("Horizontal mirror"), TurretsWording::tr("Diagonal mirror")};
    return names[static_cast<int>(symmetry)];
}

} // namespace gridwright::games
