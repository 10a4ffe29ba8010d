#pragma once

#include <QFont>
#include <QHash>
#include <QStaticText>

namespace gridwright::ui {

/// Short texts that are drawn in every frame, laid out once. Laying out costs ten times as much
/// as drawing.
class TextCache {
public:
    QStaticText get(const QString& text, const QFont& font) {
        constexpr int most = 4096;
        if (font != font_ || texts_.size() > most) {
            font_ = font;
            texts_.clear();
        }
        QStaticText& laidOut = texts_[text];
        if (laidOut.text() != text) {
            laidOut.setTextFormat(Qt::PlainText);
            laidOut.setText(text);
            laidOut.prepare({}, font);
        }
        return laidOut;
    }

private:
    QFont font_;
    QHash<QString, QStaticText> texts_;
};

} // namespace gridwright::ui
