#include "ui/judge/class_page.h"

#include "formats/file_name.h"
#include "ui/board/accessibility.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/grid_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QListWidget>
#include <QRegularExpression>

namespace gridwright::ui {

/// A row for each pupil: how many are right, and then a sign for each test.
class MarksModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Marks& marks() const { return marks_; }
    void show(const Marks& marks) {
        beginResetModel();
        marks_ = marks;
        endResetModel();
    }
    /// Null in the column of totals.
    const Mark* markAt(const QModelIndex& index) const {
        return index.column() > 0 ? &marks_.pupils[index.row()].marks[index.column() - 1] : nullptr;
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(marks_.pupils.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return rowCount(parent) == 0 ? 0 : static_cast<int>(marks_.tests.size()) + 1;
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        constexpr int longestName = 28;
        if (role == Qt::ToolTipRole && orientation == Qt::Vertical)
            return "<p>" + marks_.pupils[section].name.toHtmlEscaped() + "</p>";
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Horizontal)
            //: The heading of the column that counts a pupil's right answers.
            return section == 0 ? ClassPage::tr("Right") : marks_.tests[section - 1].name;
        const QString& name = marks_.pupils[section].name;
        // Names may differ only at either end.
        return name.size() > longestName
                   ? name.first(longestName / 2) + u'…' + name.last(longestName / 2)
                   : name;
    }
    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid())
            return {};
        if (role == Qt::TextAlignmentRole)
            return Qt::AlignCenter;
        const Mark* mark = markAt(index);
        if (!mark)
            return role == Qt::DisplayRole ? marks_.pupils[index.row()].right() : QVariant();
        const Colors colors = Colors::of(QGuiApplication::palette());
        const bool isRight = mark->verdict == TestVerdict::Right;
        const bool isMissing = mark->verdict == TestVerdict::Missing;
        switch (role) {
        case Qt::DisplayRole:
            return lookOf(mark->verdict).sign;
        case Qt::ToolTipRole:
            return "<p>" + mark->account.toHtmlEscaped() + "</p>";
        case Qt::AccessibleTextRole:
            return QString(lookOf(mark->verdict).word + ". " + mark->account);
        case Qt::ForegroundRole:
            if (isMissing)
                return colors.quietText;
            return isRight ? colors.good : colors.bad;
        case Qt::BackgroundRole:
            return isRight || isMissing ? QVariant() : blended(colors.background, colors.bad, 0.14);
        default:
            return {};
        }
    }

private:
    Marks marks_;
};

ClassPage::ClassPage(Workbench& bench, const Place& place)
    : SidePage(bench, tr("Check a class")), model_(new MarksModel(this)) {
    addTable();
    tests_ = addFolder(tr("The tests"), tr("Folder of the Tests"), &Marks::testFolder);
    outputs_ = addFolder(tr("The outputs"), tr("Folder of the Outputs"), &Marks::outputFolder);
    status_ = addText(column());
    status_->setObjectName("status");
    legend_ = addText(column(), QPalette::PlaceholderText);
    column().addStretch();

    QBoxLayout* buttons = rowIn(addGroup(column()));
    copy_ = addButton(*buttons, {tr("Copy table"), "table", tr("Copy it for a spreadsheet")});
    connect(copy_, &QToolButton::clicked, this, [this] {
        const Marks& marks = model_->marks();
        QGuiApplication::clipboard()->setText(listing().copied);
        emit this->bench().remark(
            marks.trouble.isEmpty()
                ? tr("Copied the table")
                : tr("Copied the table, which lacks some pupils. %1").arg(marks.trouble));
    });
    again_ = addButton(*buttons, {tr("Check again"), "restart", tr("Read the folders again")});
    connect(again_, &QToolButton::clicked, this, [this] { check(model_->marks()); });
    buttons->addStretch();

    showMarks(place.marks);
    view_->setCurrentIndex(model_->index(place.pupil, place.test + 1));
    if (place.marks.pupils.empty()) // It may have been left in mid-check.
        check(place.marks);
}

ClassPage::~ClassPage() {
    delete stage_;
}

QWidget* ClassPage::stage() const {
    return stage_;
}

StageFigure ClassPage::stageFigure() const {
    const Marks& marks = model_->marks();
    if (marks.pupils.empty())
        return {};
    const QStringList sentences{status_->text(), unusedCount_->text(), marks.legend()};
    return {.caption = sentences.join(u' ').simplified(),
            .heading = formats::titleOf(marks.outputFolder),
            .table = marks.rows(&VerdictLook::sign)};
}

Listing ClassPage::listing() const {
    const Marks& marks = model_->marks();
    QString text;
    for (const QStringList& row : marks.rows(&VerdictLook::word))
        text += row.join(u'\t') + u'\n';
    // A spreadsheet would work out a field that starts like a formula.
    text.replace(QRegularExpression(R"((?m)(^|\t)(?= *[=+@"-]))"), "\\1'");
    return {marks.pupils.empty() ? QString() : csvOf(text),
            tr("marks"),
            {tr("CSV table"), "csv"},
            marks.trouble,
            {},
            text};
}

void ClassPage::addTable() {
    stage_ = new QWidget;
    QBoxLayout* stack = columnIn(stage_);
    unusedCount_ = addText(*stack);
    unusedCount_->setObjectName("unused");
    unused_ = new QListWidget;
    unused_->setAccessibleName(tr("Files that were not used"));
    unused_->setSelectionMode(QListWidget::NoSelection);
    unused_->setUniformItemSizes(true);
    stack->addWidget(unused_);
    view_ = new GridView(tr("Outputs, pupils by tests"), model_);
    view_->setTextElideMode(Qt::ElideNone);
    stack->addWidget(view_, 1);
    stage_->setFocusProxy(view_);
    view_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view_->horizontalHeader()->setResizeContentsPrecision(1);
    view_->horizontalHeader()->setMinimumSectionSize(7 * fontMetrics().height() / 4);
    invitation_ = addText(*columnIn(view_->viewport()), QPalette::PlaceholderText);
    invitation_->setAlignment(Qt::AlignCenter);
    invitation_->setText(
        tr("Choose a folder of tests, and a folder of outputs.\n\nEach output is named after its "
           "test, as 01.out is for 01.in.\nThe rest of its name, or its folder, names the pupil."));
    view_->verticalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(view_, signal, this, &ClassPage::choose);
}

QToolButton* ClassPage::addFolder(const QString& label, const QString& question,
                                  Path Marks::*folder) {
    QBoxLayout* row = rowIn(addGroup(column()));
    auto* name = new QLabel(label);
    name->setMinimumWidth(7 * fontMetrics().height());
    row->addWidget(name);
    QToolButton* button = addButton(*row, {{}, "folder"});
    button->setAccessibleName(question);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->setStretchFactor(button, 1);
    connect(button, &QToolButton::clicked, this, [this, question, folder] {
        const QPointer<ClassPage> alive = this;
        if (const std::optional<Path> chosen = askFolder(window(), question); chosen && alive) {
            Marks folders = model_->marks();
            folders.*folder = *chosen;
            check(folders);
        }
    });
    return button;
}

void ClassPage::check(const Marks& folders) {
    const Marks blank{folders.testFolder, folders.outputFolder};
    showMarks(blank);
    emit marked(blank);
    if (!blank.hasFolders())
        return;
    status_->setText(tr("Checking…"));
    start(
        [this, blank, kind = bench().kind()](const std::stop_token& stop) {
            return markClass(
                blank.testFolder, blank.outputFolder, kind, stop, [&](const QString& pupil) {
                    tell(stop, [this, pupil] { status_->setText(tr("Checking %1…").arg(pupil)); });
                });
        },
        [this](const Marks& marks) {
            showMarks(marks);
            emit marked(marks);
            announce(*this, status_->text());
        });
}

void ClassPage::showMarks(const Marks& marks) {
    model_->show(marks);
    for (const auto& [button, folder] :
         {std::pair(tests_, marks.testFolder), {outputs_, marks.outputFolder}}) {
        button->setText(folder.empty() ? tr("Choose…")
                                       : formats::titleOf(folder).replace(u'&', "&&"));
        button->setToolTip(formats::printable(folder).toHtmlEscaped());
    }
    const auto tests = static_cast<int>(marks.tests.size());
    const auto perfect = std::ranges::count(marks.pupils, tests, &Pupil::right);
    QString status = marks.trouble;
    if (status.isEmpty() && marks.pupils.size() == 1)
        status = tr("%1 of the %n test(s) came out right.", nullptr, tests)
                     .arg(marks.pupils.front().right());
    else if (status.isEmpty() && !marks.pupils.empty())
        status = tr("%1 of %n pupil(s) got every test right.", nullptr,
                    static_cast<int>(marks.pupils.size()))
                     .arg(perfect);
    status_->setText(status);
    showUnused(marks.unused);
    legend_->setText(marks.legend() + u' ' + tr("Click one to see why."));
    invitation_->setVisible(!marks.hasFolders());
    legend_->setVisible(!marks.pupils.empty());
    again_->setVisible(marks.hasFolders());
    copy_->setVisible(!marks.pupils.empty());
}

void ClassPage::showUnused(const QStringList& names) {
    constexpr int mostRows = 4;
    const auto count = static_cast<int>(names.size());
    const QString sentence = tr("%n file(s) or folder(s) (is|are) not used. An output's name must "
                                "hold that of just one test, as 01.out does.",
                                nullptr, count);
    unusedCount_->setText(count > 0 ? sentence : QString());
    unusedCount_->setVisible(count > 0);
    unused_->clear();
    unused_->addItems(names);
    unused_->setFixedHeight(std::min(count, mostRows) * unused_->sizeHintForRow(0) +
                            2 * unused_->frameWidth());
    unused_->setVisible(count > 0);
}

void ClassPage::choose(const QModelIndex& index) {
    if (const Mark* mark = model_->markAt(index); mark && mark->output)
        emit outputChosen({model_->marks(), index.row(), index.column() - 1});
    else if (mark)
        emit bench().remark(mark->account);
}

void ClassPage::showFailure(const QString& cause) {
    status_->setText(cause);
}

} // namespace gridwright::ui
