#pragma once

#include "ui/model/workbench.h"
#include "ui/turrets/turrets_timeline.h"
#include "ui/widgets/result_table.h"

namespace gridwright::ui {

/// The eight images as thumbnails, each with its arrows and its vector.
class ImagesView : public ResultTable {
    Q_OBJECT

public:
    explicit ImagesView(Workbench& bench);

    void setImages(const std::shared_ptr<const TurretsTimeline>& images);

private:
    Workbench& bench_;
    std::shared_ptr<const TurretsTimeline> shown_;
    Labels labels_ = Labels::Own;
};

} // namespace gridwright::ui
