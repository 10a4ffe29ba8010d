#include "ui/tab/offers.h"

#include "ui/look/icons.h"

#include <QBoxLayout>

namespace gridwright::ui {

Offers::Offers() : column_(columnIn(this)) {
    column_->setSpacing(0);
}

void Offers::add(const ButtonSpec& spec, const std::function<bool()>& applies,
                 const std::function<void()>& act) {
    QToolButton* button = addButton(*column_, spec);
    button->setAutoRaise(true);
    button->setIcon(icon(spec.icon, QPalette::Link));
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(button, &QToolButton::clicked, this, act);
    offers_.emplace_back(button, applies);
}

void Offers::refresh() {
    bool hasAny = false;
    for (const auto& [button, applies] : offers_) {
        const bool shown = applies();
        button->setVisible(shown);
        hasAny = hasAny || shown;
    }
    setVisible(hasAny);
}

} // namespace gridwright::ui
