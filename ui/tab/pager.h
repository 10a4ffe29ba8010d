#pragma once

#include "ui/model/workbench.h"

#include <QWidget>

namespace gridwright::ui {

/// Goes to the next, the previous or any numbered one of a result's answers, counted from 1.
class Pager : public QWidget {
    Q_OBJECT

public:
    Pager(Workbench& bench, const QString& name);
};

} // namespace gridwright::ui
