#pragma once

#include "ui/model/workbench.h"
#include "ui/tab/result_table.h"

namespace gridwright::ui {

/// The eight images as thumbnails, each with its arrows and its vector.
class ImagesView : public ResultTable {
    Q_OBJECT

public:
    explicit ImagesView(Workbench& bench);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showImages();

    Workbench& bench_;
    TimelinePtr shown_;
};

} // namespace gridwright::ui
