#pragma once

#include "ui/model/playback.h"
#include "ui/model/timeline.h"

#include <QListWidget>

namespace gridwright::ui {

/// A row for each step of a page's timeline. It follows the playback, and a click goes to a step.
class StepList : public QListWidget {
public:
    StepList(const QString& name, Playback& playback);

    /// It stands for the steps from its own up to the next row's.
    struct Row {
        QString text;
        int step = 0;
    };

    void setRows(const std::vector<Row>& rows, int lastStep);
    void setSteps(const QStringList& rows);
    /// Lists the first `count` steps, by their printed captions.
    void setSteps(const Timeline& timeline, int count);

private:
    void follow();

    Playback& playback_;
    std::vector<int> starts_; ///< The step of each row, and then the first that has none.
};

} // namespace gridwright::ui
