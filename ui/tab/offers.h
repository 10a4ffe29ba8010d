#pragma once

#include "ui/tab/controls.h"

namespace gridwright::ui {

/// Where a user can go next: a column of quiet links, each shown only while it applies.
class Offers : public QWidget {
public:
    Offers();

    void add(const ButtonSpec& spec, const std::function<bool()>& applies,
             const std::function<void()>& act);
    void refresh();

private:
    QBoxLayout* column_;
    std::vector<std::pair<QWidget*, std::function<bool()>>> offers_;
};

} // namespace gridwright::ui
