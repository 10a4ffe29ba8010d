#include "ui/queens/table_page.h"

#include "ui/queens/kept_tables.h"
#include "ui/queens/table_model.h"
#include "ui/queens/table_scene.h"
#include "ui/widgets/grid_view.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>
#include <QStyledItemDelegate>
#include <QTableView>

namespace gridwright::ui {

namespace {

using Seconds = std::chrono::duration<double>;

constexpr Seconds usualTurn{3.2};
constexpr double turnGrowth = 8;

class SurpriseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem cell = option;
        const bool isSurprise = index.data(TableModel::surpriseRole).toBool();
        cell.font.setBold(isSurprise);
        QStyledItemDelegate::paint(painter, cell, index);
        if (!isSurprise)
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(option.palette.text(), 2));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2, 2, -2, -2), 6, 6);
        painter->restore();
    }
};

/// Its cells share the room, down to the width of their text.
class BoardsView : public GridView {
public:
    using GridView::GridView;

    void fitCells() {
        int width = fontMetrics().horizontalAdvance("00–00") - 4;
        for (int column = 0; column < model()->columnCount(); ++column)
            width = std::max(width, sizeHintForColumn(column));
        horizontalHeader()->setDefaultSectionSize(
            std::max(width, viewport()->width() / model()->columnCount()));
        verticalHeader()->setDefaultSectionSize(
            std::max(fontMetrics().height() + 6, viewport()->height() / model()->rowCount()));
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        GridView::resizeEvent(event);
        fitCells();
    }
};

TableQuestion lastQuestion() {
    const QSettings settings;
    const auto upTo = [&](const char* key) {
        constexpr int usualSide = 12;
        return SizeRange{1, std::clamp(settings.value(key, usualSide).toInt(), 1, queens::maxSide)};
    };
    return {upTo("table/rows"), upTo("table/columns"), settings.value("table/count").toBool(),
            settings.value("table/independent").toBool()};
}

void rememberQuestion(const TableQuestion& question) {
    QSettings settings;
    settings.setValue("table/rows", question.rows.largest);
    settings.setValue("table/columns", question.columns.largest);
    settings.setValue("table/count", question.count);
    settings.setValue("table/independent", question.independent);
}

} // namespace

TablePage::TablePage(Workbench& bench)
    : SidePage(bench, tr("A table of boards")), question_(lastQuestion()),
      model_(new TableModel(BoardTable(question_))) {
    model_->setParent(this);
    addTable();
    addControls();
    connect(this, &SidePage::changed, this, [this] { showStatus(); });
    ask();
}

TablePage::~TablePage() {
    delete view_;
}

QWidget* TablePage::stage() const {
    return view_;
}

StageFigure TablePage::stageFigure() const {
    const QStringList sentences = model_->text().legend() << shortfall() << surprises_->text();
    return {std::make_shared<TableScene>(model_->text()), sentences.join(u' ').simplified(),
            title()};
}

QString TablePage::shortfall() const {
    return isSettled_ && !isBusy() ? QString()
                                   : tr("A range, a question mark or a blank is not yet proved.");
}

Listing TablePage::listing() const {
    const TableText& text = model_->text();
    return {text.spreadsheetText(),
            tr("table"),
            {tr("Table with tabs"), "tsv"},
            shortfall(),
            {{{tr("CSV table"), "csv"}, csvOf(text.spreadsheetText())},
             {{tr("LaTeX table"), "tex"}, text.latexText()}}};
}

void TablePage::addTable() {
    auto* view = new BoardsView(tr("Boards, rows by columns"), model_);
    view_ = view;
    view->setItemDelegate(new SurpriseDelegate(view));
    // Counts widen their cells as they come in.
    auto* refit = new QTimer(view);
    refit->setSingleShot(true);
    connect(refit, &QTimer::timeout, view, [view] { view->fitCells(); });
    connect(model_, &TableModel::modelReset, view, [view] { view->fitCells(); });
    connect(model_, &TableModel::dataChanged, refit, [refit] {
        if (!refit->isActive())
            refit->start(200);
    });
    for (const auto signal : {&QTableView::clicked, &QTableView::activated})
        connect(view, signal, this, [this](const QModelIndex& index) {
            emit boardChosen(TableModel::sizeAt(index), independent_->isChecked());
        });
}

void TablePage::addControls() {
    addText(column())->setText(
        tr("Each cell is a board of that many rows and columns. Click one to open it."));
    QBoxLayout* sides = rowIn(addGroup(column()));
    rows_ = addNumber(*sides, tr("Most rows"), queens::maxSide);
    columns_ = addNumber(*sides, tr("Most columns"), queens::maxSide);
    sides->addStretch();
    QBoxLayout* kinds = rowIn(addGroup(column()));
    shows_ = addToggles(*kinds, {{tr("Least queens")}, {tr("Placements")}});
    kinds->addStretch();
    independent_ =
        addSwitch(column(), tr("Non-attacking queens"), tr("No queen may attack another"));
    rows_->setValue(question_.rows.largest);
    columns_->setValue(question_.columns.largest);
    shows_->button(question_.count ? 1 : 0)->setChecked(true);
    independent_->setChecked(question_.independent);
    for (QSpinBox* side : {rows_, columns_})
        connect(side, &QSpinBox::valueChanged, this, &TablePage::ask);
    connect(shows_, &QButtonGroup::idClicked, this, &TablePage::ask);
    connect(independent_, &QCheckBox::toggled, this, &TablePage::ask);

    status_ = addText(column(), QPalette::PlaceholderText);
    status_->setObjectName("status");
    surprises_ = addText(column());
    surprises_->setObjectName("surprises");
    column().addStretch();
    QBoxLayout* buttons = rowIn(addGroup(column()));
    connect(addButton(*buttons, {tr("Copy table"), "table", tr("Copy it for a spreadsheet")}),
            &QToolButton::clicked, this, [this] {
                QGuiApplication::clipboard()->setText(model_->text().spreadsheetText());
                emit bench().remark(tr("Copied the table"));
            });
    QToolButton* more = addButton(
        *buttons, {tr("Search longer"), "solve", tr("Go on with the boards that are not proved")});
    connect(more, &QToolButton::clicked, this, [this] { fill(turn_ * turnGrowth); });
    more_ = more;
    buttons->addStretch();
}

void TablePage::ask() {
    question_ = {{1, rows_->value()},
                 {1, columns_->value()},
                 shows_->checkedId() == 1,
                 independent_->isChecked()};
    question_.compares = question_.independent && !question_.count;
    rememberQuestion(question_);
    model_->show(BoardTable(question_));
    fill(usualTurn);
}

void TablePage::fill(Seconds turn) {
    turn_ = turn;
    start(
        [this, &store = bench().shelf().store, question = question_,
         turn](const std::stop_token& stop) {
            BoardTable table = keptTable(store, question, stop);
            tell(stop, [this, table] { model_->show(table); });
            const auto show = [&](const TableEntry& entry) {
                tell(stop, [this, entry] { model_->set(entry); });
            };
            const auto showBoard = [&](BoardSize size, const Progress& /*progress*/,
                                       std::optional<Seconds> /*timeLeft*/) {
                tell(stop, [this, size] {
                    showStatus(tr("Searching %1×%2…").arg(size.rows).arg(size.columns));
                });
            };
            // Bounds come at once. Then no board is searched before the easier ones.
            if (!question.count)
                table.fill({.stop = stop, .timeLimit = Seconds(0), .threads = 1}, {show});
            table.fill({.stop = stop, .timeLimit = turn},
                       {show, showBoard, [&] { keepTable(store, table); }});
            return table.isSettled();
        },
        [this](bool isSettled) { isSettled_ = isSettled; });
}

void TablePage::showStatus(const QString& doing) {
    constexpr int mostSurprises = 4;
    more_->setVisible(!isBusy() && !isSettled_);
    if (isBusy())
        status_->setText(doing.isEmpty() ? tr("Searching…") : doing);
    else
        status_->setText(isSettled_ ? tr("Every cell is proved.") : shortfall());
    QStringList notes = model_->text().surprises().mid(0, mostSurprises);
    if (!notes.empty())
        notes.prepend(tr("A ring marks a board that needs more queens than a larger one."));
    notes.prepend(model_->text().starNote());
    surprises_->setText(notes.join(u' ').trimmed());
}

void TablePage::showFailure(const QString& cause) {
    emit bench().notice(cause);
}

} // namespace gridwright::ui
