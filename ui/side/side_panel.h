#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/model/puzzle_supply.h"
#include "ui/side/side_page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <QWidget>

namespace gridwright::ui {

class CoachPanel;
class RuleCard;

/// The card beside the board: what is known, the rule, where to go next, and the results. A page
/// can take it over.
class SidePanel : public Card {
    Q_OBJECT

public:
    SidePanel(Workbench& bench, const PuzzleSupply& supply);

    Offers& offers() { return *offers_; }
    QBoxLayout& underVerdict() { return *underVerdict_; }
    QBoxLayout& results() { return *results_; }   ///< Shown while there is an answer to play.
    QBoxLayout& editFoot() { return *editFoot_; } ///< Switches for Edit.

    /// Takes ownership, and closes any other.
    void openPage(SidePage* page);
    void closePage();
    SidePage* page() const { return page_; }
    bool isMaking() const { return page_ && page_->followsEdits(); }
    /// What the page has put in the board's place, if anything.
    QWidget* stage() const { return page_ ? page_->stage() : nullptr; }

    void refresh();

signals:
    /// A page opened, closed or changed.
    void pageChanged();

protected:
    bool event(QEvent* event) override;

private:
    void dispose(SidePage& page);

    Workbench& bench_;
    const PuzzleSupply& supply_;
    QBoxLayout* contents_;
    QWidget* front_;
    CoachPanel* coach_;
    RuleCard* rule_;
    QWidget* gap_ = nullptr;
    Offers* offers_;
    QBoxLayout* underVerdict_;
    QBoxLayout* results_;
    QBoxLayout* editFoot_;
    SidePage* page_ = nullptr;
};

/// The rule of a puzzle, as small boards and words, with what the open puzzle adds to it. The
/// boards give way when room is short.
class RuleCard : public QWidget {
public:
    explicit RuleCard(const Workbench& bench);

    void showPictures(bool shows) { pictures_->setVisible(shows); }

private:
    QWidget* pictures_;
};

} // namespace gridwright::ui
