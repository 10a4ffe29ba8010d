#include "ui/flip/move_estimate.h"

#include <QLabel>

namespace gridwright::ui {

MoveEstimate::MoveEstimate(QLabel& label) : QObject(&label), label_(label) {
    label.setObjectName("estimate");
    label.hide();
    pause_.setInterval(std::chrono::milliseconds(150));
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &MoveEstimate::search);
}

void MoveEstimate::setPicture(const std::optional<flip::Picture>& picture) {
    if (std::exchange(picture_, picture) == picture)
        return;
    job_.cancel();
    pause_.start();
    label_.setVisible(picture.has_value());
    if (!picture)
        label_.clear();
}

void MoveEstimate::search() {
    if (!picture_)
        return;
    job_.start(
        [picture = *picture_](const std::stop_token& stop) {
            return flip::solve(picture, {stop, std::chrono::milliseconds(250), 1}).moves.size();
        },
        [this](std::size_t moves) {
            label_.setText(tr("It takes about %Ln move(s).", nullptr, static_cast<int>(moves)));
        });
}

} // namespace gridwright::ui
