#include "games/turrets/turrets_judging.h"

#include "games/piece_symmetry.h"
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

void TurretsJudge::add(qint64 line, Symmetry symmetry, std::span<const int> columns,
                       const QString& stray) {
    if (isImage(symmetry, columns)) {
        ++rightImages_;
        return;
    }
    const turrets::Panel wanted = turrets::image(panel_, symmetry);
    Fault fault{.kind = QLatin1StringView("wrong-image"),
                .line = line,
                .text = {},
                .wanted = regionsOf(wanted.turrets()),
                .panel = panelIndex()};
    for (int row = 0; row < panel_.side(); ++row) {
        const Square turret{row, columns[row]};
        if (turret.column < 0 || turret.column >= panel_.side())
            continue;
        fault.given.push_back({turret});
        if (wanted.column(row) != turret.column)
            fault.squares.push_back(turret);
    }
    diagnose(fault, symmetry, columns, stray);
    judgement_.add(std::move(fault));
}

QString TurretsJudge::imageName(Symmetry symmetry) {
    //: The names of the eight images. Word each fault so that they stay in the nominative.
    const QStringList names{tr("the panel as given"),    tr("the 90° turn"),
                            tr("the 180° turn"),         tr("the 270° turn"),
                            tr("the vertical mirror"),   tr("the anti-diagonal mirror"),
                            tr("the horizontal mirror"), tr("the diagonal mirror")};
    return names[static_cast<int>(symmetry)];
}

void TurretsJudge::diagnose(Fault& fault, Symmetry symmetry, std::span<const int> columns,
                            const QString& stray) {
    // A variant has a bit for each image that is concerned. Counting from 1 concerns none of them.
    const auto bitOf = [](Symmetry image) { return 1 << static_cast<int>(image); };
    // A symmetric panel has each image under several names, so the known partner goes first.
    std::vector<Symmetry> others(allSymmetries.begin(), allSymmetries.end());
    if (partners_.contains(symmetry))
        others.insert(others.begin(), partners_[symmetry]);
    const auto other =
        std::ranges::find_if(others, [&](Symmetry each) { return isImage(each, columns); });
    std::vector<int> lowered(columns.begin(), columns.end());
    for (int& column : lowered)
        --column;

    const int side = panel_.side();
    fault.variant = bitOf(symmetry);
    if (other != others.end()) {
        partners_[symmetry] = *other;
        partners_.emplace(*other, symmetry);
        fault.variant |= bitOf(*other);
        fault.text = tr("In panel %1, this is %2, where %3 belongs.")
                         .arg(panels_)
                         .arg(imageName(*other), imageName(symmetry));
    } else if (isImage(symmetry, lowered)) {
        fault.variant = 0;
        fault.text = tr("In panel %1, the columns of %2 are counted from 1, not from 0.")
                         .arg(panels_)
                         .arg(imageName(symmetry));
    } else if (!stray.isEmpty()) {
        fault.text = tr("In panel %1, %3 has the column \"%4\", which is outside 0 to %2.")
                         .arg(panels_)
                         .arg(side - 1)
                         .arg(imageName(symmetry), stray);
    } else {
        fault.text = tr("In panel %1, %2 has %n turret(s) out of place: %3.", nullptr,
                        static_cast<int>(fault.squares.size()))
                         .arg(panels_)
                         .arg(imageName(symmetry),
                              Judgement::list(fault.squares, {{side, side}, 0, terms_.labels}));
    }
}

void TurretsJudge::addMissing(Symmetry symmetry) {
    judgement_.add(
        {.kind = QLatin1StringView("missing"),
         .text =
             tr("The output ends in panel %1, before %2.").arg(panels_).arg(imageName(symmetry)),
         .wanted = regionsOf(turrets::image(panel_, symmetry).turrets()),
         .panel = panelIndex()});
}

void TurretsJudge::finish() {
    const std::uint64_t images = panels_ * allSymmetries.size();
    judgement_.setProved();
    judgement_.setSummary(
        rightImages_ == images
            ? tr("All %1 images of %n panel(s) are right.", nullptr, pluralOf(panels_))
                  .arg(grouped(images))
            : tr("It has %1 of the %2 image(s) right.", nullptr, pluralOf(images))
                  .arg(grouped(rightImages_), grouped(images)));
}

} // namespace gridwright::games
