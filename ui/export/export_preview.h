#pragma once

#include "ui/export/export_order.h"
#include "ui/model/job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolButton;

namespace gridwright::ui {

/// Shows an export a page at a time, or plays it. All the work is done on a worker.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview();

    /// Keeps the old picture until the new one is ready.
    void prepare(const std::function<Booklet(const ExportControl& control)>& make);
    /// Null until it is ready, and if it was refused.
    const std::shared_ptr<const Booklet>& booklet() const { return booklet_; }

signals:
    void refused();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    bool isFilm() const { return booklet_ && !booklet_->centiseconds.empty(); }
    void turnTo(int page);
    void showPager();

    QLabel* picture_;
    QLabel* status_;
    QToolButton* back_;
    QToolButton* forward_;
    std::shared_ptr<const Booklet> booklet_;
    int page_ = 0;
    QTimer nextFrame_;
    Job job_;
};

} // namespace gridwright::ui
