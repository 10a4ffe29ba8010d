#pragma once

#include "ui/model/job.h"

#include <gridwright/flip.h>

#include <QTimer>

class QLabel;

namespace gridwright::ui {

/// Says about how many moves a picture takes, from a short search on one core.
class MoveEstimate : public QObject {
    Q_OBJECT

public:
    /// The label becomes its parent.
    explicit MoveEstimate(QLabel& label);

    /// Nothing hides the label. The last number stays until the next is ready, or it would blink.
    void setPicture(const std::optional<flip::Picture>& picture);

private:
    void search();

    QLabel& label_;
    std::optional<flip::Picture> picture_;
    QTimer pause_;
    Job job_;
};

} // namespace gridwright::ui
