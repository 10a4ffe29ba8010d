#include "ui/library/library.h"

#include "ui/model/preferences.h"
#include "ui/widgets/messenger.h"

#include <QComboBox>
#include <QDateEdit>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPushButton>

namespace gridwright::ui {

Library::Library(PuzzleTabs& tabs, Section first)
    : QDialog(&tabs), tabs_(tabs), shelf_(tabs.current().bench().shelf()), list_(new CardList) {
    setWindowTitle(tr("Library"));
    for (PuzzleTab* tab : tabs.all())
        tab->keeper().leave();
    auto* column = new QVBoxLayout(this);
    QBoxLayout* top = rowIn(addGroup(*column));
    sections_ = addToggles(*top, {{tr("&Yours"), "home"},
                                  {tr("&Dailies"), "today"},
                                  {tr("&Pictures"), "gallery"},
                                  {tr("&Lessons"), "learn"},
                                  {tr("&Examples"), "folder"},
                                  //: The user's wins and best times.
                                  {tr("&Record"), "clock"}});
    top->addStretch();
    summary_ = addText(*column);
    summary_->setObjectName("summary");
    list_->setAccessibleName(tr("Puzzles"));
    column->addWidget(list_, 1);

    QBoxLayout* foot = rowIn(addGroup(*column));
    QBoxLayout& yours = addControls(*foot, Section::Yours);
    std::vector<QAbstractButton*> needCard{
        addButton(yours, {tr("Rename…"), {}, {}, Qt::Key_F2}),
        addButton(yours, {tr("Remove…"), {}, {}, Qt::Key_Delete}),
        addButton(addControls(*foot, Section::Record), {tr("Clear…")})};
    connect(needCard[0], &QAbstractButton::clicked, this, &Library::rename);
    connect(needCard[1], &QAbstractButton::clicked, this, &Library::remove);
    connect(needCard[2], &QAbstractButton::clicked, this, &Library::clearRecord);
    addDailyControls(addControls(*foot, Section::Dailies));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Close);
    foot->addWidget(buttons, 1);
    buttons->button(QDialogButtonBox::Open)->setDefault(true);
    needCard.push_back(buttons->button(QDialogButtonBox::Open));
    const auto enable = [needCard](int row) {
        for (QAbstractButton* button : needCard)
            button->setEnabled(row >= 0);
    };
    enable(-1);
    connect(list_, &CardList::currentRowChanged, buttons, enable);
    connect(list_, &CardList::doubleClicked, this, &Library::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &Library::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &Library::reject);
    sections_->button(static_cast<int>(first))->setChecked(true);
    connect(sections_, &QButtonGroup::idClicked, this, &Library::showSection);
    showSection();
    list_->setFocus();
    const int line = fontMetrics().height();
    resizeWithinScreen(*this, {64 * line + 60, 30 * line + 100});
}

QBoxLayout& Library::addControls(QBoxLayout& foot, Section section) {
    return *rowIn(controls_[section] = addGroup(foot));
}

void Library::addDailyControls(QBoxLayout& row) {
    auto* level = new QComboBox;
    level->addItem(tr("By weekday"));
    for (const Level each : allLevels)
        level->addItem(nameOf(each));
    const std::optional<Level> usual = preferences::dailyLevel();
    level->setCurrentIndex(usual ? static_cast<int>(*usual) + 1 : 0);
    day_ = new QDateEdit(QDate::currentDate());
    for (const auto& [name, field] :
         {std::pair<QString, QWidget*>(tr("Level"), level), {tr("Day"), day_}}) {
        field->setAccessibleName(name);
        row.addWidget(new QLabel(name));
        row.addWidget(field);
    }
    connect(day_, &QDateEdit::dateChanged, this, &Library::showSection);
    connect(level, &QComboBox::currentIndexChanged, this, [this](int index) {
        preferences::setDailyLevel(index > 0 ? std::optional(allLevels[index - 1]) : std::nullopt);
        showSection();
    });
}

Deck Library::deckOf(Section section) const {
    const Decks decks(tabs_);
    switch (section) {
    case Section::Yours:
        return decks.yours();
    case Section::Dailies:
        // A range on the field would refuse digits on the way to a date within it.
        return decks.dailies(
            std::clamp(day_->date(), QDate(firstDailyYear, 1, 1), QDate::currentDate()));
    case Section::Pictures:
        return decks.pictures();
    case Section::Lessons:
        return decks.lessons();
    case Section::Examples:
        return decks.examples();
    case Section::Record:
        break;
    }
    return decks.record();
}

void Library::showSection() {
    const auto shown = static_cast<Section>(sections_->checkedId());
    const Deck deck = deckOf(shown);
    for (const auto& [section, controls] : controls_)
        controls->setVisible(section == shown);
    summary_->setText(deck.summary);
    list_->setDeck(deck);
}

void Library::accept() {
    if (!list_->chosen())
        return;
    const PuzzleCard card = *list_->chosen();
    QDialog::accept();
    PuzzleTab& tab = tabs_.of(card.game);
    tabs_.setCurrentWidget(&tab);
    card.open(tab);
    tab.focusBoard();
}

void Library::rename() {
    const PuzzleCard card = *list_->chosen();
    bool isGiven = false;
    const QString name = QInputDialog::getText(this, tr("Rename"), tr("Name"), QLineEdit::Normal,
                                               card.title(), &isGiven)
                             .simplified();
    if (!isGiven)
        return;
    shelf_.entries.rename(card.number, name);
    list_->renameChosen(name);
    if (Workbench& bench = tabs_.of(card.game).bench();
        bench.document().hold()->number == card.number) {
        bench.document().origin()->name = name;
        emit bench.changed();
    }
}

void Library::remove() {
    const PuzzleCard card = *list_->chosen();
    if (!askQuestion(*this, tr("Remove %1?").arg(card.title()),
                     tr("Its game goes too. Your files and your record stay."), {tr("Remove")}))
        return;
    shelf_.entries.remove(card.number);
    list_->removeChosen();
    PuzzleTab& tab = tabs_.of(card.game);
    if (tab.bench().document().hold()->number == card.number) { // Or it would be kept again.
        tab.keeper().letGo();
        tab.bench().openExample(tab.bench().info().examples.front());
    }
}

void Library::clearRecord() {
    if (askQuestion(*this, tr("Clear your record?"),
                    tr("The ticks on the dailies and the pictures go too. This cannot be undone."),
                    {tr("Clear")}))
        shelf_.record.clear();
    showSection();
}

} // namespace gridwright::ui
