#include "ui/judge/test_set_dialog.h"

#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/test_files.h"
#include "ui/board/accessibility.h"
#include "ui/model/preferences.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gridwright::ui {

namespace {

/// Returns how it went.
QString writeTestSet(Kind kind, const TestPlan& plan, const Path& folder,
                     const std::stop_token& stop) {
    const auto tests = formats::makeTests(kind, plan, Deadline({.stop = stop}));
    if (!tests)
        return TestSetDialog::tr("Stopped. No tests were written.");
    if (std::ssize(*tests) < plan.count)
        return TestSetDialog::tr("Only %1 distinct inputs keep to the contest's limits. No tests "
                                 "were written.")
            .arg(tests->size());
    try {
        formats::writeTests(folder, *tests);
    } catch (const formats::FileError& error) {
        return TestSetDialog::tr("No tests were written. %1.")
            .arg(error.describe(formats::printable(folder)));
    }
    return TestSetDialog::tr("Wrote %n test(s) into %1.", nullptr, plan.count)
        .arg(formats::printable(folder));
}

} // namespace

TestSetDialog::TestSetDialog(Kind kind, QWidget* parent)
    : QDialog(parent), kind_(kind), count_(new QSpinBox), seed_(new QSpinBox),
      folder_(new QLineEdit(QDir(preferences::folder()).absoluteFilePath(keyOf(kind) + "-tests"))) {
    constexpr int usualCount = 20;
    setWindowTitle(tr("Write a %1 Test Set").arg(nameOf(kind)));
    count_->setObjectName("count");
    count_->setRange(1, TestPlan::mostTests);
    count_->setValue(usualCount);
    count_->selectAll();
    seed_->setRange(0, PuzzleId::largestSeed);
    seed_->setToolTip(tr("The same seed gives the same tests on any computer"));

    auto* column = new QVBoxLayout(this);
    auto* form = new QFormLayout;
    form->addRow(tr("&Tests"), count_);
    form->addRow(tr("&Seed"), seed_);
    auto* folderLabel = new QLabel(tr("&Folder"));
    folderLabel->setBuddy(folder_);
    form->addRow(folderLabel, makeFolderRow());
    column->addLayout(form);
    status_ = addText(*column);
    status_->setObjectName("status");
    status_->setMinimumSize(26 * fontMetrics().height(), 4 * fontMetrics().lineSpacing());
    status_->setText(tr("Each test is an input and its output, as 01.in and 01.out. Edge cases "
                        "come first, and then the rest from easy to hard."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* start = buttons->addButton(tr("Write"), QDialogButtonBox::ActionRole);
    column->addWidget(buttons);
    start->setDefault(true);
    connect(start, &QPushButton::clicked, this, &TestSetDialog::write);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto showReady = [this, start] {
        start->setEnabled(!job_.isRunning() && !folder_->text().trimmed().isEmpty());
    };
    connect(&job_, &Job::runningChanged, this, showReady);
    connect(folder_, &QLineEdit::textChanged, this, showReady);
    connect(&job_, &Job::failed, this, [this](const QString& cause) {
        status_->setText(tr("No tests were written: %1.").arg(cause));
    });
}

QWidget* TestSetDialog::makeFolderRow() {
    auto* row = new QWidget;
    QBoxLayout* layout = rowIn(row);
    folder_->setObjectName("folder");
    layout->addWidget(folder_, 1);
    auto* choose = new QPushButton(tr("&Choose…"));
    choose->setAutoDefault(false);
    layout->addWidget(choose);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QString chosen = QFileDialog::getExistingDirectory(this, tr("Folder for the Tests"),
                                                                 preferences::folder());
        if (!chosen.isEmpty())
            folder_->setText(chosen);
    });
    return row;
}

void TestSetDialog::write() {
    QString folder = folder_->text().trimmed();
    if (folder == u"~" || folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    const Path path =
        formats::absolutePath(formats::pathOf(preferences::folder()) / formats::pathOf(folder));
    const TestPlan plan{count_->value(), static_cast<std::uint64_t>(seed_->value())};
    status_->setText(tr("Making the tests…"));
    job_.start([kind = kind_, plan,
                path](const std::stop_token& stop) { return writeTestSet(kind, plan, path, stop); },
               [this](const QString& report) {
                   status_->setText(report);
                   announce(*this, report);
               });
}

} // namespace gridwright::ui
