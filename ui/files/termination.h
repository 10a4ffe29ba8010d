#pragma once

#include <QObject>

namespace gridwright::ui {

/// Gives each window a moment to keep its work before SIGTERM, SIGHUP or SIGINT ends the program.
class Termination : public QObject {
    Q_OBJECT

public:
    static Termination& instance();

    void catchSignals();

signals:
    /// The program dies of its signal when the slots return, or if they take too long.
    void imminent();
};

} // namespace gridwright::ui
