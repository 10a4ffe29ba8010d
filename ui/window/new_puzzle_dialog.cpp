#include "formats/challenge.h"
#include "ui/model/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/window/dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gridwright::ui {

NewPuzzleDialog::NewPuzzleDialog(PuzzleTabs& tabs) : QDialog(&tabs), code_(new QLineEdit) {
    const Kind game = tabs.current().bench().kind();
    const Offering offering = offeringOf(game);
    chosen_ = preferences::lastPuzzle(game);
    //: %1 is the name of a puzzle, such as Flip, and is not inflected.
    setWindowTitle(tr("New %1 Puzzle").arg(nameOf(game)));

    auto* size = new QSpinBox;
    size->setRange(offering.sizes.smallest, offering.sizes.largest);
    size->setValue(chosen_.size);
    size->selectAll();
    auto* level = new QComboBox;
    for (const Level each : allLevels)
        level->addItem(nameOf(each));
    level->setCurrentIndex(static_cast<int>(chosen_.level));
    code_->setObjectName("id");
    auto* form = new QFormLayout;
    form->addRow(tr("&Size"), size);
    form->addRow(tr("&Level"), level);
    form->addRow(tr("&Or a code"), code_);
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

    const auto follow = [=, this] {
        chosen_.size = size->value();
        chosen_.level = allLevels.at(level->currentIndex());
        const std::optional<PuzzleId> id = PuzzleId::parse(code());
        const bool isSound =
            code().isEmpty() || (id && kindOf(*id)) || !formats::soundChallengesIn(code()).empty();
        play->setEnabled(isSound);
        size->setEnabled(code().isEmpty());
        level->setEnabled(code().isEmpty());
        note->setText(
            isSound ? tr("To play a puzzle that was shared with you, type its ID or its challenge.")
                    : tr("That is not a whole ID, such as F6M-R2718, or a challenge with no typing "
                         "slip."));
    };
    connect(code_, &QLineEdit::textChanged, this, follow);
    connect(size, &QSpinBox::valueChanged, this, follow);
    connect(level, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

QString NewPuzzleDialog::code() const {
    return code_->text().trimmed();
}

} // namespace gridwright::ui
