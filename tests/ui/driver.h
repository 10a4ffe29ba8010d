#pragma once

#include "test_main.h"
#include "ui/library/library.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QDir>
#include <QTemporaryDir>

#include <deque>

namespace gridwright::ui {

/// Works a real window with mouse and key events. Each test gets a new one, in a new home folder.
class Driver : public QObject {
    Q_OBJECT

public:
    static constexpr int timeout = 60'000;

    QString dataFolder; ///< Of the next window's shelf.

    void openWindow();
    /// Drops the window without the close event, as a crash would.
    void crash();
    void restart();
    /// Turns to a second window, which has a shelf of its own on the same file, or back again.
    void switchWindow();
    /// Waits until the shelf has replied.
    void settle() const;
    /// What the library would list as yours, newest first.
    std::vector<Entry> listed() const;
    /// Runs a statement on the shelf's file.
    Database::Rows sql(const QString& statement, const QVariantList& values = {}) const;

    MainWindow& window() const { return *window_; }
    Shelf& shelf() const { return *shelf_; }
    QString shelfPath() const { return dataFolder + "/gridwright/shelf.sqlite"; }
    /// The names of the shelves set aside. They end in a time, unlike the lock that comes and goes.
    QStringList setAside() const {
        return QDir(dataFolder + "/gridwright").entryList({"shelf.sqlite.[0-9]*"});
    }
    PuzzleTab& tab() const { return window_->tabs().current(); }
    Workbench& bench() const { return tab().bench(); }
    template <typename AnyState>
    AnyState state() const {
        return std::get<AnyState>(bench().document().state());
    }

    /// The visible widget of this type with this text, or name for a screen reader.
    template <typename Widget>
    Widget* find(const QString& name) const {
        for (Widget* widget : window_->findChildren<Widget*>())
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->objectName() == name ||
                 widget->property("text") == name))
                return widget;
        return nullptr;
    }
    QString label(const QString& name) const;
    QString headline() const { return label("headline"); }
    QString caption() const { return label("caption"); }
    QString describe(Square square) const { return tab().board().scene()->describe(square); }

    QPoint pointOf(Square square) const;
    void click(Square square, Qt::MouseButton button = Qt::LeftButton) const;
    void drag(Square from, Square to, Qt::MouseButton button = Qt::LeftButton) const;
    void press(const QString& button) const;
    void clickRow(const QString& table, int row, int column = 0) const;
    /// Keys as in "Ctrl+Z, Right".
    void keys(const QString& list) const;
    void type(const QString& field, const QString& text) const;
    /// Clicks down through the menus, by the start of each entry's text.
    void menu(const QStringList& path) const;
    /// The library's cards, once it has dealt some.
    static CardList& cardsIn(const QWidget& library);
    /// Opens the library at the section, and closes it if `act` does not.
    void inLibrary(Library::Section section, const std::function<void(CardList&)>& act) const;
    /// Clicks the first card whose title starts so, and presses Enter.
    void openCard(Library::Section section, const QString& title) const;
    /// Of the tab in front.
    void lesson(int index) const {
        openCard(Library::Section::Lessons, lessonsFor(bench().kind()).at(index).title);
    }
    void example(const QString& title) const { openCard(Library::Section::Examples, title); }
    void paste(const QString& text) const;
    /// Always the same picture, whose search outlasts any test.
    void pasteNoise() const;
    void solve() const;
    void waitUntilIdle() const;
    /// Waits until the table of boards is proved, however many turns this machine needs.
    void waitForTable() const;
    /// Does what ends the running search, and waits until its late result has come.
    void interruptSearch(const std::function<void()>& act) const;
    /// Presses Hint until it has given its whole reason, and returns the end of that.
    QString hint() const;

    /// What the hint on the board tags with the letter.
    Region tagged(const QString& letter) const;

    /// Pastes the ID, and waits for its par.
    void play(const QString& id) const;
    /// Makes the steps of the solution with the mouse, and asks for no hint.
    void win() const;

    /// In the tab or else the dialog, with the window at 1024×640.
    void verifyNothingClips(const QWidget* dialog = nullptr) const;

    /// Queues what to do with the next dialog. One that nobody expects fails the test.
    void onDialog(const std::function<void(QWidget&)>& act);
    /// For the rest of the test, deals with any dialog that nothing is queued for.
    void onAnyQuestion(const std::function<void(QWidget&)>& act) { anyQuestion_ = act; }
    void replyWith(const QString& button);
    void chooseFile(const QString& name);
    /// The text of the last message box.
    const QString& message() const { return message_; }

    QString path(const QString& name) const { return QDir(home_->path()).filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
    void open(const QString& name) { fileCommand("Ctrl+O", name); }
    void saveAs(const QString& name) { fileCommand("Ctrl+Shift+S", name); }

public slots:
    void initTestCase();
    void init();
    void cleanup();

private:
    void activate() const;
    void serveDialog();
    void fileCommand(const QString& key, const QString& name);

    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<Shelf> shelf_;
    std::unique_ptr<MainWindow> window_;
    std::unique_ptr<Shelf> otherShelf_;
    std::unique_ptr<MainWindow> otherWindow_;
    mutable std::deque<std::function<void(QWidget&)>> expected_;
    std::function<void(QWidget&)> anyQuestion_;
    QString message_;
    QTimer dialogWatch_;
};

} // namespace gridwright::ui
