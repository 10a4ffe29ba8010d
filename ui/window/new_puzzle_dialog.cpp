#include "ui/window/new_puzzle_dialog.h"

#include "ui/tab/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace gridwright::ui {

NewPuzzleDialog::NewPuzzleDialog(PuzzleTabs& tabs)
    : QDialog(&tabs), tabs_(tabs), id_(new QLineEdit) {
    const Workbench& bench = tabs.current().bench();
    const PuzzleInfo info = bench.rules().info();
    const PuzzleId last = PuzzleId::parse(bench.document().puzzleId())
                              .value_or(PuzzleId{info.idLetter, info.usualGenerated});
    setWindowTitle(tr("New %1 Puzzle").arg(info.name));

    auto* size = new QSpinBox;
    size->setRange(info.smallestGenerated, info.largestGenerated);
    size->setValue(last.size);
    size->selectAll();
    auto* difficulty = new QComboBox;
    difficulty->addItems({tr("Easy"), tr("Medium"), tr("Hard")});
    difficulty->setCurrentIndex(static_cast<int>(last.difficulty));
    id_->setObjectName("id");
    auto* form = new QFormLayout;
    form->addRow(tr("&Size"), size);
    form->addRow(tr("&Difficulty"), difficulty);
    form->addRow(tr("&ID"), id_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(form);
    QLabel* note = addText(*column, QPalette::PlaceholderText);
    note->setMinimumSize(20 * fontMetrics().height(), 2 * fontMetrics().lineSpacing());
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
                           : tr("That is not the ID of a puzzle. One looks like F6M-2718."));
    });
    const auto nameChoice = [this, size, difficulty, letter = info.idLetter,
                             seed = QRandomGenerator::global()->bounded(1000, 100'000)] {
        id_->setText(PuzzleId{letter, size->value(),
                              static_cast<Difficulty>(difficulty->currentIndex()), seed}
                         .text());
    };
    connect(size, &QSpinBox::valueChanged, this, nameChoice);
    connect(difficulty, &QComboBox::currentIndexChanged, this, nameChoice);
    nameChoice();
}

std::optional<PuzzleId> NewPuzzleDialog::id() const {
    const std::optional<PuzzleId> typed = PuzzleId::parse(id_->text());
    return typed && tabs_.generating(*typed) ? typed : std::nullopt;
}

} // namespace gridwright::ui
