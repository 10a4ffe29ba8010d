#include "games/games.h"
#include "ui/model/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace gridwright::ui {

NewPuzzleDialog::NewPuzzleDialog(PuzzleTabs& tabs) : QDialog(&tabs), id_(new QLineEdit) {
    const Kind game = tabs.current().bench().kind();
    const Offering offering = offeringOf(game);
    const PuzzleId last = preferences::lastPuzzle(game);
    //: %1 is the name of a puzzle, such as Flip, and is not inflected.
    setWindowTitle(tr("New %1 Puzzle").arg(nameOf(game)));

    auto* size = new QSpinBox;
    size->setRange(offering.sizes.smallest, offering.sizes.largest);
    size->setValue(last.size);
    size->selectAll();
    auto* level = new QComboBox;
    for (const Level each : allLevels)
        level->addItem(nameOf(each));
    level->setCurrentIndex(static_cast<int>(last.level));
    id_->setObjectName("id");
    auto* form = new QFormLayout;
    form->addRow(tr("&Size"), size);
    form->addRow(tr("&Level"), level);
    form->addRow(tr("&ID"), id_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    QLabel* note = addText(*column, QPalette::PlaceholderText);
    note->setMinimumSize(26 * fontMetrics().height(), 2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    play->setDefault(true); // Only a button that is already in the dialog can become its default.
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    connect(id_, &QLineEdit::textChanged, this, [this, note, play] {
        play->setEnabled(id().has_value());
        note->setText(id() ? tr("An ID gives the same puzzle on any computer. Type one in to play "
                                "a puzzle that was shared with you.")
                           : tr("That is not the ID of a puzzle. One looks like F6M-R2718."));
    });
    const auto nameChoice = [this, size, level, letter = offering.idLetter,
                             seed = QRandomGenerator::global()->bounded(1000, 100'000)] {
        id_->setText(
            PuzzleId{letter, size->value(), static_cast<Level>(level->currentIndex()), seed}
                .text());
    };
    connect(size, &QSpinBox::valueChanged, this, nameChoice);
    connect(level, &QComboBox::currentIndexChanged, this, nameChoice);
    nameChoice();
}

std::optional<PuzzleId> NewPuzzleDialog::id() const {
    const std::optional<PuzzleId> typed = PuzzleId::parse(id_->text());
    return typed && kindOf(*typed) ? typed : std::nullopt;
}

} // namespace gridwright::ui
