#pragma once

#include <QLockFile>

#include <memory>
#include <vector>

namespace gridwright::ui {

/// The file in which one window keeps its state. It is locked while that window is open, so two
/// windows never share one.
class SessionSlot {
public:
    /// Every slot that no open window holds, newest first; or, if there is none, one new slot.
    static std::vector<std::unique_ptr<SessionSlot>> claim();

    explicit SessionSlot(const QString& path);

    const QString& path() const { return path_; }
    bool otherWindowsAreOpen() const;
    void release() { lock_.unlock(); }

private:
    QString path_;
    QLockFile lock_;
    bool isAnothers_ = false;
};

} // namespace gridwright::ui
