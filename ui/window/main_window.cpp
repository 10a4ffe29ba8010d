#include "ui/window/main_window.h"

#include "ui/model/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/window/all_tabs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

#include <cmath>

namespace gridwright::ui {

namespace {

constexpr int remarkMilliseconds = 6000;

/// Whether a control that has the focus needs a key that would otherwise work the playback.
bool focusNeeds(const QWidget* focus, const QKeyEvent& key) {
    if (key.modifiers() != Qt::NoModifier)
        return false;
    const bool sideways = key.key() == Qt::Key_Left || key.key() == Qt::Key_Right;
    if (const auto* button = qobject_cast<const QAbstractButton*>(focus))
        return key.key() == Qt::Key_Space || (sideways && button->group());
    if (qobject_cast<const QComboBox*>(focus))
        return key.key() == Qt::Key_Space;
    return qobject_cast<const QTabBar*>(focus) && sideways;
}

std::vector<PuzzleTab*> makeTabs(Shelf& shelf) {
    setLabels(preferences::labelStyle());
    return newTabs(shelf);
}

} // namespace

MainWindow::MainWindow(Shelf& shelf)
    : tabs_(new PuzzleTabs(makeTabs(shelf))), messenger_(new Messenger),
      saver_(*tabs_, *messenger_), opener_(*tabs_, *messenger_, saver_),
      exporter_(*tabs_, *messenger_), session_(shelf, *tabs_, *messenger_, saver_),
      menus_(*this, *tabs_, {opener_, saver_, exporter_}) {
    setCentralWidget(new QWidget);
    QBoxLayout* column = columnIn(centralWidget());
    column->setSpacing(0);
    column->addWidget(messenger_);
    column->addWidget(tabs_, 1);
    statusBar()->setSizeGripEnabled(false);
    setAcceptDrops(true);
    resizeWithinScreen(*this, {1120, 760});

    connect(messenger_, &Messenger::remarked, this,
            [this](const QString& text) { statusBar()->showMessage(text, remarkMilliseconds); });
    for (PuzzleTab* tab : tabs_->all())
        connect(&tab->bench(), &Workbench::remark, messenger_, &Messenger::remark);
    connect(tabs_, &QTabWidget::currentChanged, statusBar(), &QStatusBar::clearMessage);
    connect(tabs_, &PuzzleTabs::currentStateChanged, this, &MainWindow::showTitle);
    connect(&menus_, &Menus::languageWanted, this, [this](const std::optional<QLocale>& language) {
        reopens_ = close();
        if (reopens_)
            preferences::setLanguage(language);
    });

    if (const std::optional<QString> damaged = preferences::damagedFile())
        messenger_->notice(
            tr("Some settings could not be read from %1, and have their defaults.").arg(*damaged));
    session_.restore();
    showTitle();
    tabs_->current().focusBoard();
    ready_ = true;
}

MainWindow::~MainWindow() {
    ready_ = false;
    // A control may signal as it loses the focus or is hidden, and must do so while all is whole.
    if (QWidget* focus = focusWidget())
        focus->clearFocus();
    hide();
    tabs_->disconnect(this);
}

bool MainWindow::isOpening() const {
    return session_.isRestoring() || std::ranges::any_of(tabs_->all(), [](const PuzzleTab* tab) {
               return tab->bench().isOpening();
           });
}

void MainWindow::showTitle() {
    const Document& document = tabs_->current().bench().document();
    // Qt reads [*] as the place for its modified mark, and a doubled one as itself.
    setWindowTitle(document.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.isModified());
}

void MainWindow::followFullScreen() {
    const bool projecting = isFullScreen();
    if (projecting == menuBar()->isHidden())
        return;
    menuBar()->setVisible(!projecting);
    tabs_->current().focusBoard();
    emit tabs_->currentStateChanged();
}

// Everything fits a window of 1024×640 at the usual size of type, and so this one at the new size.
void MainWindow::fitType() {
    constexpr double usualLine = 15;
    const double room = std::min(width() / 1024.0, height() / 640.0) * usualLine /
                        std::max<double>(usualLine, fontMetrics().height());
    const double scale = std::floor(8 * room) / 8;
    QFont type;
    if (scale > 1)
        type.setPointSizeF(scale * font().pointSizeF());
    centralWidget()->setFont(type);
    statusBar()->setFont(type);
    findChild<QToolBar*>()->setIconSize({}); // It then asks the style again.
    // The room that the larger type takes must not keep the window from shrinking.
    centralWidget()->setMinimumSize(scale > 1 ? QSize(1, 1) : QSize(0, 0));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        focusNeeds(focusWidget(), *static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (ready_ && (event->type() == QEvent::Move || event->type() == QEvent::Resize))
        session_.noteLayout();
    if (event->type() == QEvent::Resize && centralWidget())
        fitType();
    if (ready_ && event->type() == QEvent::ActivationChange)
        session_.catchUp();
    if (ready_ && event->type() == QEvent::WindowStateChange)
        followFullScreen();
    if (ready_ && event->type() == QEvent::ThemeChange)
        applyTheme(preferences::theme());
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool isWriting =
        exporter_.isWriting() || std::ranges::any_of(tabs_->all(), [](const PuzzleTab* tab) {
            return tab->side().page() && tab->side().page()->isWriting();
        });
    const bool exportsMayStop =
        !isWriting || messenger_->ask(tr("A file is still being written."),
                                      tr("Closing now stops it."), {tr("Close")});
    event->setAccepted(exportsMayStop && session_.close());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData* offered = event->mimeData();
    if (offered->hasUrls() || offered->hasText() || offered->hasImage()) {
        // A move would make the source delete what it dragged.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Opening may ask a question, and the source's drag must not wait for the reply.
    const auto copy = std::make_shared<QMimeData>();
    const QMimeData* dropped = event->mimeData();
    if (dropped->hasUrls())
        copy->setUrls(dropped->urls());
    if (dropped->hasImage())
        copy->setImageData(dropped->imageData());
    copy->setText(dropped->text());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, copy] { opener_.take(*copy, tr("Dropped text")); });
}

} // namespace gridwright::ui
