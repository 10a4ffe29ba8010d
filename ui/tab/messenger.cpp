#include "ui/tab/messenger.h"

#include "ui/board/announce.h"

namespace gridwright::ui {

void Messenger::remark(const QString& text) {
    emit remarked(text);
    announce(*window(), text);
}

} // namespace gridwright::ui
