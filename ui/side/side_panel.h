#pragma once

#include "ui/model/puzzle_info.h"
#include "ui/model/puzzle_supply.h"
#include "ui/side/side_page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/controls.h"

#include <QWidget>

namespace gridwright::ui {

class CoachPanel;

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
    /// What the page has put in the board's place, if anything.
    QWidget* stage() const { return page_ ? page_->stage() : nullptr; }

    void refresh();

signals:
    /// A page opened or closed, or became busy or idle.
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
    QWidget* rule_;
    QWidget* gap_ = nullptr;
    Offers* offers_;
    QBoxLayout* underVerdict_;
    QBoxLayout* results_;
    QBoxLayout* editFoot_;
    SidePage* page_ = nullptr;
};

/// The rule of a puzzle, as small boards and a sentence. The boards give way when room is short.
class RuleCard : public QWidget {
public:
    explicit RuleCard(const PuzzleInfo& info);
};

} // namespace gridwright::ui
