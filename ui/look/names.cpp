#include "ui/look/names.h"

#include <QApplication>
#include <QWidget>

#include <atomic>

namespace gridwright::ui {

namespace {
std::atomic<Labels> chosenLabels = Labels::Own;
}

Labels labels() {
    return chosenLabels;
}

void setLabels(Labels chosen) {
    if (chosenLabels.exchange(chosen) != chosen)
        for (QWidget* window : QApplication::topLevelWidgets())
            window->update();
}

} // namespace gridwright::ui
