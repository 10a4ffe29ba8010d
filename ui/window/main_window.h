#pragma once

#include "ui/files/session.h"
#include "ui/window/menus.h"

namespace gridwright::ui {

/// Puts the parts together, and routes the window's own events to them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Shelf& shelf);
    ~MainWindow() override;

    PuzzleTabs& tabs() const { return *tabs_; }
    void openFile(const Path& path) { opener_.openFile(path); }
    /// Whether the shelf has yet to reply about any tab.
    bool isOpening() const;
    /// It has closed in order to open again, in another language.
    bool reopens() const { return reopens_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showTitle();
    void followFullScreen();
    void fitType();

    bool ready_ = false; ///< Events arrive while the other members are still being made.
    bool reopens_ = false;
    PuzzleTabs* tabs_;
    Messenger* messenger_;
    Saver saver_;
    Opener opener_;
    Exporter exporter_;
    Session session_;
    Menus menus_;
};

} // namespace gridwright::ui
