#include "ui/export/export_dialog.h"

#include "formats/challenge.h"
#include "ui/export/booklet_files.h"
#include "ui/export/export_preview.h"
#include "ui/model/preferences.h"
#include "ui/tab/puzzle_tab.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QShowEvent>

namespace gridwright::ui {

namespace {

enum WorksheetSource { NewPuzzles, OpenPuzzle, Challenges, OtherExercises };

bool holdsOpenPuzzle(const WorksheetOrder& sheet, const AnyPuzzle& open) {
    if (!sheet.challenges)
        return !sheet.first;
    const QString line = formats::toChallenge(open);
    return std::ranges::any_of(
        formats::soundChallengesIn(*sheet.challenges),
        [&](const AnyState& each) { return formats::toChallenge(any::puzzleOf(each)) == line; });
}

QVariant remembered(const QString& name, const QVariant& usual) {
    return QSettings().value("export/" + name, usual);
}

void remember(const QString& name, const QVariant& value) {
    QSettings().setValue("export/" + name, value);
}

QString formatKey(ExportProduct product) {
    return QStringLiteral("format%1").arg(static_cast<int>(product));
}

QString productKey(ExportDialog::Purpose purpose) {
    return purpose == ExportDialog::Purpose::Print ? "printed" : "exported";
}

} // namespace

ExportDialog::ExportDialog(PuzzleTab& tab, Purpose purpose)
    : QDialog(&tab), bench_(tab.bench()),
      subject_(std::make_shared<ExportSubject>(ExportSubject::of(tab))), purpose_(purpose),
      form_(new QFormLayout), folded_(new QFormLayout), preview_(new ExportPreview) {
    const bool prints = purpose == Purpose::Print;
    setWindowTitle(prints ? tr("Print") : tr("Export"));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    std::vector<ButtonSpec> products{
        {tr("&Figure"), {}, tr("The board as it is now")},
        {tr("&All steps"), {}, tr("Every step of the answer, reasons or proof that is playing")},
        {tr("&Worksheet"), {}, tr("Puzzles to solve on paper, with an answer key")}};
    if (!prints)
        products.push_back({tr("A&nimation"), {}, tr("The playback as a GIF that loops")});
    QBoxLayout* top = rowIn(addGroup(*column));
    products_ = addToggles(*top, products);
    top->addStretch();
    chooseFirstProduct(tab.side().stage() != nullptr);

    QBoxLayout* middle = rowIn(addGroup(*column, 1));
    middle->setSpacing(16);
    QWidget* options = addGroup(*middle);
    QBoxLayout* choices = columnIn(options);
    choices->addLayout(form_);
    choices->addStretch();
    auto* fold = new Fold(tr("Options"));
    fold->inside().addLayout(folded_);
    choices->addWidget(fold);
    options->setMinimumWidth(13 * fontMetrics().height());
    title_ = new QLineEdit;
    title_->setObjectName("title");
    title_->setMaxLength(200);
    form_->addRow(tr("&Title"), title_);
    connect(title_, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    addWorksheetRows();
    addStyleRows();
    middle->addWidget(preview_, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    go_ = buttons->addButton(prints ? tr("Print…") : tr("Export…"), QDialogButtonBox::AcceptRole);
    column->addWidget(buttons);
    go_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(preview_, &ExportPreview::refused, this, [this] { go_->setEnabled(false); });
    connect(products_, &QButtonGroup::idToggled, this, [this](int /*id*/, bool isChosen) {
        if (isChosen) {
            offerFormats();
            refresh();
        }
    });
    offerFormats();
    if (product() != ExportProduct::Table)
        products_->checkedButton()->setFocus();
    resizeWithinScreen(*this, {720, 560});
}

FigureStyle ExportDialog::lastStyle() {
    return {remembered("monochrome", false).toBool(), remembered("labels", true).toBool(),
            remembered("captions", true).toBool(), remembered("rays", true).toBool()};
}

void ExportDialog::chooseFirstProduct(bool isStaged) {
    using enum ExportProduct;
    const ExportProduct usual = purpose_ == Purpose::Print ? Worksheet : Figure;
    const auto last = static_cast<ExportProduct>(
        remembered(productKey(purpose_), static_cast<int>(usual)).toInt());
    const bool applies = products_->button(static_cast<int>(last)) &&
                         (last == Figure || last == Worksheet || subject_->timeline);
    if (!isStaged)
        products_->button(static_cast<int>(applies ? last : usual))->setChecked(true);
    firstProduct_ = product();
    products_->checkedButton()->parentWidget()->setHidden(product() == Table);
}

void ExportDialog::addWorksheetRows() {
    const Kind game = bench_.kind();
    source_ = addList(*form_, "puzzles", tr("&Puzzles"),
                      {tr("New ones"), tr("The open one"), tr("Challenges")});
    if (const std::optional<Exercises>& exercises = subject_->info.exercises)
        source_->addItem(exercises->name);
    challenges_ = new QPlainTextEdit;
    challenges_->setAccessibleName(tr("Challenges"));
    challenges_->setTabChangesFocus(true);
    form_->addRow(challenges_);
    connect(challenges_, &QPlainTextEdit::textChanged, this, &ExportDialog::refresh);
    count_ = addCount("count", tr("Nu&mber"), {1, WorksheetOrder::mostPuzzles}, 1);
    size_ = addCount("size", tr("&Size"), offeringOf(game).sizes, 1);
    QStringList levels;
    for (const Level level : allLevels)
        levels << nameOf(level);
    level_ = addList(*form_, "level", tr("Le&vel"), levels);
    code_ = new QLineEdit;
    code_->setObjectName("code");
    code_->setToolTip(tr("Type the code at the foot of a worksheet, to make it again"));
    folded_->addRow(tr("Cod&e"), code_);
    connect(code_, &QLineEdit::textEdited, this, &ExportDialog::takeCode);

    // The last sheet's kind, with new puzzles.
    WorksheetOrder last = WorksheetOrder::ofCode(remembered(keyOf(game) + "Sheet", {}).toString())
                              .value_or(WorksheetOrder{preferences::lastPuzzle(game), 6});
    last.first = anyLike(last.first.value()).first;
    showWorksheet(last);
    if (remembered("openPuzzle", false).toBool())
        source_->setCurrentIndex(OpenPuzzle);
}

void ExportDialog::showWorksheet(const WorksheetOrder& sheet) {
    const std::array quiet{QSignalBlocker(source_), QSignalBlocker(count_), QSignalBlocker(size_),
                           QSignalBlocker(level_)};
    firstId_ = sheet.first.value();
    source_->setCurrentIndex(sheet.isExercises ? OtherExercises : NewPuzzles);
    count_->setValue(sheet.count);
    size_->setValue(firstId_.size);
    level_->setCurrentIndex(static_cast<int>(firstId_.level));
}

void ExportDialog::takeCode(const QString& code) {
    const std::optional<WorksheetOrder> sheet = WorksheetOrder::ofCode(code);
    const Kind game = sheet ? kindOf(sheet->first.value()).value() : bench_.kind();
    if (sheet && game == bench_.kind() && (!sheet->isExercises || subject_->info.exercises)) {
        showWorksheet(*sheet);
        return refresh();
    }
    go_->setEnabled(false);
    //: %1 is the name of a puzzle, such as Flip, and is not inflected.
    const QString cause =
        game != bench_.kind()
            ? tr("This code belongs to the %1 tab.").arg(nameOf(game))
            : tr("This is not the code of a worksheet, such as %1.").arg(order().worksheet.code());
    preview_->prepare(
        [cause](const ExportControl& /*control*/) -> Booklet { throw Refusal(cause); });
}

void ExportDialog::addStyleRows() {
    format_ = addList(*form_, "format", tr("F&ormat"), {});
    paper_ = addList(*folded_, "paper", tr("Pape&r"),
                     {tr("A4"),
                      //: The size of paper.
                      tr("Letter")});
    const QString paperLocale = qEnvironmentVariable("LC_PAPER");
    const bool usesLetter =
        paperFor(paperLocale.isEmpty() ? QLocale::system() : QLocale(paperLocale)) ==
        QPageSize::Letter;
    paper_->setCurrentIndex(remembered("letter", usesLetter).toBool() ? 1 : 0);
    connect(paper_, &QComboBox::activated, this, [](int index) { remember("letter", index == 1); });
    pixels_ = addCount("pixels", tr("Wi&dth"), {200, 1600}, remembered("pixels", 600).toInt());
    pixels_->setSuffix(tr(" pixels"));
    pixels_->setSingleStep(100);
    key_ = addTick(*folded_, "key", tr("Answer &key"), remembered("key", true).toBool());
    const FigureStyle last = lastStyle();
    monochrome_ = addTick(*form_, "monochrome", tr("&Black and white"), last.monochrome);
    labels_ = addTick(*folded_, "labels", tr("Row and column &labels"), last.labels);
    captions_ = addTick(*folded_, "captions", tr("Title and &caption"), last.captions);
    rays_ = addTick(*folded_, "rays", tr("Ra&ys from the pieces"), last.rays);
}

QComboBox* ExportDialog::addList(QFormLayout& form, const QString& name, const QString& label,
                                 const QStringList& items) const {
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->addItems(items);
    form.addRow(label, list);
    connect(list, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    return list;
}

QSpinBox* ExportDialog::addCount(const QString& name, const QString& label, SizeRange range,
                                 int value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(range.smallest, range.largest);
    box->setValue(value);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    form_->addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
    return box;
}

QCheckBox* ExportDialog::addTick(QFormLayout& form, const QString& name, const QString& label,
                                 bool isOn) const {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(isOn);
    form.addRow(box);
    connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    return box;
}

ExportProduct ExportDialog::product() const {
    return subject_->shown.scene ? static_cast<ExportProduct>(products_->checkedId())
                                 : ExportProduct::Table;
}

void ExportDialog::offerFormats() {
    const QSignalBlocker quiet(format_);
    format_->clear();
    for (const ExportFormat format :
         purpose_ == Purpose::Print ? std::vector{ExportFormat::Pdf} : formatsFor(product()))
        format_->addItem(formatName(format).name, static_cast<int>(format));
    format_->setCurrentIndex(
        std::clamp(remembered(formatKey(product()), 0).toInt(), 0, format_->count() - 1));
}

ExportOrder ExportDialog::order() const {
    const int source = source_->currentIndex();
    PuzzleId first = firstId_;
    first.size = size_->value();
    first.level = static_cast<Level>(level_->currentIndex());
    return {product(),
            static_cast<ExportFormat>(format_->currentData().toInt()),
            {monochrome_->isChecked(), labels_->isChecked(), captions_->isChecked(),
             rays_->isChecked()},
            paper_->currentIndex() == 1 ? QPageSize::Letter : QPageSize::A4,
            {source == OpenPuzzle || source == Challenges ? std::nullopt : std::optional(first),
             count_->value(), key_->isChecked(), source == OtherExercises,
             source == Challenges ? std::optional(challenges_->toPlainText()) : std::nullopt},
            pixels_->value(),
            title_->text().simplified()};
}

ExportDialog::Maker ExportDialog::makerOf(const ExportOrder& wanted) const {
    return [subject = subject_, wanted, ready = wanted == order() ? preview_->booklet() : nullptr](
               const ExportControl& control) {
        return ready ? *ready : compose(*subject, wanted, control);
    };
}

void ExportDialog::refresh() {
    if (!isVisible())
        return;
    const ExportOrder wanted = order();
    const bool isSheet = wanted.product == ExportProduct::Worksheet;
    for (QWidget* field : std::initializer_list<QWidget*>{count_, size_, level_})
        form_->setRowVisible(field, isSheet && wanted.worksheet.first);
    form_->setRowVisible(source_, isSheet);
    form_->setRowVisible(challenges_, isSheet && wanted.worksheet.challenges);
    folded_->setRowVisible(code_, isSheet && wanted.worksheet.first);
    if (code_->text().trimmed().toUpper() != wanted.worksheet.code())
        code_->setText(wanted.worksheet.code());
    folded_->setRowVisible(key_, isSheet);
    const ScenePtr& shown = subject_->shown.scene;
    form_->setRowVisible(monochrome_, shown != nullptr);
    folded_->setRowVisible(labels_, !isSheet && shown);
    folded_->setRowVisible(captions_, !isSheet && shown);
    folded_->setRowVisible(rays_, !isSheet && !wanted.style.monochrome && shown &&
                                      shown->bare().mayHaveRays());
    title_->setEnabled(isSheet || !shown || wanted.style.captions);
    title_->setPlaceholderText(isSheet ? nameOf(kindOf(subject_->given)) : subject_->shown.heading);
    form_->setRowVisible(format_, format_->count() > 1);
    folded_->setRowVisible(paper_, wanted.format == ExportFormat::Pdf &&
                                       wanted.product != ExportProduct::Figure);
    form_->setRowVisible(pixels_, wanted.product == ExportProduct::Animation);
    go_->setEnabled(true);
    if (isSheet && key_->isChecked() &&
        holdsOpenPuzzle(wanted.worksheet, bench_.document().puzzle()) && !bench_.mayReveal())
        return key_->setChecked(false);
    preview_->prepare([subject = subject_, wanted](const ExportControl& control) {
        return compose(*subject, wanted, control);
    });
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!event->spontaneous())
        refresh();
}

void ExportDialog::accept() {
    for (const QCheckBox* box : findChildren<QCheckBox*>())
        remember(box->objectName(), box->isChecked());
    for (QSpinBox* box : {count_, size_, pixels_})
        box->interpretText();
    if (product() != firstProduct_)
        remember(productKey(purpose_), products_->checkedId());
    if (const WorksheetOrder sheet = order().worksheet; product() == ExportProduct::Worksheet) {
        remember("openPuzzle", !sheet.first);
        if (sheet.first)
            remember(keyOf(bench_.kind()) + "Sheet", sheet.code());
    }
    remember("pixels", pixels_->value());
    if (format_->count() > 1)
        remember(formatKey(product()), format_->currentIndex());
    QDialog::accept();
}

} // namespace gridwright::ui
