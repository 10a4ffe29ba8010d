#pragma once

#include "ui/model/playback.h"
#include "ui/model/timeline.h"

#include <QListWidget>

namespace gridwright::ui {

/// A row for each step of a page's timeline. It follows the playback, and a click goes to a step.
class StepList : public QListWidget {
public:
    StepList(const QString& name, Playback& playback);

    void setSteps(const QStringList& rows);
    /// Lists the first `count` steps, by their printed captions.
    void setSteps(const Timeline& timeline, int count);

private:
    void follow();

    Playback& playback_;
};

} // namespace gridwright::ui
