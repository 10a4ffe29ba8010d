#pragma once

#include "games/wording.h"
#include "ui/look/names.h"

#include <QWidget>

class QLabel;

namespace gridwright::ui {

/// A verdict: its headline in the colour of its tone, and its detail below.
class VerdictText : public QWidget {
public:
    /// The names are those of the two labels.
    VerdictText(const QString& headlineName, const QString& detailName);

    /// Has a screen reader speak each new headline, unless it is `passing`, as a running search's
    /// is.
    void setVerdict(const Verdict& verdict, bool passing = false);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showTone();

    QLabel* headline_ = nullptr;
    QLabel* detail_ = nullptr;
    Verdict::Tone tone_ = Verdict::Tone::Plain;
    QString spoken_;
};

} // namespace gridwright::ui
