#include "ui/judge/test_set_dialog.h"

#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/test_files.h"
#include "ui/board/accessibility.h"
#include "ui/model/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gridwright::ui {

namespace {

/// Returns how it went.
QString writeTestSet(Kind kind, const TestPlan& plan, const Path& folder,
                     std::optional<formats::ContestSystem> system, const std::stop_token& stop) {
    const auto tests = formats::makeTests(kind, plan, Deadline({.stop = stop}));
    if (!tests)
        return TestSetDialog::tr("Stopped. No tests were written.");
    if (std::ssize(*tests) < plan.count)
        return TestSetDialog::tr(
            "The limits allow only %n distinct input(s). No tests were written.", nullptr,
            static_cast<int>(tests->size()));
    try {
        formats::writeTests(folder, kind, *tests, system);
    } catch (const formats::FileError& error) {
        return TestSetDialog::tr("No tests were written.") + u'\n' +
               error.describe(formats::printable(folder));
    }
    return TestSetDialog::tr("Wrote %n test(s) into %1.", nullptr, plan.count)
        .arg(formats::printable(folder));
}

} // namespace

TestSetDialog::TestSetDialog(Kind kind, QWidget* parent)
    : QDialog(parent), kind_(kind), count_(new QSpinBox), seed_(new QSpinBox),
      smallest_(new QSpinBox), largest_(new QSpinBox), layout_(new QComboBox),
      folder_(new QLineEdit(
          QDir(preferences::folder()).absoluteFilePath(tr("%1-tests").arg(keyOf(kind))))) {
    constexpr int usualCount = 20;
    //: %1 is the name of a puzzle, such as Flip, and is not inflected.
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
    auto* folded = new QFormLayout;
    folded->addRow(tr("Sizes"), makeSizesRow());
    folded->addRow(tr("&Seed"), seed_);
    layout_->setObjectName("layout");
    layout_->addItems({tr("01.in and 01.out"), tr("For testlib, with a checker"),
                       tr("For Kattis, with a checker"), tr("For CMS, with a checker")});
    folded->addRow(tr("&Layout"), layout_);
    auto* folderLabel = new QLabel(tr("&Folder"));
    folderLabel->setBuddy(folder_);
    form->addRow(folderLabel, makeFolderRow());
    column->addLayout(form);
    column->setSizeConstraint(QLayout::SetFixedSize);
    auto* fold = new Fold(tr("Sizes, seed and judge"));
    fold->inside().addLayout(folded);
    column->addWidget(fold);
    status_ = addText(*column);
    status_->setObjectName("status");
    status_->setMinimumSize(26 * fontMetrics().height(), 4 * fontMetrics().lineSpacing());
    status_->setText(tr("Each test is an input and its output. Edge cases come first, and then the "
                        "rest from easy to hard."));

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
        status_->setText(tr("No tests were written.") + u' ' + cause);
    });
}

QWidget* TestSetDialog::makeSizesRow() {
    const auto [usual, allowed] = formats::testSizesOf(kind_).value_or(TestSizes());
    auto* row = new QWidget;
    QBoxLayout* layout = rowIn(row);
    smallest_->setAccessibleName(tr("Smallest side"));
    largest_->setAccessibleName(tr("Largest side"));
    for (QSpinBox* side : {smallest_, largest_}) {
        side->setRange(allowed.smallest, allowed.largest);
        side->setToolTip(side->accessibleName());
        layout->addWidget(side, 1);
    }
    layout->insertWidget(1, new QLabel(QStringLiteral("–")));
    smallest_->setValue(usual.smallest);
    largest_->setValue(usual.largest);
    return row;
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
        if (const std::optional<Path> chosen = askFolder(this, tr("Folder for the Tests")))
            folder_->setText(formats::textOf(*chosen));
    });
    return row;
}

void TestSetDialog::write() {
    QString folder = folder_->text().trimmed();
    if (folder == u"~" || folder.startsWith(u"~/"))
        folder.replace(0, 1, QDir::homePath());
    const Path path =
        formats::absolutePath(formats::pathOf(preferences::folder()) / formats::pathOf(folder));
    const TestPlan plan{count_->value(), static_cast<std::uint64_t>(seed_->value()),
                        SizeRange{std::min(smallest_->value(), largest_->value()),
                                  std::max(smallest_->value(), largest_->value())}};
    std::optional<formats::ContestSystem> system;
    if (layout_->currentIndex() > 0)
        system = static_cast<formats::ContestSystem>(layout_->currentIndex() - 1);
    status_->setText(tr("Making the tests…"));
    job_.start(
        [kind = kind_, plan, path, system](const std::stop_token& stop) {
            return writeTestSet(kind, plan, path, system, stop);
        },
        [this](const QString& report) {
            status_->setText(report);
            announce(*this, report);
        });
}

} // namespace gridwright::ui
