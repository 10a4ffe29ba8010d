#pragma once

#include "ui/library/card_list.h"

#include <QDialog>

class QDateEdit;

namespace gridwright::ui {

/// The one place to find a puzzle. Accepting it opens the chosen one in its tab.
class Library : public QDialog {
    Q_OBJECT

public:
    enum class Section { Yours, Dailies, Pictures, Lessons, Examples, Record };

    Library(PuzzleTabs& tabs, Section first);

    void accept() override;

private:
    /// A row of the foot, which only that section shows.
    QBoxLayout& addControls(QBoxLayout& foot, Section section);
    void addDailyControls(QBoxLayout& row);
    Deck deckOf(Section section) const;
    void showSection();
    void rename();
    void remove();
    void clearRecord();

    PuzzleTabs& tabs_;
    Shelf& shelf_;
    CardList* list_;
    QButtonGroup* sections_ = nullptr;
    QLabel* summary_ = nullptr;
    QDateEdit* day_ = nullptr;
    std::map<Section, QWidget*> controls_;
};

} // namespace gridwright::ui
