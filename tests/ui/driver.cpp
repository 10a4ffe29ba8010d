#include "driver.h"

#include "formats/writer.h"
#include "platform/process.h"
#include "ui/model/preferences.h"
#include "ui/window/application.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>
#include <QWindow>

namespace gridwright::ui {

namespace {

QAction* entry(const QList<QAction*>& actions, const QString& start) {
    for (QAction* action : actions)
        if (action->isVisible() && !action->isSeparator() &&
            action->text().remove('&').startsWith(start))
            return action;
    return nullptr;
}

} // namespace

void Driver::initTestCase() {
    platform::prepareProcess();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    qputenv("LC_PAPER", "en_GB");
    setUpApplication();
    connect(&dialogWatch_, &QTimer::timeout, this, &Driver::serveDialog);
}

void Driver::init() {
    home_ = std::make_unique<QTemporaryDir>();
    dataFolder = path("data");
#ifndef Q_OS_LINUX // Elsewhere the native format has no path to move.
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif
    QSettings::setPath(QSettings::defaultFormat(), QSettings::UserScope, path("config"));
    preferences::setAnimated(false);
    // Otherwise Play would begin with a lesson.
    Games::forEach([]<typename Game>(Game) { preferences::setHasWon(kind<Game>); });
    applyTheme(Theme::System);
    message_.clear();
    anyQuestion_ = nullptr;
    dialogWatch_.start(5);
    openWindow();
}

void Driver::cleanup() {
    crash();
    otherWindow_.reset();
    otherShelf_.reset();
    const std::size_t unseen = std::exchange(expected_, {}).size();
    QCOMPARE(unseen, 0);
}

void Driver::openWindow() {
    shelf_ = std::make_unique<Shelf>(dataFolder);
    window_ = std::make_unique<MainWindow>(*shelf_);
    window_->show();
    activate();
}

void Driver::crash() {
    window_.reset();
    shelf_.reset();
}

void Driver::restart() {
    QVERIFY(window_->close());
    crash();
    openWindow();
}

void Driver::switchWindow() {
    shelf_.swap(otherShelf_);
    window_.swap(otherWindow_);
    window_ ? activate() : openWindow();
}

void Driver::settle() const {
    for (const QDeadlineTimer limit(timeout); window_->isOpening();) {
        QVERIFY(!limit.hasExpired());
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

std::vector<Entry> Driver::listed() const {
    std::vector<Entry> all;
    for (const EntryNumber number : shelf().entries.listed({}))
        if (const std::optional<Entry> entry = shelf().entries.numbered(number, {}))
            all.insert(all.begin(), *entry);
    return all;
}

Database::Rows Driver::sql(const QString& statement, const QVariantList& values) const {
    return Database(shelfPath(), std::chrono::milliseconds(timeout)).run(statement, values);
}

void Driver::activate() const {
    // Layouts settle in posted events, and shortcuts fire only in the active window.
    QCoreApplication::processEvents();
    settle();
    const auto active = [this] {
        return QGuiApplication::focusWindow() == window_->windowHandle() &&
               window_->isActiveWindow();
    };
    if (!active()) {
        window_->activateWindow();
        QVERIFY(QTest::qWaitFor(active, timeout));
        settle();
    }
}

QString Driver::label(const QString& name) const {
    const auto* found = find<QLabel>(name);
    return found ? found->text() : QString();
}

QPoint Driver::pointOf(Square square) const {
    return tab().board().boardGeometry().centre(square).toPoint();
}

void Driver::click(Square square, Qt::MouseButton button) const {
    drag(square, square, button);
}

void Driver::drag(Square from, Square to, Qt::MouseButton button) const {
    activate();
    QWidget* board = tab().board().viewport();
    QTest::mousePress(board, button, {}, pointOf(from));
    QTest::mouseMove(board, pointOf(to));
    QTest::mouseRelease(board, button, {}, pointOf(to));
}

void Driver::press(const QString& button) const {
    activate();
    auto* found = find<QAbstractButton>(button);
    QVERIFY2(found, qPrintable(button));
    QTest::mouseClick(found, Qt::LeftButton, {}, {8, found->height() / 2});
    settle();
}

void Driver::clickRow(const QString& table, int row, int column) const {
    activate();
    const auto* view = find<QTableView>(table);
    QVERIFY2(view, qPrintable(table));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                      view->visualRect(view->model()->index(row, column)).center());
}

void Driver::keys(const QString& list) const {
    for (const QString& name : list.split(", ")) {
        activate();
        const QKeyCombination key = QKeySequence(name)[0];
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(focus ? focus : window_.get(), key.key(), key.keyboardModifiers());
        settle();
    }
}

void Driver::type(const QString& field, const QString& text) const {
    activate();
    QWidget* widget = nullptr;
    for (QWidget* candidate : tab().findChildren<QWidget*>())
        if (candidate->accessibleName() == field)
            widget = candidate;
    if (!widget)
        QFAIL(qPrintable("No field " + field));
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(widget, text);
    QTest::keyClick(widget, Qt::Key_Return);
}

void Driver::menu(const QStringList& path) const {
    activate();
    QMenuBar* bar = window_->menuBar();
    QAction* action = entry(bar->actions(), path.front());
    QVERIFY2(action, qPrintable(path.front()));
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(action).center());
    for (const QString& name : path.mid(1)) {
        QMenu* open = action->menu();
        QTRY_VERIFY(open->isVisible());
        action = entry(open->actions(), name);
        QVERIFY2(action && action->isEnabled(), qPrintable(name));
        QTest::mouseClick(open, Qt::LeftButton, {}, open->actionGeometry(action).center());
    }
    settle();
}

CardList& Driver::cardsIn(const QWidget& library) {
    auto& list = dynamic_cast<CardList&>(*library.findChild<QListWidget*>());
    if (!QTest::qWaitFor([&] { return !list.isDealing(); }, timeout))
        qFatal("The library stays empty.");
    return list;
}

void Driver::inLibrary(Library::Section section, const std::function<void(CardList&)>& act) const {
    expected_.emplace_front([=](QWidget& dialog) {
        QTest::mouseClick(dialog.findChild<QButtonGroup*>()->button(static_cast<int>(section)),
                          Qt::LeftButton);
        act(cardsIn(dialog));
        dialog.close();
    });
    keys("Ctrl+Shift+O");
}

void Driver::openCard(Library::Section section, const QString& title) const {
    inLibrary(section, [&](CardList& list) {
        const QList<QListWidgetItem*> found =
            list.findItems(title, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
        QVERIFY2(!found.empty(), qPrintable(title));
        list.scrollToItem(found.front());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(found.front()).center());
        QTest::keyClick(&list, Qt::Key_Return);
    });
}

void Driver::paste(const QString& text) const {
    QApplication::clipboard()->setText(text);
    tab().focusBoard();
    keys("Ctrl+V");
}

void Driver::pasteNoise() const {
    QRandomGenerator random(1);
    flip::Picture noise(40);
    for (int cell = 0; cell < 40 * 40; ++cell)
        noise.setBlack({cell / 40, cell % 40}, random.bounded(2) == 1);
    paste(formats::toContestText(games::FlipState{noise}));
}

void Driver::solve() const {
    // Or on a busy machine an early answer would play, and stay selected.
    auto* headStart = bench().findChild<QTimer*>(QString(), Qt::FindDirectChildrenOnly);
    const int usual = headStart->interval();
    headStart->setInterval(timeout);
    press("Solve");
    waitUntilIdle();
    headStart->setInterval(usual);
}

void Driver::waitUntilIdle() const {
    QVERIFY(QTest::qWaitFor([this] { return !tab().isBusy(); }, timeout));
    settle();
}

void Driver::waitForTable() const {
    waitUntilIdle();
    for (const QDeadlineTimer limit(timeout); find<QAbstractButton>("Search longer");) {
        QVERIFY(!limit.hasExpired());
        press("Search longer");
        waitUntilIdle();
    }
}

void Driver::interruptSearch(const std::function<void()>& act) const {
    QVERIFY(bench().solver().isRunning());
    const QSignalSpy ended(bench().solver().findChild<Job*>(), &Job::threadEnded);
    const QSignalSpy finished(&bench().solver(), &Solver::finished);
    act();
    QVERIFY(!bench().isBusy());
    QVERIFY(QTest::qWaitFor([&] { return !ended.empty(); }, timeout));
    QVERIFY(finished.empty() && !bench().result() && !bench().timeline());
}

QString Driver::hint() const {
    press("Hint");
    waitUntilIdle();
    if (find<QAbstractButton>("Why?"))
        press("Why?");
    while (find<QAbstractButton>("And then?"))
        press("And then?");
    return label("hint");
}

Region Driver::tagged(const QString& letter) const {
    for (const Tag& tag : bench().coach().slide().picture.tags)
        if (tag.letter == letter)
            return tag.place;
    return {{-1, -1}};
}

void Driver::play(const QString& id) const {
    paste(id);
    waitUntilIdle();
    QTRY_VERIFY_WITH_TIMEOUT(bench().coach().par(), timeout);
}

void Driver::win() const {
    QTRY_VERIFY_WITH_TIMEOUT(bench().coach().par(), timeout);
    for (const Reason& reason :
         findReasons(bench().document().state(), bench().coach().par().value(), {}))
        if (const std::optional<Region> step = reason.hint.deduction.step)
            drag(step->corner, step->farCorner());
    QCOMPARE(bench().coach().phase(), Phase::Won);
}

void Driver::verifyNothingClips(const QWidget* dialog) const {
    // A change climbs one level of nested layouts in each turn of the event loop.
    for (int level = 0; level < 12; ++level)
        QCoreApplication::processEvents();
    QCOMPARE(window().size(), QSize(1024, 640));
    for (const QWidget* widget : (dialog ? dialog : &tab())->findChildren<QWidget*>()) {
        if (const auto* header = qobject_cast<const QHeaderView*>(widget);
            header && header->isVisible() && header->orientation() == Qt::Horizontal)
            for (int section = 0; section < header->count(); ++section)
                QVERIFY(header->sectionSizeHint(section) <= header->sectionSize(section));
        const auto* text = qobject_cast<const QLabel*>(widget);
        if (!widget->isVisible() || (!text && !qobject_cast<const QAbstractButton*>(widget)))
            continue;
        const QByteArray name = widget->property("text").toString().toUtf8();
        QVERIFY2(QRegion(widget->rect()).subtracted(widget->visibleRegion()).isEmpty(), name);
        if (text && text->wordWrap())
            QVERIFY2(text->QLabel::heightForWidth(text->width()) <= text->height(), name);
        else
            QVERIFY2(widget->sizeHint().width() <= widget->width(), name);
    }
}

void Driver::onDialog(const std::function<void(QWidget&)>& act) {
    expected_.push_back(act);
}

void Driver::serveDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || !dialog->isVisible() || dialog->property("isServed").toBool())
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        message_ = box->text();
    if (expected_.empty() && anyQuestion_)
        return anyQuestion_(*dialog);
    if (expected_.empty()) {
        dialog->reject();
        QFAIL(qPrintable("Unexpected dialog: " + dialog->windowTitle() + message_));
    }
    const auto act = expected_.front();
    expected_.pop_front();
    act(*dialog);
}

void Driver::replyWith(const QString& button) {
    onDialog([button](QWidget& dialog) {
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>())
            if (candidate->text().remove('&') == button)
                return QTest::mouseClick(candidate, Qt::LeftButton);
        QFAIL(qPrintable("No button " + button));
    });
}

void Driver::chooseFile(const QString& name) {
    onDialog([file = path(name)](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(field);
        field->setText(file);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

QString Driver::write(const QString& name, const QByteArray& bytes) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(name));
    return file.fileName();
}

QByteArray Driver::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void Driver::fileCommand(const QString& key, const QString& name) {
    chooseFile(name);
    // The file is chosen before any question that is already queued.
    std::rotate(expected_.rbegin(), expected_.rbegin() + 1, expected_.rend());
    keys(key);
}

} // namespace gridwright::ui
