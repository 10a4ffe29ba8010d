#pragma once

#include "ui/model/workbench.h"

#include <QWidget>

class QBoxLayout;

namespace gridwright::ui {

/// Takes over a tab's side panel, and may put its own timeline on the board. The tab closes and
/// deletes it on Back or Esc, and when the puzzle or the mode changes or a search starts.
class SidePage : public QWidget {
    Q_OBJECT

public:
    SidePage(Workbench& bench, const QString& title);

    QString title() const { return title_; }
    /// A widget of the page's own, to take the board's place.
    virtual QWidget* stage() const { return nullptr; }
    /// While it is, the tab's main button and Esc call stop().
    virtual bool isBusy() const { return false; }
    virtual void stop() {}
    /// Takes its timeline off the board for good.
    void retire();

signals:
    void closeWanted();
    /// Emit this when isBusy() changes.
    void busyChanged();

protected:
    Workbench& bench() const { return bench_; }
    QBoxLayout& column() const { return *column_; }
    /// Puts the timeline on the board and in the playback bar, at its resting step.
    void present(const TimelinePtr& timeline);

private:
    Workbench& bench_;
    QString title_;
    QBoxLayout* column_;
    std::weak_ptr<const Timeline> presented_;
    bool retired_ = false;
};

} // namespace gridwright::ui
