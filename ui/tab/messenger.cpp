#include "ui/tab/messenger.h"

namespace gridwright::ui {

void Messenger::remark(const QString& text) {
    emit remarked(text);
}

} // namespace gridwright::ui
