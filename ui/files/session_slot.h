#pragma once

#include <QFile>

#include <memory>
#include <vector>

namespace gridwright::ui {

/// The file in which one window keeps its state. It is locked while that window is open, so two
/// windows never share one. The lock is the kernel's, and ends with its process: what a lock file
/// holds means nothing, so none that is left behind can get in the way.
class SessionSlot {
public:
    /// Every slot that no open window holds, newest first; or, if there is none, one new slot.
    static std::vector<std::unique_ptr<SessionSlot>> claim();

    explicit SessionSlot(const QString& path);
    ~SessionSlot() { release(); }

    const QString& path() const { return path_; }
    bool otherWindowsAreOpen() const;
    void release();

private:
    QString path_;
    QFile lock_; ///< Open while this slot holds it.
    bool isAnothers_ = false;
};

} // namespace gridwright::ui
