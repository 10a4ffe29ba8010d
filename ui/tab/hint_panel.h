#pragma once

#include "ui/model/coach.h"

#include <QWidget>

namespace gridwright::ui {

/// The Hint button, what it says, and a button that does as it says.
class HintPanel : public QWidget {
    Q_OBJECT

public:
    explicit HintPanel(Coach& coach);
};

} // namespace gridwright::ui
