#include "games/turrets/turrets_judging.h"

#include "games/piece_symmetry.h"
#include "games/wording.h"

#include <QStringList>

#include <algorithm>

namespace gridwright::games {

namespace {

int numberOf(Symmetry image) {
    return static_cast<int>(image) + 1;
}

} // namespace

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

QString TurretsJudge::legendOf(Symmetry symmetry) {
    const QStringList sentences{
        tr("Image 1 is the panel as given."),    tr("Image 2 is the 90° turn."),
        tr("Image 3 is the 180° turn."),         tr("Image 4 is the 270° turn."),
        tr("Image 5 is the vertical mirror."),   tr("Image 6 is the anti-diagonal mirror."),
        tr("Image 7 is the horizontal mirror."), tr("Image 8 is the diagonal mirror.")};
    return u' ' + sentences[static_cast<int>(symmetry)];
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
    const auto about = [&](const QString& text) {
        return text.arg(panels_).arg(numberOf(symmetry));
    };
    fault.variant = bitOf(symmetry);
    if (other != others.end()) {
        partners_[symmetry] = *other;
        partners_.emplace(*other, symmetry);
        fault.variant |= bitOf(*other);
        //: An image is the panel after a turn or a mirror, as in geometry.
        fault.text = about(tr("In panel %1, image %3 stands where image %2 belongs."))
                         .arg(numberOf(*other)) +
                     legendOf(*other);
    } else if (isImage(symmetry, lowered)) {
        fault.variant = 0;
        fault.text = about(tr("In panel %1, image %2 counts its columns from 1, not from 0."));
    } else if (!stray.isEmpty()) {
        fault.text = about(tr("In panel %1, image %2 has the column \"%4\", outside 0 to %3."))
                         .arg(side - 1)
                         .arg(stray);
    } else {
        fault.text = about(tr("In panel %1, image %2 has %n turret(s) out of place: %3.", nullptr,
                              static_cast<int>(fault.squares.size())))
                         .arg(Judgement::list(fault.squares, {{side, side}, 0, terms_.labels}));
    }
    fault.text += legendOf(symmetry);
}

void TurretsJudge::addMissing(Symmetry symmetry) {
    judgement_.add({.kind = QLatin1StringView("missing"),
                    .text = tr("The output ends in panel %1, before image %2.")
                                .arg(panels_)
                                .arg(numberOf(symmetry)) +
                            legendOf(symmetry),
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
