#include "games/turrets/turrets_judging.h"

#include "games/wording.h"

#include <QStringList>

#include <algorithm>

namespace gridwright::games {

bool TurretsJudge::startPanel(const turrets::Panel& panel) {
    panel_ = panel;
    ++panels_;
    if (panel.isFull() && turrets::clashes(panel).empty())
        return true;
    judgement_ = {};
    judgement_.setSummary(
        (panel.isFull() ? tr("Panel %1 of the input has turrets that attack each other.")
                        : tr("Panel %1 of the input has an empty row. The contest's are full."))
            .arg(panels_));
    return false;
}

bool TurretsJudge::isImage(Symmetry symmetry, std::span<const int> columns) const {
    const int side = panel_.side();
    for (int row = 0; row < side; ++row) {
        const Square moved = transformed({row, *panel_.column(row)}, symmetry, {side, side});
        if (columns[moved.row] != moved.column)
            return false;
    }
    return true;
}

void TurretsJudge::add(qint64 line, Symmetry symmetry, std::span<const int> columns) {
    if (isImage(symmetry, columns)) {
        ++rightImages_;
        return;
    }
    const turrets::Panel wanted = turrets::image(panel_, symmetry);
    Fault fault{.kind = QLatin1StringView("wrong-image"),
                .line = line,
                .text = {},
                .wanted = regionsOf(wanted.turrets()),
                .panel = panels_ - 1};
    for (int row = 0; row < panel_.side(); ++row) {
        const Square turret{row, columns[row]};
        if (turret.column < 0 || turret.column >= panel_.side())
            continue;
        fault.given.push_back({turret});
        if (wanted.column(row) != turret.column)
            fault.squares.push_back(turret);
    }
    fault.text = describe(symmetry, columns, fault.squares);
    judgement_.add(std::move(fault));
}

QString TurretsJudge::describe(Symmetry symmetry, std::span<const int> columns,
                               const std::vector<Square>& misplaced) const {
    for (const Symmetry other : allSymmetries)
        if (isImage(other, columns))
            return tr("In panel %1, this is %2, where %3 belongs.")
                .arg(panels_)
                .arg(nameOf(other), nameOf(symmetry));

    std::vector<int> lowered(columns.begin(), columns.end());
    for (int& column : lowered)
        --column;
    const int side = panel_.side();
    if (isImage(symmetry, lowered))
        return tr("In panel %1, the columns of %2 are counted from 1, not from 0.")
            .arg(panels_)
            .arg(nameOf(symmetry));
    if (std::ranges::any_of(columns, [side](int column) { return column < 0 || column >= side; }))
        return tr("In panel %1, %2 has a column outside 0 to %3.")
            .arg(panels_)
            .arg(nameOf(symmetry))
            .arg(side - 1);
    return tr("In panel %1, %2 has %n turret(s) out of place: %3.", nullptr,
              static_cast<int>(misplaced.size()))
        .arg(panels_)
        .arg(nameOf(symmetry), Judgement::list(misplaced, {{side, side}, 0, terms_.labels}));
}

void TurretsJudge::addMissing(Symmetry symmetry) {
    judgement_.add(
        {.kind = QLatin1StringView("missing"),
         .text = tr("The output ends in panel %1, before %2.").arg(panels_).arg(nameOf(symmetry)),
         .wanted = regionsOf(turrets::image(panel_, symmetry).turrets()),
         .panel = panels_ - 1});
}

void TurretsJudge::finish() {
    const std::uint64_t images = panels_ * allSymmetries.size();
    judgement_.setProved();
    judgement_.setSummary(
        rightImages_ == images
            ? tr("All %1 images of %n panel(s) are right.", nullptr, pluralOf(panels_))
                  .arg(grouped(images))
            : tr("It has %1 of the %2 images right.").arg(grouped(rightImages_), grouped(images)));
}

QString TurretsJudge::nameOf(Symmetry symmetry) {
    const QStringList names{tr("the panel as given"),    tr("the 90° turn"),
                            tr("the 180° turn"),         tr("the 270° turn"),
                            tr("the vertical mirror"),   tr("the anti-diagonal mirror"),
                            tr("the horizontal mirror"), tr("the diagonal mirror")};
    return names[static_cast<int>(symmetry)];
}

} // namespace gridwright::games
